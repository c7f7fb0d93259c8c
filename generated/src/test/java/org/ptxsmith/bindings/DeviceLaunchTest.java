package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.DeviceModule;
import org.ptxsmith.runtime.DeviceStream;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Grid.Dim;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Launch;
import org.ptxsmith.runtime.PtxCode;
import org.ptxsmith.runtime.PtxFunction;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.TensorMap;
import org.ptxsmith.runtime.TensorMap.Element;
import org.ptxsmith.runtime.Type;

/** What reaches the driver in a launch, and what is refused before. */
class DeviceLaunchTest extends OnRecorder {
    private static final Kernel EMPTY = Ptx.kernel("empty", _ -> {});

    private String lastLaunch() {
        return recorder.lines("launch").getLast();
    }

    private String passed(Type<?> type, Object argument) {
        device.launch(Ptx.kernel("one", k -> k.param(type)), ONE, argument);
        return lastLaunch().substring(lastLaunch().indexOf(':') + 2);
    }

    private static void assertRefused(String message, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
    }

    @Test
    void theGridAndTheArgumentsArrive() {
        DeviceBuffer buffer = device.allocate(64).slice(8, 8);
        Launch launch = device.load(STORE).prepare(Grid.of(Dim.of(2, 3, 4), Dim.of(5, 6, 7)), buffer, -2);
        launch.run();
        launch.set(1, 3).run(device.stream());
        device.launch(STORE, Grid.covering(0, 32), null, 0);

        String address = String.format(Locale.ROOT, "%016x", buffer.address());
        assertThat(recorder.lines("launch"))
                .containsExactly(
                        "launch store grid 2,3,4 block 5,6,7 shared 0: " + address + " fffffffe",
                        "launch store grid 2,3,4 block 5,6,7 shared 0 on a stream: " + address + " 00000003");
    }

    @Test
    void anArgumentKeepsItsValue() {
        assertThat(passed(Type.U8, 255)).isEqualTo("ff");
        assertThat(passed(Type.S16, -3)).isEqualTo("fffd");
        assertThat(passed(Type.U32, -1)).isEqualTo("ffffffff");
        assertThat(passed(Type.U32, 0x80000000L)).isEqualTo("80000000");
        assertThat(passed(Type.S64, -1)).isEqualTo("ffffffffffffffff");
        assertThat(passed(Type.F32, 1f)).isEqualTo("3f800000");
        assertThat(passed(Type.F64, 1f)).isEqualTo("3ff0000000000000");
        assertThat(passed(Type.B64, 2.0)).isEqualTo("4000000000000000");
        assertThat(passed(Type.F16, Float.floatToFloat16(1))).isEqualTo("3c00");
        assertThat(passed(Type.PRED, true)).isEqualTo("01");
        assertThat(passed(Type.B128, Arrays.copyOf(new byte[] {1, 2}, 16))).isEqualTo("0".repeat(28) + "0201");
    }

    @Test
    void anArgumentThatWouldChangeIsRefused() {
        assertRefused("integer 256", () -> passed(Type.U8, 256));
        assertRefused("integer 2147483648", () -> passed(Type.S32, 0x80000000L));
        assertRefused("integer -1", () -> passed(Type.U64, -1));
        assertRefused("integer 1", () -> passed(Type.F32, 1));
        assertRefused("double 0.1", () -> passed(Type.F32, 0.1));
        assertRefused("float 1.0", () -> passed(Type.S32, 1f));
        assertRefused("float 1.0", () -> passed(Type.F16, 1f));
        assertRefused("integer 1", () -> passed(Type.F16, 1));
        assertRefused("a buffer of 4 bytes", () -> passed(Type.U32, device.allocate(4)));
        assertRefused("not 3 bytes", () -> passed(Type.B128, new byte[3]));
        assertRefused("""
                store takes 2 arguments, not 1
                  parameter 0 of store (param0, a pointer) takes a DeviceBuffer or null
                  parameter 1 of store (param1, s32) takes an integer that fits it""", () -> device.launch(STORE, ONE, 1));
        assertRefused(
                "parameter 0 of store (param0, a pointer) takes a DeviceBuffer or null, not the host's memory;",
                () -> device.launch(STORE, ONE, new float[1], 1));
        assertRefused("device.copyOf", () -> device.launch(STORE, ONE, new byte[8], 1));
        assertRefused("not a float[]", () -> passed(Type.F32, new float[1]));
        assertRefused(
                "takes a DeviceBuffer",
                () -> device.load(STORE).prepare(ONE, null, 1).set(0, 5L));
        assertThat(recorder.lines("launch")).isEmpty();
    }

