package mode13.app.capture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import mode13.emulator.vga.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifRecorderTest {
    private record Shown(BufferedImage image, int hundredths) {}

    @TempDir
    Path folder;

    /** Noise, in a palette of its own. */
    private static Picture picture(int seed, int width, int height) {
        Random random = new Random(seed);
        byte[] pixels = new byte[width * height];
        random.nextBytes(pixels);
        return new Picture(width, pixels, random.ints(256, 0, 1 << 24).toArray());
    }

    private List<Shown> record(int frames, IntFunction<Picture> pictures) throws IOException {
        Path file = folder.resolve("out.gif");
        try (GifRecorder recorder = new GifRecorder(file, List.of())) {
            for (int i = 0; i < frames; i++) {
                int frame = i;
                recorder.frame(() -> pictures.apply(frame));
            }
            assertThat(file).doesNotExist();
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            List<Shown> shown = new ArrayList<>();
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                IIOMetadataNode control = (IIOMetadataNode)
                        root.getElementsByTagName("GraphicControlExtension").item(0);
                shown.add(new Shown(reader.read(i), Integer.parseInt(control.getAttribute("delayTime"))));
            }
            return shown;
        }
    }

    @Test
    void keepsEverySecondFrameExactlyAndAtTrueSpeed() throws IOException {
        List<Shown> shown = record(140, frame -> picture(frame, 32, 20));
        assertThat(shown).hasSize(70).extracting(Shown::hundredths).containsOnly(2, 3);
        int elapsed = 0;
        for (int i = 0; i < shown.size(); i++) {
            assertThat(elapsed).isEqualTo(Math.round(2 * i * 100 / 70.0));
            elapsed += shown.get(i).hundredths;
            Picture wanted = picture(2 * i, 32, 20);
            for (int at = 0; at < 32 * 20; at++) {
                assertThat(shown.get(i).image.getRGB(at % 32, at / 32) & 0xFFFFFF)
                        .isEqualTo(wanted.rgb(at % 32, at / 32));
            }
        }
        assertThat(elapsed).isEqualTo(200);
    }

    @Test
    void aStillPictureIsWrittenOnceForAsLongAsADelayCanBe() throws IOException {
        Picture still = picture(1, 8, 8);
        assertThat(record(70 * 700, frame -> still))
                .extracting(Shown::hundredths)
                .containsExactly(60_000, 10_000);
    }

    @Test
    void aLaterModeIsScaledToTheFirst() throws IOException {
        Picture small = picture(2, 16, 10);
        BufferedImage second =
                record(4, frame -> frame < 2 ? picture(1, 32, 20) : small).get(1).image;
        assertThat(second.getRGB(31, 19) & 0xFFFFFF).isEqualTo(small.rgb(15, 9));
    }
}
