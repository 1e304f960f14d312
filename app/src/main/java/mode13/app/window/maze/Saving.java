package mode13.app.window.maze;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ButtonType;
import mode13.app.maze.MazeFiles;
import mode13.maze.format.Conversion;
import mode13.maze.format.Format;

/**
 * Saves a document, and asks before anything is lost. Each method returns whether it was saved, and a failure is a
 * {@link mode13.debugger.io.UserError}.
 *
 * @param tell gets what a format has left out
 */
record Saving(Document document, Workshop workshop, Questions questions, Consumer<String> tell) {
    boolean save() {
        Format format = document.format();
        if (!format.isWritable()) {
            return saveAs(Format.DMZ);
        }
        if (document.path().isPresent()) {
            return write(document.path().get(), format);
        }
        return saveAs(new Conversion(document.file(), format).losses().isEmpty() ? format : Format.EXTENDED);
    }

    /** If the user types another ending than the one that is suggested, that ending chooses the format. */
    boolean saveAs(Format format) {
        return saveAs(format, document.whereabouts());
    }

    private boolean saveAs(Format format, String like) {
        String ending = format.usualEnding();
        Optional<Path> chosen = workshop.chooseToSave(like, ending);
        if (chosen.isEmpty()) {
            return false;
        }
        Format named = Format.forName(chosen.get().toString())
                .filter(other -> !other.endings().contains(ending))
                .orElse(format);
        return write(chosen.get(), named);
    }

    /** Whether the editor may close. */
    boolean settle() {
        if (!document.isModified()) {
            return true;
        }
        ButtonType answer = questions.saveChanges(document.name());
        return answer.equals(Questions.DISCARD) || (answer.equals(Questions.SAVE) && save());
    }

    private boolean write(Path file, Format format) {
        Conversion conversion = MazeFiles.convert(document.file(), format, file);
        if (!conversion.losses().isEmpty()) {
            ButtonType answer = questions.acceptLosses(conversion.warning());
            if (!answer.equals(Questions.SAVE_ANYWAY)) {
                return answer.equals(Questions.KEEP_ALL) && saveAs(Format.EXTENDED, file.toString());
            }
        }
        document.save(file, conversion);
        List<String> notes = conversion.notes();
        if (!notes.isEmpty()) {
            tell.accept("Saved; " + String.join("; ", notes) + ".");
        }
        return true;
    }
}
