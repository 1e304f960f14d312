package mode13.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path folder;

    private Settings settingsOf(String text) throws IOException {
        return new Settings(Files.writeString(folder.resolve("settings"), text));
    }

    @Test
    void senselessEntriesHaveTheirUsualValues() throws IOException {
        Settings settings = settingsOf("ring=perhaps\nwidth=NaN\nheight=-4\ndepth=x\nunit=EONS\n");
        assertThat(settings.flag("ring", true).get()).isTrue();
        assertThat(Stream.of("width", "height", "depth").map(name -> settings.number(name, 7, 1, 9)))
                .containsOnly(7.0);
        assertThat(settings.choice("unit", TimeUnit.DAYS).get()).isEqualTo(TimeUnit.DAYS);
    }

    @Test
    void aDamagedFileIsIgnored() throws IOException {
        assertThat(settingsOf("ring=false\n\0\\uZZ").flag("ring", true).get()).isTrue();
        assertThat(new Settings(folder).list("recent")).isEmpty();
    }

    @Test
    void changesAndUnknownEntriesAreKept() throws IOException {
        Settings settings = settingsOf("from-a-later-version=1\nrecent.1=a\nrecent.2=b\n");
        settings.list("recent").setAll("C:\\ő = x.com");
        settings.flag("ring", true).set(false);
        settings.save();

        Settings again = new Settings(folder.resolve("settings"));
        assertThat(again.list("recent")).containsExactly("C:\\ő = x.com");
        assertThat(again.flag("ring", true).get()).isFalse();
        assertThat(again.number("from-a-later-version", 0, 0, 9)).isEqualTo(1);
    }
}
