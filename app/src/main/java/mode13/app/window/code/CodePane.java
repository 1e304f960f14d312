package mode13.app.window.code;

import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.Tabs;
import mode13.debugger.Snapshot;
import mode13.debugger.disasm.Decoded;
import mode13.debugger.disasm.Operand;
import mode13.debugger.expr.Address;
import mode13.dos.Dos;

/** The source or the disassembly, and under them what the next instruction is about to touch. */
public final class CodePane extends LivePane {
    private static final String SOURCE = "Source";
    private static final String DISASSEMBLY = "Disassembly";

    private final Tabs tabs;
    private final Label next = Controls.copyable("next-instruction", "mono");
    private final Label operands = Controls.copyable("operands", "mono");
    private final ToggleButton profile = Controls.toggle("profile", "Profile", "Count how often each instruction runs");
    private Optional<Boolean> hasSource = Optional.empty();

    public CodePane(Link link) {
        tabs = new Tabs(link).add(SOURCE, () -> new SourcePane(link)).add(DISASSEMBLY, () -> new DisassemblyPane(link));
        profile.setOnAction(event -> {
            boolean on = profile.isSelected();
            link.session.tell(debugger -> debugger.setProfiling(on));
        });
        StackPane.setAlignment(profile, Pos.TOP_RIGHT);
        StackPane.setMargin(profile, new Insets(3, 6, 0, 0));
        setCenter(new StackPane(tabs, profile));
        setBottom(Controls.styled(new VBox(next, operands), "next"));
    }

    /** The instruction on the selected row. */
    public Optional<Address> selected() {
        return (tabs.chosen() instanceof SourcePane source ? source.code : ((DisassemblyPane) tabs.chosen()).code)
                .selected();
    }

    @Override
    public void show(Moment moment) {
        Snapshot now = moment.now();
        Optional<Boolean> sourced = Optional.of(now.target.source().isPresent());
        if (!sourced.equals(hasSource)) {
            hasSource = sourced;
            tabs.choose(sourced.get() ? SOURCE : DISASSEMBLY);
        }
        tabs.show(moment);
        profile.setSelected(now.profiling);
        boolean atRest = moment.isPaused() && now.ending.isEmpty();
        next.setText(atRest ? describeNext(now) : "");
        operands.setText(
                atRest ? now.operands().stream().map(Operand::toString).collect(Collectors.joining("  ")) : "");
    }

    private static String describeNext(Snapshot now) {
        if (Dos.isFirmware(now.pc().linear())) {
            return "in the BIOS; a step leaves it";
        }
        return new Decoded(now, now.pc()).text(now.target::labelAt) + remarkOn(now);
    }

    /** A narrow pane cuts off the comment in the source. */
    private static String remarkOn(Snapshot now) {
        if (now.isHalted()) {
            return "  ; after an interrupt has ended the HLT";
        }
        return now.target
                .lineAt(now.pc())
                .flatMap(line -> Syntax.commentOf(line.text()))
                .map(comment -> "  " + comment)
                .orElse("");
    }
}
