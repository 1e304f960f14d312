package mode13.debugger;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mode13.debugger.command.Commands;
import mode13.debugger.command.Console;
import mode13.debugger.expr.Expression;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import mode13.emulator.vga.Picture;
import mode13.testing.Nasm;

/** A debugger that tests type commands into, with all that it has said. */
public final class Bench implements Observer, Console, AutoCloseable {
    public final Debugger debugger;
    public final StringBuilder printed = new StringBuilder();
    public final List<String> notices = new ArrayList<>();

    private final Commands commands;
    private final List<String> lines = new ArrayList<>();

    public Bench(Target target, Hardware hardware) {
        debugger = new Debugger(target, hardware, this);
        commands = new Commands(debugger, this);
    }

    public Bench(Target target) {
        this(target, Hardware.USUAL);
    }

    public static Bench demo(String name) {
        return new Bench(Targets.demo(name, ""));
    }

    public static Bench of(String source) {
        return new Bench(assemble(source));
    }

    /** Assembles the body of a program, with its labels. */
    public static Target assemble(String source) {
        Nasm.require();
        try {
            Path file = Files.createTempFile("bench", ".asm");
            try {
                return Targets.open(Files.writeString(file, "org 100h\n" + source), "");
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    /** Returns the lines of the last command. */
    public List<String> type(String... typed) {
        for (String line : typed) {
            lines.clear();
            commands.execute(line);
        }
        return List.copyOf(lines);
    }

    public long value(String expression) {
        return Expression.parse(expression).valueIn(debugger.view());
    }

    public long time() {
        return debugger.view().time();
    }

    /** The label of the next instruction, or else its address. */
    public String place() {
        return debugger.target()
                .labelAt(debugger.view().pc())
                .orElse(debugger.view().pc().toString());
    }

    public byte[] screen() {
        return debugger.picture().pixels();
    }

    @Override
    public void print(String text) {
        printed.append(text);
    }

    @Override
    public void notice(String line) {
        notices.add(line);
    }

    @Override
    public void line(String text) {
        lines.add(text);
    }

    @Override
    public void warn(String text) {
        notices.add(text);
    }

    @Override
    public void screenshot(Picture picture, Path file, List<Path> inputs) {
        throw new UnsupportedOperationException("the application writes PNG files");
    }

    @Override
    public void close() {
        debugger.close();
    }
}
