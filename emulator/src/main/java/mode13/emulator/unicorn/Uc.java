package mode13.emulator.unicorn;

import com.sun.jna.Function;
import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import mode13.emulator.core.CannotGoOn;
import org.jspecify.annotations.Nullable;

/** The calls of unicorn.h that we use: {@code emuStart} is {@code uc_emu_start}. Pointers are longs, which is quick. */
final class Uc {
    static final int OK = 0;
    static final int ERR_EXCEPTION = 21;

    private static final int MAJOR_VERSION = 2;
    /** Where JNA's call flags hold how many arguments come before the variable ones. */
    private static final int FIXED_ARGUMENTS_SHIFT = 7;

    /**
     * libunicorn has functions with GLib's names, and the window's GTK crashes if either gets the other's. On Linux,
     * RTLD_LAZY and RTLD_DEEPBIND without RTLD_GLOBAL keep them apart. Elsewhere JNA's default does.
     */
    private static final int OPEN_FLAGS = Platform.isLinux() ? 0x1 | 0x8 : -1;

    private static final FunctionMapper C_NAMES = (library, method) ->
            "uc_" + method.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);

    private static @Nullable Function control;

    private Uc() {}

    /** Binds the calls, or throws {@link UnicornUnavailable}. */
    static synchronized void load() {
        if (control == null) {
            NativeLibrary library = find(System.getProperty("mode13.unicorn", usualName()));
            Native.register(Uc.class, library);
            control = library.getFunction("uc_ctl", 2 << FIXED_ARGUMENTS_SHIFT);
        }
    }

    /** On Linux only the development package has the name without a version. JNA misses Homebrew's folder on Arm. */
    private static String usualName() {
        if (Platform.isLinux()) {
            return "libunicorn.so.2";
        }
        return Platform.isMac() && Platform.isARM() ? "/opt/homebrew/lib/libunicorn.dylib" : "unicorn";
    }

    static NativeLibrary find(String name) {
        try {
            NativeLibrary library = NativeLibrary.getInstance(
                    name, Map.of(Library.OPTION_FUNCTION_MAPPER, C_NAMES, Library.OPTION_OPEN_FLAGS, OPEN_FLAGS));
            int[] major = new int[1];
            library.getFunction("uc_version").invokeInt(new Object[] {major, new int[1]});
            if (major[0] != MAJOR_VERSION) {
                throw new UnicornUnavailable("and version " + major[0] + " is installed");
            }
            return library;
        } catch (UnsatisfiedLinkError e) {
            throw new UnicornUnavailable("which was not found");
        }
    }

    static void check(int error) {
        if (error != OK) {
            throw new CannotGoOn("Unicorn failed: " + strerror(error));
        }
    }

    /** uc_ctl takes variable arguments after its first two, so it cannot be bound directly. */
    static int ctl(Object... arguments) {
        return Objects.requireNonNull(control).invokeInt(arguments);
    }

    static native String strerror(int error);

    static native int open(int architecture, int mode, long[] engine);

    static native int close(long engine);

    static native int memMapPtr(long engine, long address, long size, int permissions, long host);

    static native int memUnmap(long engine, long address, long size);

    static native int regReadBatch(long engine, long ids, long values, int count);

    static native int regWriteBatch(long engine, long ids, long values, int count);

    static native int emuStart(long engine, long begin, long until, long timeout, long count);

    static native int contextAlloc(long engine, long[] context);

    static native int contextSave(long engine, long context);

    static native int contextRestore(long engine, long context);

    static native int contextFree(long context);
}
