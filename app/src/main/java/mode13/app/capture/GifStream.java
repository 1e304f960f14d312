package mode13.app.capture;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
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
import org.w3c.dom.Node;

/** An endlessly repeating GIF, written picture by picture, each with its own palette. */
final class GifStream implements Closeable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageWriteParam parameters = writer.getDefaultWriteParam();
    private final OutputStream file;
    private final ImageOutputStream out;
    private boolean started;

    GifStream(Path path) throws IOException {
        file = Files.newOutputStream(path);
        out = new MemoryCacheImageOutputStream(file);
        parameters.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    void add(BufferedImage image, int hundredths) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), parameters);
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(palette((IndexColorModel) image.getColorModel()));
        root.appendChild(node(
                "GraphicControlExtension",
                "disposalMethod=doNotDispose",
                "userInputFlag=FALSE",
                "transparentColorFlag=FALSE",
                "transparentColorIndex=0",
                "delayTime=" + hundredths));
        if (!started) {
            IIOMetadataNode repeat = node("ApplicationExtension", "applicationID=NETSCAPE", "authenticationCode=2.0");
            repeat.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions")).appendChild(repeat);
        }
        metadata.mergeTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(image, null, metadata), parameters);
        out.flush();
        started = true;
    }

    private static Node palette(IndexColorModel colours) {
        Node table = node("LocalColorTable", "sizeOfLocalColorTable=" + colours.getMapSize(), "sortFlag=FALSE");
        for (int i = 0; i < colours.getMapSize(); i++) {
            table.appendChild(node(
                    "ColorTableEntry",
                    "index=" + i,
                    "red=" + colours.getRed(i),
                    "green=" + colours.getGreen(i),
                    "blue=" + colours.getBlue(i)));
        }
        return table;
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
