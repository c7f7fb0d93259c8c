package org.ptxsmith.gputests;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.DeviceEvent;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.DeviceModule;
import org.ptxsmith.runtime.DeviceStream;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Launch;
import org.ptxsmith.runtime.Nvrtc;
import org.ptxsmith.runtime.PinnedMemory;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.PtxCode;
import org.ptxsmith.runtime.PtxFunction;
import org.ptxsmith.runtime.Shared;
import org.ptxsmith.runtime.Target;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;

/** What the {@link Device} interface promises, with kernels that really run. */
record DeviceChecks(Device device, Report report) {
    private static final String SECTION = "Device";
    private static final int COUNT = 256;
    private static final Grid GRID = Grid.covering(COUNT, 64);

    /** More than the default, and no more than any GPU since sm_70 has. */
    private static final int SHARED_BYTES = 60 << 10;

    private static final Kernel ADD = Ptx.kernel("add", k -> {
        Ptr<Global> mine = k.pointerParam().plus(k.globalIndex(), 4);
        k.store(mine, k.add().u32(k.load(mine, Type.U32), k.param(Type.U32)));
    });
    private static final Kernel REVERSE = Ptx.kernel("reverse", k -> {
        Ptr<Shared> last = k.dynamicShared(SHARED_BYTES, 4).plus(SHARED_BYTES - 4 * COUNT);
        U32 index = k.globalIndex();
        k.store(last.plus(index, 4), index);
        k.barrier().sync().emit(k.u32(0));
        U32 opposite = k.sub().u32(k.u32(COUNT - 1), index);
        k.store(k.pointerParam().plus(index, 4), k.load(last.plus(opposite, 4), Type.U32));
    });
    private static final Kernel RANK =
            Ptx.kernel("rank", k -> k.store(k.pointerParam().plus(k.globalIndex(), 4), k.getSregClusterCtarank()));

    static final List<Kernel> KERNELS = List.of(ADD, REVERSE, RANK);

    void run() {
        report.checkKernels(SECTION, "map", this::map);
        report.checkKernels(SECTION, "a prepared launch", () -> prepared(Runnable::run));
        report.checkKernels(SECTION, "streams, events and pinned memory", this::streams);
        report.checkKernels(SECTION, "virtual threads", this::virtualThreads);
        report.checkKernels(
                SECTION,
                "shared memory above 48 KB",
                () -> expect(launched(REVERSE, Grid.of(1, COUNT)), i -> COUNT - 1 - i));
        report.checkKernels(
                SECTION, "out of memory", () -> fails(Reason.OUT_OF_MEMORY, "", () -> device.allocate(1L << 46)));
        if (device.target().filter(RANK::runsOn).isPresent()) {
            report.checkKernels(
                    SECTION,
                    "clusters",
                    () -> expect(launched(RANK, GRID.withCluster(Grid.Dim.of(2))), i -> i / 64 % 2));
        } else {
            report.skip(SECTION, "clusters", "the device has no");
        }
        device.target().ifPresentOrElse(this::withText, () -> report.skip(SECTION, "text", "the device loads no PTX"));
    }

    private void withText(Target target) {
        PtxCode wrong = PtxCode.of(ADD.ptx(target).replace("ret;", "bogus;"));
        report.checkKernels(SECTION, "the JIT log", () -> fails(Reason.COMPILATION, "bogus", () -> device.load(wrong)));
        report.checkKernels(SECTION, "under another library's context", () -> prepared(ForeignContext::around));
        try {
            Nvrtc.version();
            report.checkKernels(SECTION, "NVRTC", () -> nvrtc(target));
        } catch (DeviceException _) {
            report.skip(SECTION, "NVRTC", "not installed");
        }
    }

    /** A GPU does no more work after this one. */
    void fault() {
        report.checkKernels(
                SECTION,
                "a fault",
                () -> fails(Reason.FAULT, "", () -> {
                    device.launch(ADD, GRID, null, 1);
                    device.synchronize();
                }));
    }

