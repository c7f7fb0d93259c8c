package org.ptxsmith.simulator;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.spi.Backend;
import org.ptxsmith.runtime.spi.Program;

/** The simulator under a {@code Device}. It does one thing at a time, on the thread that asks. */
final class Cpu implements Backend {
    private final ReentrantLock lock = new ReentrantLock();
    private final Memory global = new Memory();

    @Override
    public String name() {
        return "ptxsmith simulator";
    }

    @Override
    public boolean supports(Kernel kernel) {
        return new Code(kernel).refused.isEmpty();
    }

    @Override
    public long allocate(long bytes) {
        return get(() -> global.allocate("a buffer", bytes).start);
    }

    @Override
    public void free(long address) {
        run(() -> global.remove(address));
    }

    @Override
    public void write(long to, MemorySegment from) {
        run(() -> bytes(to, from.byteSize()).copyFrom(from));
    }

    @Override
    public void read(long from, MemorySegment to) {
        run(() -> to.copyFrom(bytes(from, to.byteSize())));
    }

    private MemorySegment bytes(long address, long size) {
        Region region = Objects.requireNonNull(global.nearest(address));
        return region.bytes().asSlice(address - region.start, size);
    }

    @Override
    public Program load(Kernel kernel) {
        Loaded module = get(() -> new Loaded(kernel, global));
        return new Program() {
            @Override
            public LongConsumer prepare(String entry, Grid grid, List<MemorySegment> arguments, Arena arena) {
                return _ -> run(() -> new Run(module, grid, arguments).toEnd());
            }

            @Override
            public Range variable(String name) {
                Region region = module.variable(name);
                return new Range(region.start, region.size);
            }

            @Override
            public void unload() {
                run(module::unload);
            }
        };
    }

    private void run(Runnable work) {
        get(() -> {
            work.run();
            return this;
        });
    }

    private <T> T get(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } catch (OutOfMemoryError _) {
            throw new DeviceException(
                    DeviceException.Reason.OUT_OF_MEMORY,
                    "the simulator's memory is the Java heap, which has no room for this; -Xmx sets its size");
        } finally {
            lock.unlock();
        }
    }
}
