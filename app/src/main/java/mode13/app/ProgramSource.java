package mode13.app;

import mode13.debugger.target.Target;

/** The parameters of a command that say which program it starts. */
public interface ProgramSource {
    Target open();
}
