package mode13.app.capture;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import mode13.emulator.vga.Picture;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Node;

/** An endlessly repeating GIF in the size of its first picture. Of each later one, it writes the part that changed. */
final class GifStream implements Closeable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageWriteParam parameters = writer.getDefaultWriteParam();
    private final OutputStream file;
    private final ImageOutputStream out;
    private @Nullable Picture shown;

    GifStream(Path path) throws IOException {
        file = Files.newOutputStream(path);
        out = new MemoryCacheImageOutputStream(file);
        parameters.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    void add(Picture next, int hundredths) throws IOException {
        Picture picture = shown == null ? next : Images.scaled(next, shown.width(), shown.height());
        Rectangle area = shown == null ? Images.whole(picture) : Images.changedArea(shown, picture);
        BufferedImage image = Images.of(picture, area);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), parameters);
        metadata.mergeTree(FORMAT, description(area, hundredths));
        writer.writeToSequence(new IIOImage(image, null, metadata), parameters);
        out.flush();
        shown = picture;
    }

    private Node description(Rectangle area, int hundredths) {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "ImageDescriptor",
                "imageLeftPosition=" + area.x,
                "imageTopPosition=" + area.y,
                "imageWidth=" + area.width,
                "imageHeight=" + area.height,
                "interlaceFlag=FALSE"));
        root.appendChild(node(
                "GraphicControlExtension",
                "disposalMethod=doNotDispose",
                "userInputFlag=FALSE",
                "transparentColorFlag=FALSE",
                "transparentColorIndex=0",
                "delayTime=" + hundredths));
        if (shown == null) {
            IIOMetadataNode repeat = node("ApplicationExtension", "applicationID=NETSCAPE", "authenticationCode=2.0");
            repeat.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions")).appendChild(repeat);
        }
        return root;
    }

    private static IIOMetadataNode node(String name, String... attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        for (String attribute : attributes) {
            int sign = attribute.indexOf('=');
            node.setAttribute(attribute.substring(0, sign), attribute.substring(sign + 1));
        }
        return node;
    }

    void finish() throws IOException {
        writer.endWriteSequence();
        out.flush();
        file.close();
    }

    @Override
    public void close() throws IOException {
        writer.dispose();
        file.close();
    }
}
