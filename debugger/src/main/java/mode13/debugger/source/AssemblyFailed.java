package mode13.debugger.source;

import java.util.List;
import mode13.debugger.io.UserError;

/** A source has errors. The message is the first of them. */
public final class AssemblyFailed extends UserError {
    private static final long serialVersionUID = 1;

    private final String text;
    private final transient List<Diagnostic> errors;

    AssemblyFailed(String text, List<Diagnostic> errors) {
        super(errors.get(0) + (errors.size() > 1 ? " (and " + (errors.size() - 1) + " more)" : ""));
        this.text = text;
        this.errors = errors;
    }

    /** The source that failed, which the errors' lines are in. */
    public String text() {
        return text;
    }

    public List<Diagnostic> errors() {
        return errors;
    }
}
