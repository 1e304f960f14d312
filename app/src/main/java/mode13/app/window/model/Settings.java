package mode13.app.window.model;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import mode13.debugger.io.UserError;
import mode13.debugger.io.WholeFile;

/**
 * What the window remembers, in a properties file. An entry that makes no sense has its usual value, and one that this
 * version does not know is kept.
 */
public final class Settings {
    private final Path file;
    private final Properties entries = new Properties();

    public Settings(Path file) {
        this.file = file;
        try (InputStream in = Files.newInputStream(file)) {
            entries.load(in);
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            entries.clear();
        }
    }

    public BooleanProperty flag(String name, boolean usual) {
        boolean flipped = String.valueOf(!usual).equals(entries.getProperty(name));
        return kept(name, new SimpleBooleanProperty(usual ^ flipped));
    }

    public <E extends Enum<E>> ObjectProperty<E> choice(String name, E usual) {
        E chosen = Arrays.stream(usual.getDeclaringClass().getEnumConstants())
                .filter(each -> each.name().equals(entries.getProperty(name)))
                .findFirst()
                .orElse(usual);
        ObjectProperty<E> property = new SimpleObjectProperty<>(chosen);
        property.addListener((unused, old, value) -> put(name, value.name()));
        return property;
    }

    private <P extends Property<?>> P kept(String name, P property) {
        property.addListener((unused, old, value) -> put(name, value));
        return property;
    }

    public double number(String name, double usual, double least, double most) {
        try {
            double value = Double.parseDouble(entries.getProperty(name, ""));
            return value >= least && value <= most ? value : usual;
        } catch (NumberFormatException e) {
            return usual;
        }
    }

    /** Each item is an entry of its own: name.1, name.2 and so on. */
    public ObservableList<String> list(String name) {
        ObservableList<String> items = FXCollections.observableArrayList();
        while (entries.containsKey(itemName(name, items.size()))) {
            items.add(entries.getProperty(itemName(name, items.size())));
        }
        items.addListener((ListChangeListener<String>) change -> {
            entries.keySet().removeIf(key -> key.toString().startsWith(name + "."));
            for (int i = 0; i < items.size(); i++) {
                put(itemName(name, i), items.get(i));
            }
        });
        return items;
    }

    private static String itemName(String list, int index) {
        return list + "." + (index + 1);
    }

    public void put(String name, Object value) {
        entries.setProperty(name, value.toString());
    }

    /** Throws {@link UserError} if the file cannot be written. */
    public void save() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            entries.store(text, "mode13's window");
            Files.createDirectories(file.toAbsolutePath().getParent());
        } catch (IOException e) {
            throw new UserError("cannot write " + file, e);
        }
        WholeFile.write(file, List.of(), text.toByteArray());
    }
}