    private static Optional<String> expect(int[] actual, IntUnaryOperator atIndex) {
        return Arrays.equals(actual, IntStream.range(0, COUNT).map(atIndex).toArray())
                ? Optional.empty()
                : Optional.of("wrong results: " + Arrays.toString(actual));
    }

    private static Optional<String> fails(Reason reason, String words, Runnable call) {
        try {
            call.run();
            return Optional.of("nothing was thrown");
        } catch (DeviceException failure) {
            return failure.reason() == reason
                            && String.valueOf(failure.getMessage()).contains(words)
                    ? Optional.empty()
                    : Optional.of(failure.reason() + ": " + failure.getMessage());
        }
    }

    private int[] launched(Kernel kernel, Grid grid) {
        try (DeviceBuffer results = device.allocate(4 * COUNT)) {
            device.launch(kernel, grid, results);
            return results.toInts();
        }
    }

    private Optional<String> map() {
        PtxFunction highest =
                Ptx.function(Type.U32, Type.U32, (k, x) -> k.bfind().u32(x));
        return expect(
                device.map(highest, IntStream.range(0, COUNT).toArray()), i -> 31 - Integer.numberOfLeadingZeros(i));
    }

    private Optional<String> prepared(Consumer<Runnable> setting) {
        try (DeviceModule module = device.load(ADD);
                DeviceBuffer sums = device.allocate(4 * COUNT)) {
            Launch launch = module.prepare(GRID, sums, 0);
            launch.run();
            setting.accept(() -> IntStream.rangeClosed(1, 100)
                    .forEach(term -> launch.set(1, term).run()));
            return expect(sums.toInts(), _ -> 5050);
        }
    }

    private Optional<String> streams() {
        try (PinnedMemory pinned = device.allocatePinned(4 * COUNT);
                DeviceBuffer first = device.allocate(4 * COUNT);
                DeviceBuffer second = device.allocate(4 * COUNT);
                DeviceStream producer = device.stream();
                DeviceStream consumer = device.stream();
                DeviceEvent start = producer.record()) {
            MemorySegment host = pinned.segment();
            host.copyFrom(MemorySegment.ofArray(IntStream.range(0, COUNT).toArray()));
            producer.copy(host, first);
            producer.launch(ADD, GRID, first, 7);
            try (DeviceEvent done = producer.record()) {
                consumer.await(done);
                consumer.copy(first, second);
                consumer.copy(second, host);
                consumer.synchronize();
                return done.hasHappened() && !done.since(start).isNegative()
                        ? expect(host.toArray(JAVA_INT), i -> i + 7)
                        : Optional.of("the events are out of order");
            }
        }
    }

    private Optional<String> virtualThreads() throws Exception {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<Integer>> sums = IntStream.range(0, COUNT)
                    .mapToObj(term -> threads.submit(() -> {
                        try (DeviceBuffer buffer = device.copyOf(new int[] {term})) {
                            Thread.sleep(1);
                            device.launch(ADD, Grid.of(1, 1), buffer, term);
                            return buffer.toInts()[0];
                        }
                    }))
                    .toList();
            int[] results = new int[COUNT];
            for (int i = 0; i < COUNT; i++) {
                results[i] = sums.get(i).get();
            }
            return expect(results, i -> 2 * i);
        }
    }

    private Optional<String> nvrtc(Target target) {
        String source = """
                #include <ptxsmith/popc.cuh>
                __constant__ int offset;
                extern "C" __global__ void count(int* out) { out[threadIdx.x] = ptxsmith::popc(threadIdx.x) + offset; }
                """;
        try (DeviceModule module = device.load(Nvrtc.compile(source, target));
                DeviceBuffer results = device.allocate(4 * COUNT)) {
            module.variable("offset").copyFrom(new int[] {10});
            module.launch(Grid.of(1, COUNT), results);
            return expect(results.toInts(), i -> Integer.bitCount(i) + 10);
        }
    }
}
