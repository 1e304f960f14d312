package mode13.app.window.screen;

import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;
import mode13.app.window.model.Link;
import mode13.app.window.model.Pointing;
import mode13.app.window.widgets.PixelView;
import mode13.emulator.mouse.Mouse;

/** Passes the mouse on to the program while that runs. At rest, the mouse is for looking. */
final class MouseInput {
    private final Link link;
    private final PixelView pixels;
    private Pointing.Spot spot = new Pointing.Spot(0, 0);
    private int buttons;

    MouseInput(Link link, PixelView pixels) {
        this.link = link;
        this.pixels = pixels;
    }

    void listen() {
        Stream.of(MouseEvent.MOUSE_MOVED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)
                .forEach(type -> pixels.addEventHandler(type, this::pass));
    }

    private void pass(MouseEvent event) {
        int held = (event.isPrimaryButtonDown() ? Mouse.LEFT : 0)
                | (event.isSecondaryButtonDown() ? Mouse.RIGHT : 0)
                | (event.isMiddleButtonDown() ? Mouse.MIDDLE : 0);
        Pointing.Spot at = pixels.spotAt(event.getX(), event.getY()).orElse(spot);
        boolean letsGo = buttons != 0 && held == 0;
        if ((link.moment().isLive() || letsGo) && (held != buttons || !at.equals(spot))) {
            spot = at;
            buttons = held;
            link.session.mouse(at.x(), at.y(), held);
        }
    }
}