    @Test
    void sharedMemoryAbove48KbIsAskedForAndNeverTakenBack() {
        DeviceModule module = device.load(Ptx.kernel("tiles", k -> k.dynamicShared(100_000, 16)));
        Launch large = module.prepare(ONE.withSharedBytes(200_000));
        module.launch(ONE);
        large.run();
        // With the static memory, this is over the limit too.
        device.launch(EMPTY, ONE.withSharedBytes(48 << 10));

        assertThat(recorder.lines("launch"))
                .map(line -> line.replaceAll(".* ", ""))
                .containsExactly("100000:", "200000:", "49152:");
        assertRefused("needs 100000 bytes", () -> module.launch(ONE.withSharedBytes(16)));
        assertFails(Reason.UNSUPPORTED, () -> module.launch(ONE.withSharedBytes(227 << 10)))
                .hasMessageContaining("at most 231424 bytes");
    }

    @Test
    void clustersComeFromTheGridOrTheKernel() {
        Grid grid = Grid.of(Dim.of(8, 4, 2), Dim.of(32, 2));
        device.stream().launch(EMPTY, grid.withCluster(Dim.of(4, 2, 2)).withSharedBytes(64));
        device.launch(Ptx.kernel("pairs", k -> k.heading().cluster(2)), grid);

        assertThat(recorder.lines("launch"))
                .containsExactly(
                        "launch empty grid 8,4,2 block 32,2,1 shared 64 on a stream cluster 4,2,2:",
                        "launch pairs grid 8,4,2 block 32,2,1 shared 0 cluster 2,1,1:");
        open(89, 13000);
        assertFails(Reason.UNSUPPORTED, () -> device.launch(EMPTY, grid.withCluster(Dim.of(2))))
                .hasMessage("Recorder 0 is sm_89, and clusters need sm_90");
    }

    private void launch(Consumer<Ptx> heading, Grid grid) {
        device.launch(Ptx.kernel("bounded", heading), grid);
    }

    @Test
    void aGridIsHeldToTheKernelsBoundsAndTheDevicesLimits() {
        Grid clustered = Grid.of(4, 64).withCluster(Dim.of(4));
        assertRefused("at most 32 threads", () -> launch(k -> k.heading().maxThreads(32), clustered));
        assertRefused("blocks of 128 x 1 x 1", () -> launch(k -> k.heading().threads(128), clustered));
        assertRefused("clusters of 2 x 1 x 1", () -> launch(k -> k.heading().cluster(2), clustered));
        assertRefused("cannot be split", () -> launch(k -> k.heading().cluster(2), ONE));
        assertRefused("with clusters", () -> launch(k -> k.heading().explicitCluster(), ONE));
        assertRefused("at most 2 blocks", () -> launch(k -> k.heading().maxClusterBlocks(2), clustered));
        assertRefused("1 to 1024 threads", () -> Grid.of(1, 1025));
        assertRefused("at most 16 blocks", () -> Grid.of(17, 1).withCluster(Dim.of(17)));
        assertRefused("65535", () -> Grid.of(Dim.of(1, 65536), Dim.of(1)));
        assertFails(Reason.UNSUPPORTED, () -> device.launch(EMPTY, Grid.of(1, 1024)))
                .hasMessageContaining("at most 768 threads");
        assertFails(Reason.UNSUPPORTED, () -> device.launch(EMPTY, clustered.withSharedBytes(220_000)))
                .hasMessageContaining("CUDA_ERROR_INVALID_CLUSTER_SIZE");
    }

