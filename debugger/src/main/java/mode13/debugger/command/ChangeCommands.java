package mode13.debugger.command;

import java.util.List;
import mode13.debugger.Debugger;
import mode13.debugger.expr.Place;
import mode13.emulator.keyboard.Key;
import mode13.emulator.mouse.Mouse;

/** The commands that act on the machine from outside. */
record ChangeCommands(Debugger debugger, Console console) {
    private static final int USUAL_MILLIS = 100;

    List<Command> table() {
        return List.of(
                new Command("set", "TARGET = EXPR", "Change a register, a flag or memory such as byte [si]", this::set),
                new Command("key", "NAME [MS]", "Hold a key for 100 emulated ms, or MS", this::key),
                new Command(
                        "mouse",
                        "X Y [BUTTONS]",
                        "Point at a pixel; 1 holds the left button, 2 the right",
                        this::mouse),
                new Command("profile", "on|off", "Count executions, for 'disasm' and 'list' to show", this::profile));
    }

    private void set(Arguments arguments) {
        Place place = arguments.parser.place();
        arguments.words.expectSign("=");
        debugger.set(place, arguments.value());
    }

    private void key(Arguments arguments) {
        Key key = KeyNames.find(arguments.words.word("a key's name"));
        debugger.tap(key, arguments.lastNumber("the time in ms", Integer.MAX_VALUE, USUAL_MILLIS));
    }

    private void mouse(Arguments arguments) {
        int x = (int) arguments.number("x", 0, debugger.picture().width() - 1);
        int y = (int) arguments.number("y", 0, debugger.picture().height() - 1);
        int buttons = arguments.words.atEnd() ? 0 : (int) arguments.number("the buttons", 0, (1 << Mouse.BUTTONS) - 1);
        arguments.words.end();
        debugger.mouse(x, y, buttons);
    }

    private void profile(Arguments arguments) {
        boolean on = arguments.words.accept("on");
        if (!on && !arguments.words.accept("off")) {
            throw arguments.words.expected("'on' or 'off'");
        }
        arguments.words.end();
        debugger.setProfiling(on);
    }
}
