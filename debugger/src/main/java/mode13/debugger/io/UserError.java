package mode13.debugger.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** What the user can mend: a wrong command, an unusable file. The message is one line that names the cause. */
public class UserError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UserError(String message) {
        super(message);
    }

    /** Takes what failed, such as "cannot write out.png", and adds why. */
    public UserError(String failure, IOException cause) {
        super(failure + ": " + reason(cause), cause);
    }

    @Override
    public String getMessage() {
        return PlainText.line(String.valueOf(super.getMessage()));
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