    @Test
    void aTensorMapIsEncodedIntoItsParameter() {
        Kernel kernel = Ptx.kernel("tma", k -> {
            k.param(Type.U8);
            k.tensorMapParam();
        });
        DeviceBuffer buffer = device.allocate(128 * 32 * 2);
        TensorMap matrix = TensorMap.of(buffer, Element.BFLOAT16, 128, 32);
        device.launch(
                kernel,
                ONE,
                1,
                matrix.withBox(64, 8)
                        .withSwizzle(TensorMap.Swizzle.BYTES_128)
                        .withPromotion(TensorMap.Promotion.BYTES_128)
                        .withNanFill());
        byte[] encoded = TensorMap.of(buffer, Element.UINT8, 16, 8, 4)
                .withPiece(new TensorMap.Im2col(List.of(-1), List.of(2), 16, 5))
                .withSteps(1, 2, 1)
                .encode();

        assertThat(recorder.lines("encode"))
                .containsExactly(
                        "encode box 64 8 sizes 128 32 strides 256 steps 1 1"
                                + " type 9 interleave 0 swizzle 3 promotion 2 fill 1",
                        "encode 16 channels 5 pixels lower -1 upper 2 sizes 16 8 4 strides 16 128 steps 1 2 1"
                                + " type 0 interleave 0 swizzle 0 promotion 0 fill 0");
        assertThat(lastLaunch()).contains(": 01 7f7e7d").endsWith("020100");
        assertThat(encoded).hasSize(128).endsWith(127);
        assertRefused("does not fit", () -> matrix.withStrides(272).encode());
        assertRefused("multiples of 16", () -> matrix.withStrides(8).encode());
        assertRefused("has 2 box sizes", () -> matrix.withBox(8));
        assertRefused("multiple of 16 bytes, not 8", () -> matrix.withBox(4, 4).encode());
        assertRefused(
                "rows of 256",
                () -> matrix.withSwizzle(TensorMap.Swizzle.BYTES_128).encode());
    }

    @Test
    void aTensorMapThatTheDriverWouldMisreadOrRefuseNamesItsRule() {
        TensorMap cube = TensorMap.of(device.allocate(4096), Element.UINT8, 32, 4, 4);
        TensorMap interleaved = cube.withInterleave(TensorMap.Interleave.BYTES_32);
        TensorMap flat = TensorMap.of(cube.buffer(), Element.UINT8, 32, 4);

        assertRefused("its first step is 1", () -> cube.withSteps(2, 1, 1).encode());
        assertRefused("of UINT8 cannot fill with NaN", () -> cube.withNanFill().encode());
        assertRefused("has a swizzle of 32 bytes", interleaved::encode);
        assertRefused("multiples of 32", () -> interleaved.withStrides(48, 192).encode());
        assertRefused("at least 3 dimensions", flat.withInterleave(TensorMap.Interleave.BYTES_16)::encode);
        assertRefused(
                "starts at a multiple of 32",
                TensorMap.of(cube.buffer().slice(16, 64), Element.U4_ALIGN16B, 128)::encode);
        interleaved.withSwizzle(TensorMap.Swizzle.BYTES_32).withSteps(2, 1, 1).encode();
        assertThat(recorder.lines("encode")).singleElement().asString().contains("steps 2 1 1 type 0 interleave 2");
    }

    @Test
    void textIsLoadedWithItsSignaturesAndVariables() {
        DeviceModule module = device.load(PtxCode.of("""
                .global .align 4 .b8 table[12];
                // .entry commented(.param .u32 x)
                .visible .entry first(.param .u64 .ptr .align 1 p, .param .f32 x, .param .align 2 .b8 s[2]) { ret; }
                .visible .entry second() { ret; }
                """));
        module.launch("first", ONE, null, 2f, new byte[] {1, 2});
        module.variable("table").copyFrom(new int[] {1, 2, 3});

        assertThat(module.entries()).containsExactly("first", "second");
        assertThat(lastLaunch()).endsWith(": 0000000000000000 40000000 0201");
        assertThat(module.variable("table").byteSize()).isEqualTo(12);
        assertRefused("takes a float", () -> module.launch("first", ONE, null, 2, new byte[2]));
        assertRefused("name one of", () -> module.launch(ONE));
        assertRefused("no kernel third", () -> module.launch("third", ONE));
        assertRefused("no variable chair", () -> module.variable("chair"));
    }

