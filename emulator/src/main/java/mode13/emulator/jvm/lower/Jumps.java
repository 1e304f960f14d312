package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.ConditionCode;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.core.Vector;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Stmt;
import mode13.emulator.jvm.ir.Stmt.Jump.Kind;

/** Jumps, calls, returns and interrupts. IP always has 16 bits, whatever the operand size. */
final class Jumps {
    private static final int ADDRESS_SIZE_PREFIX = 0x67;

    private Jumps() {}

    private record FarPointer(Expr segment, Expr offset) {
        void jump(Builder b, Kind kind) {
            b.set(Reg.CS, segment);
            b.add(new Stmt.Jump(kind, true, offset.truncate(16)));
        }
    }

    static boolean lower(Builder b) {
        switch (b.mnemonic()) {
            case Mnemonic.JMP -> jump(b);
            case Mnemonic.CALL -> call(b);
            case Mnemonic.RET -> returnNear(b);
            case Mnemonic.RETF -> returnFar(b);
            case Mnemonic.LOOP, Mnemonic.LOOPE, Mnemonic.LOOPNE -> loop(b);
            case Mnemonic.JCXZ -> branch(b, Expr.of(Reg.CX).isZero());
            case Mnemonic.JECXZ -> branch(b, Expr.of(Reg.ECX).isZero());
            case Mnemonic.INT -> interrupt(b, b.let(b.operand(0).read()));
            case Mnemonic.INT1 -> interrupt(b, Expr.of(Vector.SINGLE_STEP));
            case Mnemonic.INT3 -> interrupt(b, Expr.of(Vector.BREAKPOINT));
            case Mnemonic.INTO ->
                b.when(Flags.condition(ConditionCode.O), () -> interrupt(b, Expr.of(Vector.OVERFLOW)));
            case Mnemonic.IRET -> returnFromInterrupt(b, 2);
            case Mnemonic.IRETD -> returnFromInterrupt(b, 4);
            case Mnemonic.BOUND -> bound(b, b.operand(0), InMemory.of(b, 1));
            default -> {
                if (!b.instruction.isJccShortOrNear()) {
                    return false;
                }
                branch(b, Flags.condition(b.instruction.getConditionCode()));
            }
        }
        return true;
    }

    private static void branch(Builder b, Expr condition) {
        b.when(condition, () -> b.jump(b.encoding.branchTarget()));
    }

    private static void loop(Builder b) {
        Reg counter = b.encoding.hasPrefix(ADDRESS_SIZE_PREFIX, 2) ? Reg.ECX : Reg.CX;
        b.increase(counter, Expr.of(-1));
        Expr condition = b.instruction.isLoop() ? Expr.of(1) : Flags.condition(b.instruction.getConditionCode());
        b.when(Expr.of(counter), () -> branch(b, condition));
    }

    private static void jump(Builder b) {
        if (b.instruction.isJmpFar() || b.instruction.isJmpFarIndirect()) {
            farTarget(b).jump(b, Kind.PLAIN);
        } else {
            b.jump(nearTarget(b));
        }
    }

    private static void call(Builder b) {
        if (b.instruction.isCallFar() || b.instruction.isCallFarIndirect()) {
            FarPointer target = farTarget(b);
            Stack.push(b, Stack.movedBytes(b) / 2, Expr.of(Reg.CS), Expr.of(b.nextIp()));
            target.jump(b, Kind.CALL);
        } else {
            Expr target = b.let(nearTarget(b));
            Stack.push(b, Stack.movedBytes(b), Expr.of(b.nextIp()));
            b.jump(Kind.CALL, target);
        }
    }

    private static Expr nearTarget(Builder b) {
        int kind = b.instruction.getOp0Kind();
        boolean relative = kind == OpKind.NEAR_BRANCH16 || kind == OpKind.NEAR_BRANCH32;
        return relative ? b.encoding.branchTarget() : b.operand(0).read().truncate(16);
    }

    private static FarPointer farTarget(Builder b) {
        Instruction instruction = b.instruction;
        if (instruction.getOp0Kind() != OpKind.MEMORY) {
            return new FarPointer(Expr.of(instruction.getFarBranchSelector()), Expr.of(instruction.getFarBranch16()));
        }
        InMemory pointer = InMemory.of(b, 0);
        int offsetBits = pointer.bits() - 16;
        return new FarPointer(
                pointer.part(offsetBits / 8, 16).read(),
                pointer.part(0, offsetBits).read());
    }

    /** What a return's immediate drops, as it was encoded. */
    private static int encodedArguments(Builder b) {
        return b.instruction.getOpCount() == 0 ? 0 : b.instruction.getImmediate16() & 0xFFFF;
    }

    private static void returnNear(Builder b) {
        Expr target = Stack.at(b, 0, Stack.movedBytes(b) - encodedArguments(b)).read();
        Stack.drop(b, Stack.movedBytes(b));
        b.jump(Kind.RETURN, target.truncate(16));
    }

    private static void returnFar(Builder b) {
        FarPointer target = returnAddress(b, (Stack.movedBytes(b) - encodedArguments(b)) / 2);
        Stack.drop(b, Stack.movedBytes(b));
        target.jump(b, Kind.RETURN);
    }

    private static FarPointer returnAddress(Builder b, int bytes) {
        return new FarPointer(
                Stack.at(b, bytes, 2).read(), Stack.at(b, 0, bytes).read());
    }

    private static void interrupt(Builder b, Expr vector) {
        b.add(new Stmt.Interrupt(vector));
        Expr handler = b.load(4, vector.shl(2));
        Stack.push(b, 2, Flags.all(), Expr.of(Reg.CS), Expr.of(b.nextIp()));
        b.set(Slot.SYSTEM_FLAGS, Flags.SYSTEM.and(~(Flag.IF.mask | Flag.TF.mask)));
        new FarPointer(handler.shr(16), handler).jump(b, Kind.CALL);
    }

    private static void returnFromInterrupt(Builder b, int bytes) {
        FarPointer target = returnAddress(b, bytes);
        FlagInstructions.restore(b, Stack.at(b, 2 * bytes, bytes));
        Stack.drop(b, 3 * bytes);
        // Coming back into a REP is not arriving at it, so its breakpoint must not fire again.
        Expr address = target.segment().shl(4).plus(target.offset().truncate(16));
        Expr splitRep = Expr.of(Slot.SPLIT_REP);
        b.when(
                splitRep,
                () -> b.when(address.eq(splitRep), () -> {
                    b.set(Slot.REPEATING, Expr.of(1));
                    b.set(Slot.SPLIT_REP, Expr.of(0));
                }));
        target.jump(b, Kind.RETURN);
    }

    private static void bound(Builder b, Operand index, InMemory limits) {
        int bits = index.bits();
        Expr value = index.read().signExtend(bits);
        Expr lowest = limits.part(0, bits).read().signExtend(bits);
        Expr highest = limits.part(bits / 8, bits).read().signExtend(bits);
        b.faultIf(value.lt(lowest).or(highest.lt(value)), Vector.BOUND_RANGE);
    }
}
