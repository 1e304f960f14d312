package mode13.dos.kernel;

/** How a DOS function ends. A failure sets the carry flag and puts its code in AX. */
enum DosError {
    NONE(0),
    INVALID_FUNCTION(1),
    FILE_NOT_FOUND(2),
    PATH_NOT_FOUND(3),
    TOO_MANY_FILES(4),
    ACCESS_DENIED(5),
    INVALID_HANDLE(6),
    BLOCKS_DESTROYED(7),
    OUT_OF_MEMORY(8),
    INVALID_BLOCK(9);

    final int code;

    DosError(int code) {
        this.code = code;
    }
}
