package mode13.maze.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import mode13.maze.Maze;
import mode13.maze.Solver;
import mode13.maze.Spot;
import mode13.maze.Tile;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class PicturesTest {
    private static final Maze MAZE =
            Maze.empty(3, 3).with(new Spot(2, 1), Tile.WALL).with(new Spot(4, 5), Tile.DOOR);

    @Test
    void aNameStaysTextInSvg() throws Exception {
        String name = "</title><script>a && b</script>]]>";
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(Svg.of(new Figure(MAZE, Solver.solve(MAZE), name + "\u001B"))));
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).isEqualTo(name + " ");
    }

    @Test
    void pngHasEachThingInItsPlace() throws IOException {
        Figure figure = new Figure(MAZE, Solver.solve(MAZE), "");
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(Png.of(figure)));
        assertThat(colour(image, figure, 2, 1)).isEqualTo(Ink.WALL.rgb());
        assertThat(colour(image, figure, 4, 5)).isEqualTo(Ink.DOOR.rgb());
        assertThat(colour(image, figure, 1, 3)).isEqualTo(Ink.ROUTE.rgb());
        assertThat(colour(image, figure, 4, 1)).isEqualTo(0xFFFFFF);
    }

    private static int colour(BufferedImage image, Figure figure, int x, int y) {
        double scale = image.getWidth() / figure.width();
        return image.getRGB((int) (scale * figure.x(x)), (int) (scale * figure.y(y))) & 0xFFFFFF;
    }
}
