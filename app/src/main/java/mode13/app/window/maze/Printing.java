package mode13.app.window.maze;

import javafx.geometry.Point2D;
import javafx.print.PageLayout;
import javafx.print.PrinterJob;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;
import mode13.debugger.io.UserError;
import mode13.maze.picture.Figure;

/** Prints a figure on one page, through the system's print dialog. */
final class Printing {
    /** A canvas is printed as pixels, and this many to a point make 288 dpi. */
    private static final double PIXELS_PER_POINT = 4;

    private static final double MOST_PIXELS = 4000;

    private Printing() {}

    static void print(Figure figure, Stage owner) {
        PrinterJob job = PrinterJob.createPrinterJob();
        if (job == null) {
            throw new UserError("there is no printer; File > Export writes a picture to print elsewhere");
        }
        job.getJobSettings().setJobName(figure.caption());
        if (!job.showPrintDialog(owner)) {
            job.cancelJob();
            return;
        }
        PageLayout layout = job.getJobSettings().getPageLayout();
        // JavaFX spools after endJob has returned, and keeps a refusal by the spooler to itself.
        if (!job.printPage(page(figure, layout.getPrintableWidth(), layout.getPrintableHeight())) || !job.endJob()) {
            throw new UserError("the printer did not take the page");
        }
    }

    /** Takes the room on the page in points. */
    private static Node page(Figure figure, double width, double height) {
        double fineness = Math.min(PIXELS_PER_POINT, MOST_PIXELS / Math.max(width, height));
        double scale = fineness * Math.min(width / figure.width(), height / figure.height());
        Canvas canvas = new Canvas(scale * figure.width(), scale * figure.height());
        CanvasPainter.paint(figure, canvas, Point2D.ZERO, scale, true);
        canvas.getTransforms().add(new Scale(1 / fineness, 1 / fineness));
        return new Group(canvas);
    }
}
