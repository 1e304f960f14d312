package mode13.app.window;

import atlantafx.base.theme.Styles;
import java.net.URI;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import mode13.app.window.model.Link;
import mode13.app.window.model.Settings;
import mode13.app.window.widgets.Banner;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Icon;
import mode13.debugger.target.Download;
import mode13.debugger.target.Original;

/** Offers to download the original demo while it is absent. Nothing is fetched until the user asks. */
final class OriginalOffer {
    final Banner banner;

    private final Link link;
    private final Opener opener;
    private final URI address;
    private final Button get = Controls.styled(Controls.button("Get it", this::download), Styles.ACCENT);

    OriginalOffer(Link link, Opener opener, Settings settings, URI address) {
        this.link = link;
        this.opener = opener;
        this.address = address;
        BooleanProperty wanted = settings.flag("offer-original", true);
        Button dismiss =
                Controls.iconButton(Icon.CLOSE, "Do not ask again. It stays in the File menu", () -> wanted.set(false));
        get.setId("get-original");
        get.setFocusTraversable(false);
        banner = new Banner("offer", "info", get, dismiss);
        wanted.addListener((unused, old, on) -> banner.hide());
        if (wanted.get()
                && link.now().target.inputs().isEmpty()
                && Original.find().isEmpty()) {
            offer();
        }
    }

    private void offer() {
        banner.show("Download the original demo, Ernő Zalka's MZESOLVR, from " + address.getHost() + "?");
    }

    void openOrOffer() {
        Original.find().ifPresentOrElse(opener::openFile, this::offer);
    }

    private void download() {
        get.setDisable(true);
        Thread thread = new Thread(
                () -> {
                    link.attempt(() -> {
                        Path file = Download.original(address);
                        Platform.runLater(() -> {
                            banner.hide();
                            opener.openFile(file);
                        });
                    });
                    Platform.runLater(() -> get.setDisable(false));
                },
                "download");
        thread.setDaemon(true);
        thread.start();
    }
}
