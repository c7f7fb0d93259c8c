package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ptxsmith.runtime.Kernel;

/** Sinks, variables and legacy reads in Java, in the ways that the plainest examples do not show. */
class JavaOperandsTest {
    private static String kernel(String code) {
        return "Ptx.kernel(\"operands\", k -> {\n" + code + "})";
    }

    private static List<String> instructions(Kernel kernel) {
        return PtxText.instructions(kernel.ptx()).stream()
                .map(line -> line.replaceAll("%[a-z]+\\d+", "%"))
                .toList();
    }

    @Test
    void writesSinks() {
        List<Kernel> kernels = Javac.kernels(List.of(
                kernel("""
                        var memory = k.pointerParam();
                        k.mbarrierArrive().release().cluster().sinkState().b64(k.pointerParam(Space.GENERIC));
                        k.store(memory, k.electSync().sinkD().emit(-1).p());
                        var four = k.ld().v4().sinkD(0, 2).u64(memory);
                        k.st().v4().u64(memory, Vec.of(four.get(1), k.sink(Type.U64), four.get(2), four.get(3)));
                        """),
                kernel("k.mbarrierArrive().b64(k.allocate(Space.SHARED, 8, 8));"),
                kernel("k.mbarrierArrive().sinkState().b64(k.allocate(Space.SHARED, 8, 8));")));
        assertThat(instructions(kernels.getFirst()))
                .contains(
                        "mbarrier.arrive.release.cluster.b64 _,[%]",
                        "elect.sync _|%,-1", "ld.global.v4.u64 {_,%,_,%},[%]", "st.global.v4.u64 [%],{%,_,_,%}");
        assertThat(kernels.get(1).ptx()).startsWith(".version 7.0");
        assertThat(kernels.get(2).ptx()).startsWith(".version 7.1");
        Nvcc.onPath().assemble(kernels.getFirst().ptx(), "sm_100").succeeded();
    }

    @Test
    void namesVariables() {
        Kernel kernel = Javac.kernels(List.of(kernel("""
                        var struct = k.arrayParam(24, 8);
                        var out = k.pointerParam();
                        var tile = k.allocate(Space.SHARED, 64, 8);
                        k.store(out, k.cvta().u64(struct.plus(8)));
                        k.store(out, k.mapa().u32(tile.plus(16), 1));
                        k.store(out, k.mov().u64(k.allocate(Space.CONST, 4, 4)));
                        k.store(out, k.tex()._1d().v4().f32().f32(k.texture("image"), k.sampler("smooth"), Vec.of(k.f32(0))));
                        k.store(out, k.getSregTidXU16());
                        k.store(out, k.sin().f32(1f));
                        """))).getFirst();
        assertThat(kernel.ptx()).contains(".target sm_90, texmode_independent\n", ".global .samplerref smooth;\n");
        assertThat(instructions(kernel))
                .contains(
                        "cvta.param.u64 %,param0+8",
                        "mapa.shared::cluster.u32 %,shared_0+16,1",
                        "mov.u64 %,const_1",
                        "tex.1d.v4.f32.f32 {%,%,%,%},[image,smooth,{%}]",
                        "mov.u16 %,%tid.x",
                        "sin.approx.f32 %,0f3F800000");
        Nvcc.onPath().assemble(kernel.ptx(), "sm_90").succeeded();
    }

    @Test
    void refusesTheRest() {
        List<String[]> cases = """
                k.ld().v4().sinkD(0).u32(k.pointerParam())                            | d takes no sink with these modifiers
                k.ld().v4().sinkD(4).u64(k.pointerParam())                            | among its elements 0 to 3, not [4]
                k.mov().unpack2().sinkD(0, 1).b64(k.u64(1))                           | d needs one element that is no sink
                k.st().v2().u32(k.pointerParam(), Vec.of(k.u32(1), k.sink(Type.U32))) | b takes no sink
                k.setp().eq().withPred().sinkP().sinkQ().u32(k.u32(1), 2)             | only one of the results
                k.setp().eq().sinkQ().u32(k.u32(1), 2)                                | there is no result q
                k.popc().b32(k.atom().add().sinkD().u32(k.pointerParam(), 1))         | popc.b32: a is a sink
                k.cvta().u64(k.pointerParam())                                        | avar must be a variable or a parameter
                k.ld().v8().u32(k.allocate(Space.SHARED, 32, 32))                     | ld with .v8
                k.texture("twice"); k.surface("twice")                                | twice is taken already
                k.texture("$label0")                                                  | cannot be the name of a .texref variable
                k.texture("operands")                                                 | operands is taken already, by the kernel itself
                k.atom().cas().b32(k.pointerParam(), k.u32(4))                        | modifiers; it takes (a, b, c)
                k.setp().lt().and().u32(k.u32(1), 2)                                  | modifiers; it takes (a, b, c)
                k.bar().arrive().emit(1)                                              | modifiers; it takes (a, b)
                k.div().f32(k.f32(1), 2f)                                             | div needs one of .approx .full .rn
                k.sqrt().f32(2f)                                                      | sqrt needs
                """.lines().map(line -> line.split(" +\\| ", -1)).toList();
        assertThat(Javac.kernels(cases.stream()
                        .map(one -> refusal(kernel(one[0] + ";"), one[1]))
                        .toList()))
                .hasSameSizeAs(cases);
    }

    /** A kernel that checks, while it is built, that another is refused. So one run of the compiler does for many. */
    static String refusal(String kernel, String message) {
        return """
                Ptx.kernel("check", check -> org.assertj.core.api.Assertions.assertThatThrownBy(() -> %s)
                        .isInstanceOf(IllegalArgumentException.class).hasMessageContaining("%s"))""".formatted(kernel, message);
    }
}
