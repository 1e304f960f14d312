package mode13.emulator.crosscheck;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.info.InstructionInfoFactory;
import com.github.icedland.iced.x86.info.OpAccess;
import com.github.icedland.iced.x86.info.UsedRegister;
import java.util.function.IntPredicate;
import mode13.emulator.core.Cpu;

/** An instruction, and the registers as they were before it. */
public record Step(Instruction instruction, Cpu before) {
    /** Whether it reads an ST(i) whose i passes a test. */
    public boolean readsX87Register(IntPredicate test) {
        for (UsedRegister used :
                new InstructionInfoFactory().getInfo(instruction).getUsedRegisters()) {
            int register = used.getRegister();
            if (Register.isST(register) && used.getAccess() != OpAccess.WRITE && test.test(register - Register.ST0)) {
                return true;
            }
        }
        return false;
    }
}
