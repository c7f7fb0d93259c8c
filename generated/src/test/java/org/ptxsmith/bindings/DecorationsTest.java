package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;

/** Selectors and signs, which the plainest examples do not show. */
class DecorationsTest {
    private static final List<String> VIDEO = List.of(
            "vadd.u32.u32.u32 %,%.b1,%.h0",
            "vadd.u32.u32.u32 %.h1,%,%.b3,%", "vadd4.u32.u32.u32 %.b31,%.b0123,%,%", "vmad.s32.u32.u32 %,-%.h1,%,%");

    @Test
    void cppWritesSelectorsAndSigns() {
        String source = CppCallsTest.PRELUDE + CppCallsTest.kernel("k", """
                pu[0] = ptx::vadd<dot::u32>(ptx::bytes<1>(u), ptx::halves<0>(u));
                pu[1] = ptx::vadd<dot::u32>(ptx::halves<1>(), u, ptx::bytes<3>(u), u);
                pu[2] = ptx::vadd4<dot::u32>(ptx::bytes<3, 1>(), ptx::bytes<0, 1, 2, 3>(u), u, u);
                pu[3] = ptx::vmad<dot::s32>(ptx::negated(ptx::halves<1>(u)), u, i)
                """);

        assertThat(PtxText.inlined(Nvcc.onPath().build(source, "sm_90", CudaCompiler.HEADERS)))
                .map(PtxText::outline)
                .isEqualTo(VIDEO);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ptx::vadd<dot::u32>(ptx::bytes<4>(u), u)            | its selectors are .b0 to .b3
            ptx::vadd<dot::u32>(ptx::negated(u), u)             | vadd: a must be
            ptx::vadd4<dot::u32>(ptx::bytes<1, 3>(), u, u, u)   | vadd4: the selector of d must be
            ptx::popc(ptx::bytes<0>(u))                         | popc: a must be
            """)
    void cppRefusesOthers(String call, String message) {
        assertThat(Nvcc.onPath()
                        .object(CppCallsTest.PRELUDE + CppCallsTest.kernel("k", call), CudaCompiler.HEADERS)
                        .log())
                .contains(message);
    }

    @Test
    void javaWritesSelectorsAndSigns() {
        Kernel kernel = Ptx.kernel("video", k -> {
            U32 u = k.param(Type.U32);
            k.vadd().u32().u32().u32(k.bytes(u, 1), k.halves(u, 0));
            k.vadd().u32().u32().intoHalves(1).u32(u, k.bytes(u, 3), u);
            k.vadd4().intoBytes(3, 1).u32().u32().u32(k.bytes(u, 0, 1, 2, 3), u, u);
            k.vmad().s32().u32().u32(k.negated(k.halves(u, 1)), u, u.as(Type.S32));
        });

        assertThat(PtxText.instructions(kernel.ptx())).map(PtxText::outline).containsSequence(VIDEO);
        assertThatThrownBy(() -> Ptx.kernel("bad", k -> k.popc().b32(k.bytes(k.u32(1), 0))))
                .hasMessage("popc.b32: a cannot be written a.b0");
        assertThatThrownBy(() -> Ptx.kernel("bad", k -> k.vadd().u32().u32().u32(k.u32(1), k.u32(1), k.u32(1))))
                .hasMessageContaining("d needs a selector");
    }
}
