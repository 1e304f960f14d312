package mode13.app.window.panes;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.PixelView;
import mode13.debugger.Snapshot;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.Expression;
import mode13.debugger.io.UserError;
import mode13.debugger.source.Build;
import mode13.debugger.target.Target;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import mode13.emulator.vga.Picture;
import mode13.emulator.vga.Vga;

/** Memory from an address on, in a hex editor or as a bitmap in the program's palette. */
public final class MemoryPane extends LivePane {
    private static final int LONGEST_SIDE = 1024;

    private final Link link;
    private final HexEditor hex;
    private final PixelView bitmap = new PixelView();
    private final TextField address = Controls.field("memory-address", "Address, such as es:di", this::goToTyped);
    private final ToggleButton asBitmap = Controls.toggle("as-bitmap", "Bitmap", "Show each byte as a pixel");
    private final TextField size = Controls.field("bitmap-size", "320x200", this::resizeBitmap);
    private final Label pointed = Controls.label("bitmap-byte", "mono");
    private final Node bitmapView = new BorderPane(bitmap, null, null, Controls.bar(pointed), null);
    private Address start = Target.address(Build.START);
    private int width = Vga.WIDTH;
    private int height = Vga.HEIGHT;

    public MemoryPane(Link link) {
        this.link = link;
        hex = new HexEditor(link, start);
        bitmap.setId("bitmap");
        bitmap.setOnMouseMoved(event -> pointed.setText(addressAt(event)
                .map(at -> at + " = " + Expression.format(link.now().read(at, 1)))
                .orElse("")));
        bitmap.setOnMouseClicked(event -> addressAt(event).ifPresent(at -> {
            asBitmap.setSelected(false);
            hex.goTo(at);
        }));
        size.setText(width + "x" + height);
        size.setMaxWidth(90);
        asBitmap.selectedProperty().addListener((unused, old, on) -> show(link.moment()));
        setTop(Controls.bar(address, size, asBitmap));
        hex.goTo(start);
    }

    public void goTo(Address place) {
        start = place;
        hex.goTo(place);
        show(link.moment());
    }

    private void goToTyped(String text) {
        link.attempt(() -> goTo(Address.parse(text, Reg.DS, link.now())));
    }

    private void resizeBitmap(String text) {
        link.attempt(() -> {
            String[] sides = text.strip().split("\\s*[x× ]\\s*", -1);
            if (sides.length != 2 || !Stream.of(sides).allMatch(MemoryPane::isSide)) {
                throw new UserError("a bitmap's size is WIDTHxHEIGHT, each from 1 to " + LONGEST_SIDE);
            }
            width = Integer.parseInt(sides[0]);
            height = Integer.parseInt(sides[1]);
            show(link.moment());
        });
    }

    private static boolean isSide(String digits) {
        return digits.matches("[1-9]\\d{0,3}") && Integer.parseInt(digits) <= LONGEST_SIDE;
    }

    private Optional<Address> addressAt(MouseEvent event) {
        return bitmap.spotAt(event.getX(), event.getY())
                .map(spot -> spot.y() * width + spot.x())
                .filter(offset -> start.linear() + offset < Memory.SIZE)
                .map(offset -> start.offset() + offset <= 0xFFFF
                        ? start.plus(offset)
                        : Address.ofLinear(start.linear() + offset));
    }

    @Override
    public void show(Moment moment) {
        Controls.setShown(size, asBitmap.isSelected());
        setCenter(asBitmap.isSelected() ? bitmapView : hex.rows);
        if (asBitmap.isSelected()) {
            Snapshot now = moment.now();
            bitmap.show(new Picture(width, now.bytes(start.linear(), width * height), now.picture.palette()));
        } else {
            hex.show(moment);
        }
    }
}
