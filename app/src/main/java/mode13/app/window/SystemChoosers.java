package mode13.app.window;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import mode13.maze.format.Format;
import org.jspecify.annotations.Nullable;

/** The system's file dialogs. Each starts in the folder where the last one ended. */
final class SystemChoosers implements Choosers {
    private final Stage stage;
    private File folder = new File("").getAbsoluteFile();

    SystemChoosers(Stage stage) {
        this.stage = stage;
    }

    @Override
    public Optional<Path> toOpen() {
        FileChooser chooser = chooser(
                "Open a program or a maze",
                "Programs, sources and mazes",
                Stream.concat(
                                Stream.of("com", "asm", "nasm"),
                                Stream.of(Format.values()).flatMap(format -> format.endings().stream()))
                        .toArray(String[]::new));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        return chosen(chooser.showOpenDialog(owner()));
    }

    @Override
    public Optional<Path> toSave(String program, String ending) {
        File like = new File(program);
        folder = like.getParentFile() == null ? folder : like.getParentFile();
        String kind = ending.toUpperCase(Locale.ROOT);
        FileChooser chooser = chooser("Save a " + kind + " file", kind + " files", ending);
        chooser.setInitialFileName(like.getName().replaceFirst("\\.\\w+$", "") + "." + ending);
        return chosen(chooser.showSaveDialog(owner()));
    }

    /** The main window, or a maze editor. */
    private Window owner() {
        return Window.getWindows().stream()
                .filter(window -> window instanceof Stage && window.isFocused())
                .findFirst()
                .orElse(stage);
    }

    private FileChooser chooser(String title, String kind, String... endings) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        List<String> patterns = Stream.of(endings)
                .flatMap(ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind, patterns));
        return chooser;
    }

    private Optional<Path> chosen(@Nullable File file) {
        if (file != null && file.getParentFile() != null) {
            folder = file.getParentFile();
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
