package mode13.app.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Lets a file's name start with a dash. Picocli would take it for an unknown option, or for several short ones. */
final class DashedFiles {
    private DashedFiles() {}

    /** Puts {@code ./} before each such name, if the file exists and the command has no option of that name. */
    static List<String> disguise(List<String> arguments, CommandLine root) {
        List<String> words = new ArrayList<>(arguments);
        CommandSpec command = root.getCommandSpec();
        for (int i = 0; i < words.size() && !words.get(i).equals("--"); i++) {
            String word = words.get(i);
            CommandLine subcommand = command.subcommands().get(word);
            OptionSpec option = command.optionsMap().get(word.split("=", 2)[0]);
            if (subcommand != null) {
                command = subcommand.getCommandSpec();
            } else if (option != null) {
                // The words after it may be its values.
                i += word.contains("=") ? 0 : option.arity().min();
            } else if (word.startsWith("-") && new File(word).isFile()) {
                words.set(i, new File(".", word).getPath());
            }
        }
        return words;
    }
}