    @Test
    void machineCodeForAnotherGpuGivesWayToItsPtx() {
        device.load(PtxCode.of(EMPTY.ptx(), new byte[] {0x7f, 'E', 'L', 'F'}, ""))
                .launch(ONE);

        assertThat(recorder.lines("load")).containsExactly("load a cubin", "load .version 2.3");
    }

    @Test
    void aModuleThatDoesNotCompileGivesTheLog() {
        assertFails(Reason.COMPILATION, () -> device.load(PtxCode.of(".version 8.0\n  bogus %r1;\n")))
                .hasMessage("""
                        cannot load a module: recorded (CUDA_ERROR_INVALID_PTX)
                        ptxas application ptx input, line 2; error   : Not a name of any known instruction
                        line 2 is: bogus %r1;""");
        assertFails(Reason.OLD_DRIVER, () -> device.load(PtxCode.of(".version 99.0")));
    }

    @Test
    void aFaultIsThrownByEachLaterCallButNotByClosing() {
        DeviceBuffer buffer = device.allocate(4);
        device.launch(Ptx.kernel("faulty", _ -> {}), ONE);

        assertFails(Reason.FAULT, buffer::toInts)
                .hasMessageStartingWith("a kernel failed")
                .hasMessageContaining("CUDA_ERROR_ILLEGAL_ADDRESS");
        assertFails(Reason.FAULT, () -> device.allocate(4));
        buffer.close();
    }

    @Test
    void aFaultThatNothingWaitedForIsThrownByClosing() {
        device.launch(Ptx.kernel("faulty", _ -> {}), ONE);

        assertFails(Reason.FAULT, device::close);
    }

    @Test
    void kernelsAreLoadedOnceAndUnloadedWhenManyOthersFollow() {
        Kernel withState = Ptx.kernel("counter", k -> k.allocate(Space.GLOBAL, 4, 4));
        device.launch(withState, ONE);
        for (int i = 0; i < 300; i++) {
            device.launch(EMPTY, ONE);
            device.launch(Ptx.kernel("once", _ -> {}), ONE);
        }
        device.launch(withState, ONE);

        assertThat(recorder.lines("load")).hasSize(302);
        assertThat(recorder.leaks()).as("128 modules and a context").isEqualTo(129);
    }

    @Test
    void mapChecksItsArraysAndFreesItsBuffers() {
        PtxFunction narrow =
                Ptx.function(Type.F32, Type.F16, (k, x) -> k.cvt().rn().f16().f32(x));

        assertThat(device.map(narrow, short[].class, new float[129])).hasSize(129);
        assertThat(lastLaunch())
                .startsWith("launch map grid 2,1,1 block 128,1,1")
                .endsWith(" 00000081");
        assertThat(recorder.leaks()).as("a module and a context").isEqualTo(2);
        assertRefused("write map(function, short[].class, ...)", () -> device.map(narrow, new float[1]));
        assertRefused("takes float[], not int[]", () -> device.map(narrow, short[].class, new int[1]));
        PtxFunction sum =
                Ptx.function(Type.U32, Type.U32, Type.U32, (k, a, b) -> k.add().u32(a, b));
        assertRefused("1 arrays were given", () -> device.map(sum, new int[1]));
        assertRefused("has the length 2", () -> device.map(sum, new int[1], new int[2]));
    }

    @Test
    void aPreparedLaunchAllocatesNothing() {
        DeviceStream stream = device.stream();
        DeviceModule module = device.load(STORE);
        Launch plain = module.prepare(ONE, device.allocate(4), 0);
        Launch clustered = module.prepare(ONE.withCluster(Dim.of(1)), device.allocate(4), 0);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // Linking and compiling allocate, so the first rounds do.
        for (int round = 0; round < 200 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 1000; i++) {
                plain.set(1, i).run();
                clustered.run(stream);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }
}
