package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ptxsmith.bindings.JavaKernelsTest.assertRefused;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.LaunchBounds;
import org.ptxsmith.runtime.Parameter;
import org.ptxsmith.runtime.Parameter.Kind;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.Target;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.Vec;

/** Parameters, memory and the directives of a kernel's heading. */
class JavaDeclarationsTest {
    private static void assertAssembles(Kernel kernel) {
        assertThat(Nvcc.onPath().assemble(kernel.ptx(), "sm_90").succeeded().log())
                .isEmpty();
    }

    @Test
    void parametersAreListedAndDeclared() {
        Kernel kernel = Ptx.kernel("all", k -> {
            k.param("flag", Type.PRED);
            k.pointerParam();
            k.param(Type.F16);
            k.param(Type.B128);
            k.arrayParam("struct", 12, 4);
            k.prefetch().tensormap().emit(k.tensorMapParam("map"));
        });

        assertThat(kernel.parameters())
                .containsExactly(
                        new Parameter("flag", Kind.VALUE, Type.PRED, 1, 1, 0),
                        new Parameter("param1", Kind.POINTER, Type.U64, 8, 8, 8),
                        new Parameter("param2", Kind.VALUE, Type.F16, 2, 2, 16),
                        new Parameter("param3", Kind.VALUE, Type.B128, 16, 16, 32),
                        new Parameter("struct", Kind.BYTES, null, 12, 4, 48),
                        new Parameter("map", Kind.TENSOR_MAP, null, 128, 64, 64));
        assertThat(kernel.ptx()).contains(".param .align 64 .b8 map[128])", "cvta.param.u64");
        assertAssembles(kernel);
    }

    @Test
    void largeParametersRaiseTheVersion() {
        assertThat(Ptx.kernel("small", k -> k.arrayParam(4096, 4)).target()).isEqualTo(Target.SM_20);
        Kernel large = Ptx.kernel("large", k -> k.arrayParam(32764, 4));

        assertThat(large.ptx()).startsWith(".version 8.1\n.target sm_70\n");
        assertAssembles(large);
    }

    @Test
    void memoryIsDeclaredAndCounted() {
        Kernel kernel = Ptx.kernel("memory", k -> {
            U32 i = k.globalIndex();
            k.allocate(Space.SHARED, 1, 1);
            k.store(
                    k.sharedArray(Type.F64, 3),
                    k.load(k.constArray(new double[] {-2, 0, 0}).plus(i, 8), Type.F64));
            k.store(k.localArray(Type.U16, 4).plus(i, 2), k.load(k.constArray(new short[] {0x0201}), Type.U16));
            k.store(k.dynamicShared(100_000, 128).plus(i, 4), i);
        });

        assertThat(kernel.staticSharedBytes()).isEqualTo(16 + 24);
        assertThat(kernel.dynamicSharedBytes()).isEqualTo(100_000);
        assertThat(kernel.ptx())
                .contains("\n.extern .shared .align 128 .b8 dynamic_5[];\n", ".local .align 16 .b8 local_3[8];")
                .containsIgnoringWhitespaces(".const .align 16 .b8 const_4[2] = {1, 2};")
                .containsIgnoringWhitespaces("const_2[24] = {0, 0, 0, 0, 0, 0, 0, 192, 0,");
        assertAssembles(kernel);
    }

    @Test
    void directivesAreListedAndRaiseTheTarget() {
        Kernel plain = Ptx.kernel(
                "plain", k -> k.heading().maxThreads(256).minBlocksPerSm(2).maxRegisters(64));
        Kernel clustered = Ptx.kernel(
                "clustered", k -> k.heading().threads(16, 4, 2).cluster(2, 2, 1).explicitCluster());
        Kernel limited = Ptx.kernel("limited", k -> k.heading().maxClusterBlocks(4));

        assertThat(plain.bounds()).isEqualTo(new LaunchBounds(new Grid.Dim(256, 1, 1), null, 2, 64, null, false, 0));
        assertThat(plain.ptx()).contains("sm_20\n", ")\n.maxntid 256, 1, 1\n.minnctapersm 2\n.maxnreg 64\n{");
        assertThat(clustered.bounds())
                .isEqualTo(new LaunchBounds(null, new Grid.Dim(16, 4, 2), 0, 0, new Grid.Dim(2, 2, 1), true, 0));
        assertThat(clustered.ptx())
                .startsWith(".version 7.8\n.target sm_90\n")
                .contains(".reqntid 16, 4, 2\n.reqnctapercluster 2, 2, 1\n.explicitcluster\n");
        assertThat(limited.bounds().maxClusterBlocks()).isEqualTo(4);
        assertThatThrownBy(() -> limited.isaVersion(Target.SM_89))
                .hasMessage("limited cannot run on sm_89: .maxclusterrank needs PTX ISA 7.8 and sm_90 or later");
        Stream.of(plain, clustered, limited).forEach(JavaDeclarationsTest::assertAssembles);
    }

    @Test
    void whatCannotBeLaunchedIsRefused() {
        assertRefused(
                k -> k.heading().threads(64, 32, 1),
                "the product of the sides of .reqntid must be 1 to 1024, not 2048");
        assertRefused(k -> k.heading().maxThreads(0), ".maxntid must be 1 to 1024, not 0");
        assertRefused(k -> k.heading().maxThreads(32).threads(32), "cannot have both .maxntid and .reqntid");
        assertRefused(k -> k.heading().cluster(2).maxClusterBlocks(2), "cannot have both .reqnctapercluster and");
        assertRefused(k -> k.heading().maxRegisters(32).maxRegisters(64), ".maxnreg has been given already");
        assertRefused(k -> k.heading().minBlocksPerSm(2), ".minnctapersm needs .maxntid or .reqntid");
        assertRefused(k -> k.sharedArray(Type.U32, 12 * 1024 + 1), "a kernel can have 49152; dynamicShared gives more");
        assertRefused(k -> k.constArray(new long[8193]), "the const variables would have 65544 bytes");
        assertRefused(k -> k.arrayParam(32765, 1), "the parameters would have 32765 bytes");
        assertRefused(k -> k.localArray(Type.U8, 0), "cannot allocate 0 bytes");
        assertRefused(k -> k.dynamicShared(0, 24), "an alignment is a power of two, not 24");
        assertRefused(k -> Stream.of(1, 2).forEach(i -> k.dynamicShared(i, 16)), "one piece of dynamic shared memory");
        assertRefused(k -> k.pointerParam("two words"), "cannot be the name of a parameter; use ASCII letters");
        assertThatThrownBy(() -> Ptx.kernel("A7", _ -> {}))
                .hasMessage("\"A7\" cannot be the name of a kernel; the assembler reserves it");
        assertRefused(k -> Stream.of("x", "x").forEach(k::pointerParam), "the name x is taken already");
        assertRefused(k -> Vec.of(k.u32(1), k.u64(1)), "a vector cannot hold both a u32 and a u64");
    }

    @Test
    void aFinishedKernelTakesNothingMore() {
        List<Ptx> leaked = new ArrayList<>();
        Ptx.kernel("done", leaked::add);
        List<Consumer<Ptx>> additions = List.of(
                Ptx::globalIndex,
                Ptx::pointerParam,
                Ptx::label,
                Ptx::membar,
                k -> k.sampler("s"),
                k -> k.heading().threads(1));

        for (Consumer<Ptx> addition : additions) {
            assertThatThrownBy(() -> addition.accept(leaked.getFirst())).hasMessageContaining("has been built");
        }
    }
}
