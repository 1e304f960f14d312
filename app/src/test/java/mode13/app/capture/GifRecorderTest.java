package mode13.app.capture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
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
    private record Shown(BufferedImage image, Point corner, int hundredths) {}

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
                IIOMetadataNode place = (IIOMetadataNode)
                        root.getElementsByTagName("ImageDescriptor").item(0);
                Point corner = new Point(
                        Integer.parseInt(place.getAttribute("imageLeftPosition")),
                        Integer.parseInt(place.getAttribute("imageTopPosition")));
                shown.add(new Shown(reader.read(i), corner, Integer.parseInt(control.getAttribute("delayTime"))));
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
    void onlyWhatChangedIsWrittenUnlessThePaletteDid() throws IOException {
        Picture first = picture(1, 32, 20);
        byte[] pixels = first.pixels();
        pixels[3 * 32 + 31]++;
        pixels[7 * 32 + 5]++;
        Picture second = new Picture(32, pixels, first.palette());
        Picture recoloured = new Picture(32, pixels, picture(2, 32, 20).palette());

        List<Shown> shown =
                record(6, frame -> List.of(first, second, recoloured).get(frame / 2));

        assertThat(shown)
                .extracting(each ->
                        new Rectangle(each.corner.x, each.corner.y, each.image.getWidth(), each.image.getHeight()))
                .containsExactly(new Rectangle(32, 20), new Rectangle(5, 3, 27, 5), new Rectangle(32, 20));
        for (int at = 0; at < 27 * 5; at++) {
            assertThat(shown.get(1).image.getRGB(at % 27, at / 27) & 0xFFFFFF)
                    .isEqualTo(second.rgb(5 + at % 27, 3 + at / 27));
        }
    }

    @Test
    void aLaterModeIsScaledToTheFirst() throws IOException {
        Picture small = picture(2, 16, 10);
        BufferedImage second =
                record(4, frame -> frame < 2 ? picture(1, 32, 20) : small).get(1).image;
        assertThat(second.getRGB(31, 19) & 0xFFFFFF).isEqualTo(small.rgb(15, 9));
    }
}
