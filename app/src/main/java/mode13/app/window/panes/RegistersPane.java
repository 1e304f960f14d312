package mode13.app.window.panes;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.LivePane;
import mode13.debugger.expr.Expression;
import mode13.debugger.expr.Place;
import mode13.debugger.io.Hex;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;

/** Registers, flags and the stack. A register is edited in place, and a click flips a flag. */
public final class RegistersPane extends LivePane {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final int COLUMNS = 4;
    private static final List<Reg> NARROW = List.of(Reg.AX, Reg.BX, Reg.CX, Reg.DX, Reg.SI, Reg.DI, Reg.BP, Reg.SP);
    private static final List<Reg> WIDE =
            List.of(Reg.EAX, Reg.EBX, Reg.ECX, Reg.EDX, Reg.ESI, Reg.EDI, Reg.EBP, Reg.ESP);
    private static final List<Reg> OTHERS = List.of(Reg.CS, Reg.DS, Reg.ES, Reg.SS, Reg.FS, Reg.GS, Reg.IP);

    private final Link link;
    private final StackView stack = new StackView();
    private final List<Field> fields = new ArrayList<>();
    private final Map<Flag, ToggleButton> flags = new EnumMap<>(Flag.class);

    public RegistersPane(Link link) {
        this.link = link;
        GridPane grid = new GridPane();
        grid.setId("registers");
        for (int i = 0; i <= NARROW.size() + OTHERS.size(); i++) {
            Field field = new Field();
            fields.add(field);
            grid.add(field.name, i % COLUMNS * 2, i / COLUMNS);
            grid.add(field.value, i % COLUMNS * 2 + 1, i / COLUMNS);
        }
        HBox row = new HBox();
        row.setId("flags");
        for (Flag flag : Flag.values()) {
            ToggleButton button = Controls.toggle("flag-" + flag, flag.name(), meaning(flag));
            button.setOnAction(event -> set(new Place.InFlags(flag), button.isSelected() ? 1 : 0));
            flags.put(flag, button);
            row.getChildren().add(button);
        }
        grid.add(row, 0, COLUMNS, 2 * COLUMNS, 1);
        setLeft(grid);
        setCenter(stack.rows);
    }

    private static String meaning(Flag flag) {
        return switch (flag) {
            case CF -> "Carry";
            case PF -> "Parity";
            case AF -> "Auxiliary carry";
            case ZF -> "Zero";
            case SF -> "Sign";
            case TF -> "Trap";
            case IF -> "Interrupts enabled";
            case DF -> "Direction: down";
            case OF -> "Overflow";
        };
    }

    @Override
    public void show(Moment moment) {
        // The upper halves show only when they are in use.
        boolean wide = WIDE.stream().anyMatch(register -> moment.now().get(register) >>> 16 != 0);
        int index = 0;
        for (Reg register :
                Stream.concat((wide ? WIDE : NARROW).stream(), OTHERS.stream()).toList()) {
            fields.get(index++).show(register.name(), new Place.InRegister(register), moment);
        }
        fields.get(index).show("FL", Place.InFlags.FLAGS, moment);
        stack.show(moment);
        flags.forEach((flag, button) -> {
            button.setSelected(flag.isSetIn(moment.now().flags()));
            button.pseudoClassStateChanged(
                    CHANGED, flag.isSetIn(moment.now().flags() ^ moment.before().flags()));
        });
    }

    private void set(Place place, long value) {
        link.session.tell(debugger -> debugger.set(place, value));
    }

    private final class Field {
        final Label name = Controls.keepsSize(Controls.styled(new Label(), "mono", "muted"));
        final TextField value = Controls.styled(new TextField(), "mono", "register");
        private Place place = Place.InFlags.FLAGS;
        private String shown = "";

        Field() {
            value.setMaxWidth(USE_PREF_SIZE);
            value.setOnAction(event -> link.attempt(this::commit));
            value.setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.ESCAPE) {
                    requestFocus();
                }
            });
            value.focusedProperty().addListener((unused, old, focused) -> {
                value.setText(shown);
                Platform.runLater(focused ? value::selectAll : value::deselect);
            });
        }

        void show(String text, Place newPlace, Moment moment) {
            long number = newPlace.valueIn(moment.now());
            boolean typing = value.isFocused() && !value.getText().equals(shown);
            place = newPlace;
            shown = Hex.of(number, place.bits() / 4);
            name.setText(text);
            value.setId("register-" + text);
            value.setPrefColumnCount(shown.length());
            value.pseudoClassStateChanged(CHANGED, number != place.valueIn(moment.before()));
            if (!typing && !value.getText().equals(shown)) {
                value.setText(shown);
            }
        }

        /** Plain digits are hex, as the field shows them. */
        private void commit() {
            String text = value.getText().strip();
            set(
                    place,
                    Expression.parse(text.matches("\\p{XDigit}+") ? "0x" + text : text)
                            .valueIn(link.now()));
            requestFocus();
        }
    }
}
