package mode13.dos.video;

import java.util.HexFormat;
import mode13.emulator.vga.Registers;
import mode13.emulator.vga.Vga;
import org.jspecify.annotations.Nullable;

/** The standard VGA modes, with the values that the BIOS gives the registers. */
enum Mode {
    TEXT_40(Kind.TEXT, 40, 25, 16, 0x0800, "2d2728902ba0bf1f004f0d0e000000009c8e8f141f96b9a3ff"),
    TEXT_80(Kind.TEXT, 80, 25, 16, 0x1000, "5f4f50825581bf1f004f0d0e000000009c8e8f281f96b9a3ff"),
    MONO_TEXT(Kind.TEXT, 80, 25, 16, 0x1000, "5f4f50825581bf1f004f0d0e000000009c8e8f280f96b9a3ff"),
    CGA_320(Kind.CGA, 40, 25, 8, 0x4000, "2d2728902b80bf1f00c10000000000009c8e8f140096b9a2ff"),
    CGA_640(Kind.CGA, 80, 25, 8, 0x4000, "5f4f50825480bf1f00c10000000000009c8e8f280096b9c2ff"),
    EGA_320(Kind.PLANAR, 40, 25, 8, 0x2000, "2d2728902b80bf1f00c00000000000009c8e8f140096b9e3ff"),
    EGA_640(Kind.PLANAR, 80, 25, 8, 0x4000, "5f4f50825480bf1f00c00000000000009c8e8f280096b9e3ff"),
    EGA_350(Kind.PLANAR, 80, 25, 14, 0x8000, "5f4f50825480bf1f004000000000000083855d280f63bae3ff"),
    MONO_480(Kind.PLANAR, 80, 30, 16, 0xA000, "5f4f508254800b3e0040000000000000ea8cdf2800e704c3ff"),
    VGA_480(Kind.PLANAR, 80, 30, 16, 0xA000, "5f4f508254800b3e0040000000000000ea8cdf2800e704e3ff"),
    VGA_256(Kind.BYTES, 40, 25, 8, 0x2000, "5f4f50825480bf1f00410000000000009c8e8f284096b9a3ff");

    /** How video memory is laid out. */
    enum Kind {
        TEXT,
        CGA,
        PLANAR,
        BYTES
    }

    final Kind kind;
    final int columns;
    final int rows;
    final int characterHeight;
    final int pageSize;

    private final String crtc;

    Mode(Kind kind, int columns, int rows, int characterHeight, int pageSize, String crtc) {
        this.kind = kind;
        this.columns = columns;
        this.rows = rows;
        this.characterHeight = characterHeight;
        this.pageSize = pageSize;
        this.crtc = crtc;
    }

    static @Nullable Mode numbered(int number) {
        return switch (number) {
            case 0x00, 0x01 -> TEXT_40;
            case 0x02, 0x03 -> TEXT_80;
            case 0x04, 0x05 -> CGA_320;
            case 0x06 -> CGA_640;
            case 0x07 -> MONO_TEXT;
            case 0x0D -> EGA_320;
            case 0x0E -> EGA_640;
            case 0x0F, 0x10 -> EGA_350;
            case 0x11 -> MONO_480;
            case 0x12 -> VGA_480;
            case 0x13 -> VGA_256;
            default -> null;
        };
    }

    /** The linear address of its video memory. */
    int window() {
        return switch (kind) {
            case TEXT, CGA -> this == MONO_TEXT ? Vga.MONO_WINDOW : Vga.COLOUR_WINDOW;
            case PLANAR, BYTES -> Vga.WINDOW;
        };
    }

    int windowSize() {
        return window() == Vga.WINDOW ? Vga.WINDOW_SIZE : Vga.WINDOW_SIZE / 2;
    }

    int pages() {
        return kind == Kind.TEXT || kind == Kind.PLANAR ? windowSize() / pageSize : 1;
    }

    /** Whether it shows the CGA's 16 colours, and not 16 of the EGA's 64. */
    boolean hasCgaColours() {
        return characterHeight == 8;
    }

    byte[] registers() {
        byte[] all = new byte[Registers.COUNT];
        put(all, Registers.CRTC, crtc);
        put(all, Registers.SEQUENCER, sequencer());
        put(all, Registers.GRAPHICS_MODE, graphics());
        put(all, Registers.ATTRIBUTES, colours());
        put(all, Registers.ATTRIBUTE_MODE, kind == Kind.TEXT ? "0c000f08" : kind == Kind.BYTES ? "41000f" : "01000f");
        put(all, Registers.MISCELLANEOUS, kind == Kind.TEXT ? "67" : rows == 30 ? "e3" : this == EGA_350 ? "a3" : "63");
        return all;
    }

    private String sequencer() {
        return switch (this) {
            case TEXT_40 -> "0308030002";
            case TEXT_80, MONO_TEXT -> "0300030002";
            case CGA_320 -> "0309030002";
            case CGA_640 -> "0301010006";
            case EGA_320 -> "03090f0006";
            case EGA_640, EGA_350, MONO_480, VGA_480 -> "03010f0006";
            case VGA_256 -> "03010f000e";
        };
    }

    private String graphics() {
        return switch (kind) {
            case TEXT -> this == MONO_TEXT ? "100a0fff" : "100e0fff";
            case CGA -> this == CGA_320 ? "300f0fff" : "000d0fff";
            case PLANAR -> "00050fff";
            case BYTES -> "40050fff";
        };
    }

    private String colours() {
        return switch (this) {
            case TEXT_40, TEXT_80, EGA_350, VGA_480 -> "000102030405140738393a3b3c3d3e3f";
            case MONO_TEXT -> "0007070707070707003f3f3f3f3f3f3f";
            case CGA_320 -> "00131517020406071011121314151617";
            case CGA_640 -> "00171717171717171717171717171717";
            case EGA_320, EGA_640 -> "00010203040506071011121314151617";
            case MONO_480 -> "003f003f003f003f003f003f003f003f";
            case VGA_256 -> "000102030405060708090a0b0c0d0e0f";
        };
    }

    private static void put(byte[] all, int first, String hex) {
        System.arraycopy(HexFormat.of().parseHex(hex), 0, all, first, hex.length() / 2);
    }
}
