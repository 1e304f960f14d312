package mode13.debugger.disasm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mode13.debugger.Bench;
import mode13.debugger.Snapshot;
import mode13.debugger.expr.Address;
import mode13.debugger.target.Target;
import org.junit.jupiter.api.Test;

class DisassemblyTest {
    private static List<Line> listing(Bench bench) {
        Snapshot now = bench.debugger.snapshot();
        return List.copyOf(now.disassembly(now.pc()));
    }

    @Test
    void showsLabelsAndDataAsData() {
        Bench bench = Bench.of("start: mov ax, [bx+table]\njmp start\ntable: dw 1, 2\ndb 3");
        assertThat(listing(bench))
                .extracting(Line::text)
                .containsExactly("mov ax, [bx+table]", "jmp start", "dw 0x0001, 0x0002", "db 0x03");
    }

    @Test
    void followsAJumpIntoTheMiddleOfAnInstruction() {
        Target bytesOnly =
                Target.of(Bench.assemble("start: mov ax, 0C340h\njmp start+1").program());
        List<Line> lines = listing(new Bench(bytesOnly));
        assertThat(lines).extracting(Line::text).containsExactly("mov ax, 0xc340", "inc ax", "ret", "jmp 0x0101");
        assertThat(lines).extracting(Line::overlapped).containsExactly(true, false, false, false);
    }

    @Test
    void isTheSameFromWhereverTheProgramStands() {
        Bench bench = new Bench(Target.of(Bench.demo("snake").debugger.target().program()));
        List<Line> atStart = listing(bench);
        bench.type("frame 3");
        assertThat(listing(bench)).isEqualTo(atStart);
    }

    @Test
    void coversAnyAddress() {
        Snapshot now = Bench.demo("snake").debugger.snapshot();
        for (Address address : List.of(new Address(0, 0), new Address(0xFFFF, 0xFFFF), Target.address(0x202))) {
            Disassembly listing = now.disassembly(address);
            assertThat(listing.get(listing.indexAt(address).orElseThrow()).address())
                    .isEqualTo(address);
        }
    }

    @Test
    void tellsWhatTheNextInstructionTouches() {
        Bench bench = Bench.of("mov bx, 4\nadd [bx+table-2], cx\nrep lodsw\npush bx\ntable: dw 1, 0BEEFh");
        bench.type("step");
        assertThat(bench.debugger.snapshot().operands())
                .map(Operand::toString)
                .containsExactlyInAnyOrder("bx=0004", "cx=00ff", "[0192:010c]=beef");
        bench.type("step");
        assertThat(bench.debugger.snapshot().operands()).map(Operand::toString).contains("[0192:0100]=04bb");
        bench.type("next");
        assertThat(bench.debugger.snapshot().operands()).map(Operand::toString).contains("[0192:fffc]=0000");
    }
}
