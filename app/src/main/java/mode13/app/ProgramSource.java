package mode13.app;

import java.util.List;
import mode13.debugger.target.Target;

/** The parameters of a command that say which program it starts. */
public interface ProgramSource {
    /** Takes the command line as it was typed. */
    Target open(List<String> typed);
}
