package org.ptxsmith.gputests.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.DeviceModule;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Pred;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Reg;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;

/** A kernel whose threads write values, with what plain Java says that each should be. */
public record Check(String name, Kernel kernel, Grid grid, List<IntToLongFunction> expected) {
    static final long CONSTANT = 0x0123_4567_89ab_cdefL;

    private static final int SCRATCH_BYTES = 1 << 16;

    /** What the code of a check has at hand. */
    public static final class Probe {
        /** The thread's number in the grid, where x counts fastest. */
        public final U32 index;

        /** Global memory that starts as zeros. */
        public final Ptr<Global> scratch;

        /** Global memory that holds {@link #CONSTANT}, and that nothing writes. */
        public final Ptr<Global> constant;

        private final Ptx k;
        private final Ptr<Global> results;
        private final int threads;
        private final List<IntToLongFunction> expected;

        private Probe(Ptx k, Grid grid, List<IntToLongFunction> expected) {
            this.k = k;
            this.expected = expected;
            this.threads = threads(grid);
            U32 block = linear(k.getSregCtaidX(), k.getSregCtaidY(), k.getSregCtaidZ(), grid.blocks());
            U32 thread = linear(k.getSregTidX(), k.getSregTidY(), k.getSregTidZ(), grid.threads());
            this.index = k.mad().lo().u32(block, k.u32((int) grid.threads().count()), thread);
            this.results = k.pointerParam().plus(index, Long.BYTES);
            this.scratch = k.pointerParam();
            this.constant = k.pointerParam();
        }

        private U32 linear(U32 x, U32 y, U32 z, Grid.Dim size) {
            return k.mad().lo().u32(k.mad().lo().u32(z, k.u32(size.y()), y), k.u32(size.x()), x);
        }

        /** Notes what the value is in each thread. That is 0 for a thread that does not come here. */
        public void expect(Reg value, IntToLongFunction ofThread) {
            k.store(results.plus(expected.size() * threads * Long.BYTES), value);
            long mask = -1L >>> -value.type().bits();
            expected.add(thread -> ofThread.applyAsLong(thread) & mask);
        }

        /** The bits of its index that the mask has. */
        public U32 bits(int mask) {
            return k.and().b32(index, mask).as(Type.U32);
        }

        /** Whether any of them is set. */
        public Pred has(int mask) {
            return k.setp().ne().u32(bits(mask), 0);
        }

        public Pred below(int limit) {
            return k.setp().lt().u32(index, limit);
        }
    }

    public static Check of(String name, Grid grid, BiConsumer<Ptx, Probe> code) {
        List<IntToLongFunction> expected = new ArrayList<>();
        Kernel kernel = Ptx.kernel("check", k -> code.accept(k, new Probe(k, grid, expected)));
        return new Check(name, kernel, grid, List.copyOf(expected));
    }

    /** All of them. */
    public static List<Check> all() {
        return Stream.of(MemoryChecks.all(), AtomicChecks.all(), WarpChecks.all(), FlowChecks.all(), IndexChecks.all())
                .flatMap(List::stream)
                .toList();
    }

    private static int threads(Grid grid) {
        return (int) (grid.blocks().count() * grid.threads().count());
    }

    /** Throws an {@link AssertionError} at the first value that differs. */
    public void run(Device device) {
        int threads = threads(grid);
        try (DeviceBuffer results = device.allocate((long) Long.BYTES * threads * expected.size());
                DeviceBuffer scratch = device.allocate(SCRATCH_BYTES);
                DeviceBuffer constant = device.copyOf(new long[] {CONSTANT});
                DeviceModule module = device.load(kernel)) {
            module.launch(grid, results, scratch, constant);
            long[] actual = results.toLongs();
            for (int i = 0; i < actual.length; i++) {
                long wanted = expected.get(i / threads).applyAsLong(i % threads);
                if (actual[i] != wanted) {
                    throw new AssertionError("%s: value %s of thread %s is 0x%x, not 0x%x"
                            .formatted(name, i / threads, i % threads, actual[i], wanted));
                }
            }
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
