package mode13.emulator.jvm.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import mode13.emulator.BareMachine;
import mode13.emulator.Machine;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine.Compile;
import mode13.emulator.jvm.lower.Lowered;
import mode13.emulator.jvm.lower.Lowering;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class RegionTest {
    private static final String NESTED = """
            top:    mov cx, 20
            outer:  push cx
                    mov di, 4000h
                    rep stosw
                    call sum
                    in al, 60h
                    pop cx
                    loop outer
                    jmp top
            sum:    mov cl, 5
            .more:  imul eax, ebx, 1103515245
                    adc ebx, eax
                    rcr bx, cl
                    sbb [di], bh
                    loop .more
                    ret
            """;

    @Test
    void aLongLoopIsCutIntoMethodsThatHotSpotWillCompile() {
        BareMachine bare =
                new BareMachine("top:\n%rep 300\npusha\nadc [bx], eax\npopa\n%endrep\njmp top", Compile.WHEN_HOT);
        bare.machine.setSkipsIdleLoops(false);
        bare.machine.run(3_000_000);
        assertThat(bare.engine.compiled())
                .hasSizeGreaterThan(2)
                .allMatch(region -> region.size < Region.LARGEST_METHOD);
    }

    /** HotSpot can switch to compiled code in the middle of a loop only if the operand stack is empty there. */
    @ParameterizedTest
    @EnumSource
    void theOperandStackIsEmptyAtEveryBackwardJump(Mode mode) {
        Machine machine = new BareMachine(NESTED, Compile.NEVER).machine;
        Program program = new Program() {
            @Override
            public Lowered instructionAt(int pointer, int stack) {
                return Lowering.lower(machine.memory, BareMachine.BASE, pointer & 0xFFFF, stack, address -> false);
            }

            @Override
            public int marksAt(Lowered instruction) {
                return 0;
            }

            @Override
            public boolean keepsOut(Lowered instruction) {
                return false;
            }

            @Override
            public Region regionAt(int pointer, int stack) {
                return null;
            }
        };
        Graph graph = new Graph(program, program.instructionAt(0x100, 0), 0, 100, Graph.Reach.INLINE);
        ClassNode generated = new ClassNode();
        new ClassReader(new RegionEmitter(graph.layout, machine.board, mode).classFile())
                .accept(generated, ClassReader.EXPAND_FRAMES);
        MethodNode run = generated.methods.get(0);

        List<Integer> depths = new ArrayList<>();
        run.accept(new AnalyzerAdapter(Opcodes.ASM9, generated.name, run.access, run.name, run.desc, null) {
            private final List<Label> passed = new ArrayList<>();

            @Override
            public void visitLabel(Label label) {
                passed.add(label);
                super.visitLabel(label);
            }

            @Override
            public void visitJumpInsn(int opcode, Label label) {
                if (passed.contains(label)) {
                    depths.add(stack.size() - (opcode == Opcodes.GOTO ? 0 : 2));
                }
                super.visitJumpInsn(opcode, label);
            }
        });
        assertThat(depths).hasSizeGreaterThanOrEqualTo(4).containsOnly(0);
    }

    /** The interpreter checks short stretches of a run that is long enough for HotSpot's last compiler. */
    @Test
    void fullyOptimisedCodeStillAgreesWithTheInterpreter() {
        Machine compiled = new BareMachine("inc bx\n" + NESTED, Compile.WHEN_HOT).machine;
        Machine interpreted = new BareMachine(NESTED, Compile.NEVER).machine;
        for (int round = 0; round < 10; round++) {
            compiled.run(compiled.clock.now() + 60_000_000);
            interpreted.restore(compiled.save(null));
            long end = compiled.clock.now() + 100_000;
            compiled.run(end);
            interpreted.run(end);
            BareMachine.assertSameState(compiled, interpreted);
        }
    }

    @Test
    void recursionAndJumpTablesGoWhereTheyShould() {
        Machine machine = BareMachine.run("mov cx, 20\ncall fib", """
                fib:    mov bx, cx
                        cmp bx, 2
                        jb .known
                        mov bx, 2
                .known: add bx, bx
                        jmp [.cases + bx]
                .one:   inc ax
                .zero:  ret
                .more:  dec cx
                        call fib
                        dec cx
                        call fib
                        add cx, 2
                        ret
                .cases: dw .zero, .one, .more
                """);
        assertThat(machine.cpu.get(Reg.AX)).isEqualTo(6765);
    }

    @Test
    void aRoutineThatChangesItsReturnAddressIsFollowed() {
        Machine machine = BareMachine.run(
                "mov cx, 2000\nagain: call skip\ninc ax\nloop again",
                "skip: pop bx\nmov dx, cx\nand dx, 1\nadd bx, dx\npush bx\nret");
        assertThat(machine.cpu.get(Reg.AX)).isEqualTo(1000);
    }
}
