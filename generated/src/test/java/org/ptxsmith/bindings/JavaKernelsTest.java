package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.runtime.F32;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.S64;
import org.ptxsmith.runtime.Shared;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.Target;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.Vec;

/** Kernels as people write them. */
class JavaKernelsTest {
    private static final Kernel HIGHEST_BIT = Ptx.kernel("highestBit", k -> {
        Ptr<Global> data = k.pointerParam();
        Ptr<Global> mine = data.plus(k.globalIndex(), 4);
        U32 x = k.ld().relaxed().gpu().u32(mine);
        k.st().u32(mine, k.bfind().shiftamt().u32(x));
    });

    private static final Kernel HELPERS = Ptx.kernel("helpers", k -> {
        Ptr<Shared> tile = k.allocate(Space.SHARED, 256, 16);
        Vec<F32> four = k.ld().v4().f32(tile.plus(k.getSregLaneid(), 16).plus(32));
        k.st().global().f32(k.pointerParam(), k.add().f32(four.get(3), 1.5f));
        var low = k.add().cc().u32(k.u32(-1), 2);
        U32 high = k.addc().u32(low.d(), four.get(0).as(Type.U32), low.carry());
        k.store(
                k.pointerParam(),
                k.setp().lt().and().u32(high, low.d(), k.pred(true).negated()));
        k.store(k.pointerParam(), Vec.of(k.fromBits(Type.U8, 255), k.fromBits(Type.S8, -128)));
        k.store(k.pointerParam(), k.f64(0.1));
    });

    static void assertRefused(Consumer<Ptx> code, String message) {
        assertThatThrownBy(() -> Ptx.kernel("bad", code)).hasMessageContaining(message);
    }

    @Test
    void aKernelGetsTheLowestTarget() {
        assertThat(HIGHEST_BIT.ptx()).startsWith(".version 6.0\n.target sm_70\n");
        assertThat(PtxText.instructions(HIGHEST_BIT.ptx()))
                .containsSubsequence(
                        "mad.wide.u32 %rd2,%r3,4,%rd1",
                        "ld.relaxed.gpu.global.u32 %r4,[%rd2]",
                        "bfind.shiftamt.u32 %r5,%r4",
                        "st.global.u32 [%rd2],%r5");
    }

    @Test
    void ptxasAssemblesTheKernels() {
        Nvcc.onPath().assemble(HIGHEST_BIT.ptx(), "sm_90").succeeded();
        Nvcc.onPath().assemble(HELPERS.ptx(), "sm_90").succeeded();
    }

    @Test
    void constantsOffsetsAndNegationsAreSpelledOut() {
        assertThat(PtxText.instructions(HELPERS.ptx()))
                .map(PtxText::outline)
                .contains(
                        "ld.shared.v4.f32 {%,%,%,%},[%+32]",
                        "add.f32 %,%,0f3FC00000",
                        "setp.lt.and.u32 %,%,%,!%",
                        "cvt.u8.u32 %,128",
                        "mov.f64 %,0d3FB999999999999A");
    }

    @Test
    void whatTypesCannotSayThrowsAndNamesTheRule() {
        assertRefused(
                k -> k.ld().acquire().u32(k.pointerParam()),
                "ld with .relaxed or .acquire needs .cta, .cluster, .gpu or .sys");
        assertRefused(k -> k.ld().cta().gpu().u32(k.pointerParam()), "ld does not take .gpu after .cta");
        assertRefused(
                k -> k.st().v4().f32(k.pointerParam(), k.zeros(Type.F32, 3)),
                "st.global.v4.f32: b must have 4 registers, not 3");
        assertRefused(
                k -> k.cpAsync().cg().emit(k.allocate(Space.SHARED, 16, 16), k.pointerParam(), 8),
                "cp_size must be 16, not 8");
        assertRefused(k -> k.fromBits(Type.U8, 256), "256 does not fit a u8");
    }

