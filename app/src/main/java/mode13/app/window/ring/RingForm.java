package mode13.app.window.ring;

import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mode13.app.window.model.Link;
import mode13.app.window.widgets.Controls;
import mode13.debugger.ring.RingDeclaration;

/** Where a ring is declared, in the words of {@code ring define}. */
final class RingForm extends VBox {
    private final TextField field;

    /** Calls back with the name of a ring that has been declared. */
    RingForm(Link link, Consumer<String> defined) {
        field = Controls.field(
                "ring-definition",
                "body 0x200 128 2 cursor 0x1fc",
                text -> link.ask(debugger -> debugger.defineRing(text).name(), defined));
        getStyleClass().add("form");
        getChildren()
                .addAll(
                        Controls.hint("Say where the program keeps a ring buffer, and press Enter:"),
                        Controls.styled(Controls.hint(RingDeclaration.SYNTAX), "mono"),
                        field,
                        Controls.hint("SIZE is the bytes in a slot. The word at ADDR is the offset of the slot that is"
                                + " written next. A source can declare it in a comment: ; ring define ..."));
        getChildren().forEach(child -> ((Region) child).setMinHeight(USE_PREF_SIZE));
    }

    void fill(String declaration) {
        field.setText(declaration);
    }
}
