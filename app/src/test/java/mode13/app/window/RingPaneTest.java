package mode13.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.shape.Arc;
import mode13.app.window.widgets.PixelView;
import mode13.debugger.io.Hex;
import mode13.debugger.ring.Ring;
import mode13.emulator.vga.Picture;
import org.junit.jupiter.api.Test;

class RingPaneTest extends WindowTestBase {
    private Ring ring() {
        return now().rings().get(0);
    }

    private List<Arc> liveSectors() {
        return read(() -> node("#ring-circle").lookupAll(".ring-live").stream()
                .filter(Node::isVisible)
                .map(Arc.class::cast)
                .toList());
    }

    @Test
    void drawsTheSlotsInTheSnakesColoursAndFollowsStepsBothWays() {
        debugSnake();
        Picture picture = now().picture;
        assertThat(liveSectors())
                .extracting(Arc::getStroke)
                .containsExactlyInAnyOrderElementsOf(ring().live().stream()
                        .map(slot -> PixelView.colour(picture.rgb(slot.x(), slot.y())))
                        .toList());
        List<String> before = lines("#ring-table");
        long time = now().time();

        commands("until paint");
        assertThat(lines("#ring-table").get(1)).startsWith(before.get(0).substring(0, 30));
        assertThat(inked("#ring-table", "changed")).containsExactly(Hex.word((int) value("di")));
        commands("goto " + time);
        assertThat(lines("#ring-table")).isEqualTo(before);
    }

    @Test
    void anEntryAndItsPixelPointAtEachOther() {
        debugSnake();
        Ring.Slot slot = ring().live().get(5);
        hover(row("#ring-table", slot.address().toString(), 50));
        Node mark = node("#mark");
        assertThat(mark.isVisible()).isTrue();
        assertThat(read(() -> mark.localToScreen(0, 0)).distance(pixel(slot.x(), slot.y())))
                .isLessThan(3);

        Ring.Slot other = ring().live().get(40);
        hover(pixel(other.x(), other.y()));
        assertThat(text("#ring-title")).isEqualTo("slot " + other.index());
        assertThat(row("#ring-table", other.address().toString(), 0)).isNotNull();

        Arc pointed = node(".ring-pointed");
        Point2D onCircle =
                read(() -> pointed.localToScreen(0, pointed.getRadiusY()).add(-2, 0));
        hover(onCircle);
        assertThat(text("#ring-title")).as("half way round").isEqualTo("slot 32");
    }

    @Test
    void flagsACursorOutsideTheRing() {
        debugSnake();
        assertThat(text("#ring-warning")).isEmpty();
        commands("set word [next_slot] = 0x200");
        assertThat(text("#ring-warning")).contains("outside the ring");
    }

    @Test
    void aRingCanBeDeclaredInAnyProgram() {
        // jmp $, a cursor of 4, and four slots
        debug(program("ebfe 0400 4101 4201 0000 0000"));
        enter("#ring-definition", "queue 0x104 4");
        assertThat(text("#error")).contains("size of a slot");
        enter("#ring-definition", "queue 0x104 4 2 cursor 0x102 empty 0");
        assertThat(text("#ring-title")).isEqualTo("2 of 4");
        assertThat(text("#ring-detail")).isEqualTo("head (2, 1)");
    }
}