    @Test
    void anAccumulatorCannotHoldOneRegisterTwice() {
        assertRefused(
                k -> k.wgmmaMmaAsync()
                        .m64n8k8()
                        .f32()
                        .tf32()
                        .tf32(new Vec<>(Collections.nCopies(4, k.f32(0))), k.u64(0), k.u64(0), k.pred(true), 1, 1),
                "d is written in place");
    }

    private static void accumulate(Ptx k, Vec<F32> sums) {
        k.wgmmaMmaAsync().m64n8k8().f32().tf32().tf32(sums, k.u64(0), k.u64(0), k.pred(true), 1, 1);
    }

    @Test
    void anUpdateOfAVariablesCopyCannotBeLost() {
        assertRefused(
                k -> {
                    var sums = k.variable(k.zeros(Type.F32, 4));
                    k.forRange(2, _ -> accumulate(k, sums.get()));
                    k.store(k.pointerParam(), sums.get());
                },
                "tf32.tf32 writes in place to a copy from a variable's get(), and nothing reads that");

        Kernel kept = Ptx.kernel("kept", k -> {
            var sums = k.variable(k.zeros(Type.F32, 4));
            Vec<F32> copy = sums.get();
            accumulate(k, copy);
            accumulate(k, copy);
            sums.set(copy);
            Vec<F32> other = sums.get();
            accumulate(k, other);
            k.st().v2().f32(k.pointerParam(), other.slice(2, 2));
        });
        assertThat(kept.target()).isEqualTo(Target.SM_90A);
    }

    @Test
    void aRegisterOfAnotherKernelIsRefused() {
        List<U32> leaked = new ArrayList<>();
        Ptx.kernel("first", k -> leaked.add(k.globalIndex()));

        assertRefused(k -> k.bfind().u32(leaked.getFirst()), "bfind.u32: a belongs to another kernel");
    }

    @Test
    void anUnfinishedChainIsNamed() {
        assertRefused(Ptx::wgmmaFence, "unfinished in the kernel bad: wgmma.fence");
        assertRefused(k -> k.ld().relaxed().gpu(), "ld.relaxed.gpu");
    }

    @Test
    void aTargetThatLacksAnInstructionIsRefused() {
        Kernel kernel = Ptx.kernel("fence", k -> k.wgmmaFence().emit());

        assertThat(kernel.target()).isEqualTo(Target.SM_90A);
        assertThatThrownBy(() -> kernel.ptx(Target.SM_100A))
                .hasMessage("fence cannot run on sm_100a: wgmma.fence.sync.aligned needs PTX ISA 8.0 and sm_90a");
    }

    @Test
    void aBitsResultKeepsTheTypeOfItsOperand() {
        Ptx.kernel("types", k -> {
            F32 other = k.shflSync().bfly().b32(k.f32(1), k.u32(1), k.u32(31), -1);
            S64 low = k.and().b64(k.s64(1), 0xff);
            assertThat(List.of(other.type(), low.type(), k.not().b32(1).type()))
                    .containsExactly(Type.F32, Type.S64, Type.B32);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            k.bfind().u32(k.f32(1))                  | no suitable method
            k.bfind().global().u32(k.u32(1))         | cannot find symbol
            k.ld().shared().u32(k.pointerParam())    | incompatible types
            k.cvta().global().u64(k.arrayParam(4, 4)) | no suitable method
            k.store(k.arrayParam(4, 4), k.u32(1))    | no suitable method
            k.cpAsync().ca().emit(k.pointerParam(), k.pointerParam(), 4) | incompatible types
            k.mad().lo().u32(k.u32(1), k.u32(1), k.u64(1)) | no suitable method
            k.popc().b32(k.u64(1))                   | no suitable method
            """)
    void aWrongTypeSpaceOrModifierDoesNotCompile(String call, String error) {
        assertThat(Javac.compile(List.of("Ptx.kernel(\"bad\", k -> " + call + ")"), Tools.scratch()))
                .first()
                .asString()
                .contains(error);
    }
}
