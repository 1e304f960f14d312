package mode13.emulator.jvm.lower;

import java.util.Arrays;
import mode13.emulator.jvm.ir.Stmt;

/** One instruction as micro-operations, and what the interpreter has seen of it. */
public final class Lowered {
    /** In place of the bits of an x87 stack, for code that does not depend on it. */
    public static final int ANY_STACK = -1;

    private static final int MOST_TARGETS = 64;

    public final int base;
    public final int ip;
    public final int nextIp;
    public final Stmt[] statements;
    public final Signature signature;
    /** An x87 instruction is lowered for one shape of the stack, so its registers are known beforehand. */
    public final int stackBefore;

    public final int stackAfter;

    public final boolean alwaysInterpreted;

    private int[] targets = {};

    Lowered(int base, Builder builder, int stack) {
        this.base = base;
        ip = builder.ip();
        nextIp = builder.nextIp();
        statements = builder.finish();
        alwaysInterpreted = needsInterpreter();
        signature = builder.encoding.signature();
        stackBefore = builder.stackAfter == null ? ANY_STACK : stack;
        stackAfter = builder.stackAfter == null ? ANY_STACK : builder.stackAfter.bits();
    }

    /** The far pointer to an offset in its segment. */
    public int pointerTo(int offset) {
        return base << 12 | offset;
    }

    /** Notes the far pointer at which execution went on after it. */
    public void ranTo(int target) {
        for (int known : targets) {
            if (known == target) {
                return;
            }
        }
        if (targets.length < MOST_TARGETS) {
            targets = Arrays.copyOf(targets, targets.length + 1);
            targets[targets.length - 1] = target;
        }
    }

    public int[] targets() {
        return targets.clone();
    }

    public boolean hasRun() {
        return targets.length > 0;
    }

    /** Whether it can close a loop, as calls and returns do not. */
    public boolean jumpsPlainly() {
        return statements[statements.length - 1] instanceof Stmt.Jump jump && jump.kind() == Stmt.Jump.Kind.PLAIN;
    }

    private boolean needsInterpreter() {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Host || statement instanceof Stmt.Fault) {
                return true;
            }
        }
        return false;
    }
}
