package mode13.emulator.jvm.ir;

/** The operations on two integers. They are Java's, and a comparison gives 0 or 1. */
public enum Op {
    ADD,
    SUB,
    MUL,
    DIV,
    REM,
    AND,
    OR,
    XOR,
    SHL,
    SHR,
    SAR,
    EQ,
    NE,
    LT;

    public int apply(int a, int b) {
        return switch (this) {
            case ADD -> a + b;
            case SUB -> a - b;
            case MUL -> a * b;
            case DIV -> a / b;
            case REM -> a % b;
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            case SHL -> a << b;
            case SHR -> a >>> b;
            case SAR -> a >> b;
            case EQ -> equal(a, b);
            case NE -> unequal(a, b);
            case LT -> less(a, b);
        };
    }

    // Compiled code calls these too. They have no branch, which the host would mispredict on pixel data.

    public static int equal(int a, int b) {
        return Integer.numberOfLeadingZeros(a ^ b) >>> 5;
    }

    public static int unequal(int a, int b) {
        return equal(a, b) ^ 1;
    }

    public static int less(int a, int b) {
        return (int) (((long) a - b) >>> 63);
    }

    boolean isIdentity(int right) {
        return switch (this) {
            case ADD, SUB, OR, XOR, SHL, SHR, SAR -> right == 0;
            case MUL, DIV -> right == 1;
            case AND -> right == -1;
            default -> false;
        };
    }
}
