package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import mode13.emulator.Checkpoint;
import mode13.emulator.keyboard.Key;
import mode13.emulator.vga.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The card as programs drive it by its ports, from the modes that the BIOS sets. */
class VgaTest {
    private static final String VIDEO = "push 0A000h\npop es\n";
    private static final String MODE_X = VIDEO + """
            sys 10h, 13h
            outw 3C4h, 0604h
            outw 3D4h, 0014h
            outw 3D4h, 0E317h
            """;

    private static int[] start(Picture picture, int y, int count) {
        return IntStream.range(0, count).map(x -> picture.index(x, y)).toArray();
    }

    @Test
    void theDacKeepsSixBitsAndItsIndexWraps() {
        Pc pc = Pc.run("""
                sys 10h, 13h
                outw 3C8h, 0FFFFh
                %rep 3
                outb 3C9h, 41h
                %endrep
                """);
        assertThat(pc.machine.devices.vga.dac.values()).startsWith(1, 0, 0).endsWith(0x3F, 1, 1);
        assertThat(pc.picture().palette())
                .as("colour 0 is not complete")
                .startsWith(0)
                .endsWith(0xFF0404);
    }

    @ParameterizedTest
    @CsvSource({
        // The byte held four pixels of colour 3 and then four of colour 0.
        "'outw 3C4h, 0402h', 0AAh, 73734040",
        "'outw 3CEh, 0103h', 0Fh, 70000777",
        "'outw 3CEh, 0500h\noutw 3CEh, 0D01h', 0C0h, 77555555",
        "'outw 3CEh, 1803h', 0FFh, 44447777",
        "'outw 3CEh, 3C08h', 0FFh, 33777700",
        "'outw 3CEh, 0105h', 0FFh, 33330000",
        "'outw 3CEh, 0205h\noutw 3CEh, 1808h', 5, 33355000",
        "'outw 3CEh, 0305h\noutw 3CEh, 0400h', 81h, 43330004"
    })
    void writeModesCombineWithTheLatches(String setUp, String value, String colours) {
        Pc pc = Pc.run(VIDEO + """
                sys 10h, 0Dh
                outw 3C4h, 0302h
                mov byte [es:0], 0F0h
                outw 3C4h, 0702h
                %s
                mov al, [es:0]
                mov byte [es:0], %s
                """.formatted(setUp, value));
        assertThat(start(pc.picture(), 0, 8))
                .isEqualTo(colours.chars().map(digit -> digit - '0').toArray());
    }

    @Test
    void readsAPlaneOrComparesColours() {
        Pc pc = Pc.run(VIDEO + """
                sys 10h, 12h
                mov byte [es:0], 0F0h
                outw 3C4h, 0402h
                mov byte [es:0], 3Ch
                outw 3CEh, 0204h
                show [es:0]
                outw 3CEh, 0805h
                outw 3CEh, 0B02h
                show [es:0]
                """);
        assertThat(pc.shown()).isEqualTo("003C 00C0");
    }

    @Test
    void modeXHasPagesPanningAndASplitScreen() {
        Pc pc = Pc.run(MODE_X + """
                outw 3C4h, 0602h
                mov byte [es:4000h], 9
                mov byte [es:0], 5
                outw 3D4h, 400Ch
                mov dx, 3DAh
                in al, dx
                outb 3C0h, 33h
                outb 3C0h, 2
                outw 3D4h, 0109h
                outw 3D4h, 0007h
                outw 3D4h, 6318h
                """);
        assertThat(start(pc.picture(), 0, 4)).containsExactly(9, 9, 0, 0);
        assertThat(start(pc.picture(), 50, 4)).containsExactly(5, 5, 0, 0);
        assertThat(pc.machine.devices.vga.addressOf(3, 1)).isEqualTo(0xA4000 + 81);
    }

    @Test
    void modeXCanHave240Lines() {
        Pc pc = Pc.run(MODE_X + """
                outw 3D4h, 2C11h
                outw 3D4h, 3E07h
                outw 3D4h, 0DF12h
                mov byte [es:239 * 80 + 79], 4
                """);
        assertThat(pc.picture().height()).isEqualTo(240);
        assertThat(pc.picture().index(319, 239)).isEqualTo(4);
    }

    @Test
    void unchainingKeepsEveryFourthOffset() {
        Pc pc = Pc.run(VIDEO + """
                sys 10h, 13h
                mov byte [es:6], 7
                outw 3C4h, 0604h
                outw 3CEh, 0204h
                show [es:4]
                mov byte [es:8], 3
                outw 3C4h, 0E04h
                """);
        assertThat(pc.shown()).isEqualTo("0007");
        assertThat(start(pc.picture(), 0, 13)).containsExactly(0, 0, 0, 0, 0, 0, 7, 0, 3, 3, 3, 3, 0);
    }

    @Test
    void mode13hScrollsByItsStartAddressAndWraps() {
        Pc pc = Pc.run(VIDEO + "sys 10h, 13h\nmov byte [es:1], 7\noutw 3D4h, 3F0Ch\noutw 3D4h, 0FF0Dh");
        assertThat(pc.picture().index(5, 0)).isEqualTo(7);
    }

    @Test
    void aProgramCanWriteAFontIntoPlane2() {
        Pc pc = Pc.run(VIDEO + """
                outw 3C4h, 0402h
                outw 3C4h, 0604h
                outw 3CEh, 0005h
                outw 3CEh, 0406h
                mov byte [es:32 * ' '], 0A0h
                outw 3CEh, 0E06h
                """);
        assertThat(start(pc.picture(), 16, 4)).containsExactly(7, 0, 7, 0);
    }

    @Test
    void onlyPlanarModesMapADeviceAndCheckpointsBringItBack() {
        Pc pc = Pc.start("sys 10h, 12h\nsys 16h, 0\nsys 10h, 13h\njmp $");
        assertThat(pc.machine.memory.isPlain()).isTrue();
        Checkpoint planar = pc.frames(1).machine.save(null);
        Checkpoint chained = pc.type(Key.A).machine.save(null);
        assertThat(pc.machine.memory.isPlain()).isTrue();
        pc.machine.restore(planar);
        assertThat(pc.machine.memory.isPlain()).isFalse();
        pc.machine.restore(chained);
        assertThat(pc.machine.memory.isPlain()).isTrue();
    }
}
