package mode13.app.window.screen;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.model.Pointing;
import mode13.app.window.model.Pointing.Spot;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.PixelView;
import mode13.debugger.PixelOrigin;
import mode13.debugger.io.Hex;
import mode13.emulator.vga.Picture;

/** The lines under the screen: the pixel that the mouse is on, and who drew the one that was clicked. */
public final class PixelPane extends LivePane {
    private static final int LOUPE_WIDTH = 9;
    private static final int LOUPE_HEIGHT = 7;
    private static final int ZOOM = 7;

    private final Link link;
    private final PixelView loupe = new PixelView();
    private final Pointing pointing;
    private final Rectangle swatch = Controls.styled(new Rectangle(11, 11), "swatch");
    private final Label hovered = Controls.label("pixel-hovered", "mono");
    private final Label writer = Controls.growing(Controls.copyable("pixel-writer", "mono"));
    private final Button go = Controls.button("Go there", this::goToWriter);
    private Optional<PixelOrigin> origin = Optional.empty();
    private Moment asked;

    /** Takes whether the debugger is on view: in the player, a click is the program's alone. */
    public PixelPane(Link link, Pointing pointing, ScreenView screen, BooleanSupplier inspecting) {
        this.link = link;
        this.pointing = pointing;
        asked = link.moment();
        setId("pixel");
        hovered.setGraphic(swatch);
        writer.setWrapText(true);
        Controls.withTip(go, "Go to just before this instruction wrote the pixel, as a second click on it does");
        loupe.setPrefSize(LOUPE_WIDTH * ZOOM, LOUPE_HEIGHT * ZOOM);
        Node lens = Controls.styled(
                new StackPane(
                        loupe,
                        Controls.styled(new Rectangle(ZOOM, ZOOM), "mark-shadow"),
                        Controls.styled(new Rectangle(ZOOM, ZOOM), "mark")),
                "loupe");
        lens.visibleProperty().bind(swatch.visibleProperty());
        lens.managedProperty().bind(swatch.visibleProperty());
        setLeft(lens);
        setCenter(new VBox(hovered, Controls.bar(writer, go)));
        pointing.hovered.addListener((unused, old, spot) -> showHovered());
        screen.pixels.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (inspecting.getAsBoolean() && event.getButton() == MouseButton.PRIMARY) {
                screen.pixels.spotAt(event.getX(), event.getY()).ifPresent(this::click);
            }
        });
        showOrigin(Optional.empty());
    }

    @Override
    public void show(Moment moment) {
        if (moment.hasOtherProgramThan(asked)
                || moment.now().furthest < asked.now().time()) {
            asked = moment;
            showOrigin(Optional.empty());
        }
        showHovered();
    }

    private void showHovered() {
        Picture picture = link.now().picture;
        Optional<Spot> spot =
                pointing.hovered.get().filter(at -> at.x() < picture.width() && at.y() < picture.height());
        swatch.setVisible(spot.isPresent());
        hovered.setText("");
        spot.ifPresent(at -> {
            int rgb = picture.rgb(at.x(), at.y());
            loupe.show(around(at, picture));
            swatch.setFill(PixelView.colour(rgb));
            hovered.setText(at + "  " + link.now().addressOfPixel(at.x(), at.y()) + "  colour "
                    + picture.index(at.x(), at.y()) + "  #" + Hex.of(rgb, 6));
        });
    }

    /** The pixels around a spot, as one pixel is hard to hit in a small picture. Those at its edge are repeated. */
    private static Picture around(Spot spot, Picture picture) {
        byte[] pixels = new byte[LOUPE_WIDTH * LOUPE_HEIGHT];
        for (int i = 0; i < pixels.length; i++) {
            int x = Math.max(0, Math.min(picture.width() - 1, spot.x() + i % LOUPE_WIDTH - LOUPE_WIDTH / 2));
            int y = Math.max(0, Math.min(picture.height() - 1, spot.y() + i / LOUPE_WIDTH - LOUPE_HEIGHT / 2));
            pixels[i] = (byte) picture.index(x, y);
        }
        return new Picture(LOUPE_WIDTH, pixels, picture.palette());
    }

    private void click(Spot spot) {
        boolean again =
                origin.filter(last -> spot.equals(new Spot(last.x(), last.y()))).isPresent();
        if (again && !link.moment().hasMovedSince(asked)) {
            goToWriter();
        } else {
            link.ask(debugger -> debugger.go().pixel(spot.x(), spot.y()), found -> {
                asked = link.moment();
                showOrigin(Optional.of(found));
            });
        }
    }

    private void showOrigin(Optional<PixelOrigin> found) {
        origin = found;
        Controls.setShown(go, found.flatMap(PixelOrigin::writer).isPresent());
        writer.setText(found.map(PixelPane::describe).orElse("Click a pixel to see who drew it."));
        writer.pseudoClassStateChanged(PseudoClass.getPseudoClass("empty"), found.isEmpty());
    }

    private static String describe(PixelOrigin pixel) {
        return new Spot(pixel.x(), pixel.y())
                + pixel.writer().map(found -> " was drawn by " + found).orElse(" has not been written");
    }

    private void goToWriter() {
        origin.flatMap(PixelOrigin::writer).ifPresent(found -> link.move(motion -> motion.goTo(found.time())));
    }
}
