package mode13.app.capture;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import mode13.debugger.io.WholeFile;
import mode13.emulator.vga.Picture;

/** A picture as a PNG, pixel for pixel. */
public final class Png {
    private Png() {}

    /** Writes the file whole, unless it is one of the inputs. */
    public static void write(Picture picture, Path file, Collection<Path> inputs) {
        WholeFile.write(file, inputs, encode(picture));
    }

    public static byte[] encode(Picture picture) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(Images.of(picture, Images.whole(picture)), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
