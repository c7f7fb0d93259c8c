package org.ptxsmith.runtime.spi;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.ptxsmith.runtime.DeviceException;

/** The scheduler of a backend that finishes all work at once. An event is the time at which it was recorded. */
final class Immediate implements Scheduler {
    private final Backend backend;
    private final Map<Long, Arena> pinned = new ConcurrentHashMap<>();

    Immediate(Backend backend) {
        this.backend = backend;
    }

    @Override
    public long createStream() {
        return DEFAULT_STREAM;
    }

    @Override
    public void destroyStream(long stream) {}

    @Override
    public void synchronizeStream(long stream) {}

    @Override
    public long recordEvent(long stream) {
        return System.nanoTime();
    }

    @Override
    public void destroyEvent(long event) {}

    @Override
    public void synchronizeEvent(long event) {}

    @Override
    public boolean hasHappened(long event) {
        return true;
    }

    @Override
    public void await(long stream, long event) {}

    @Override
    public long nanosBetween(long first, long second) {
        return second - first;
    }

    @Override
    @SuppressWarnings("MustBeClosedChecker") // freePinned closes the arena.
    public long allocatePinned(long bytes) {
        Arena arena = Arena.ofShared();
        try {
            long address = arena.allocate(bytes, 256).address();
            pinned.put(address, arena);
            return address;
        } catch (OutOfMemoryError _) {
            throw new DeviceException(
                    DeviceException.Reason.OUT_OF_MEMORY, "cannot allocate " + bytes + " bytes of pinned memory");
        }
    }

    @Override
    public void freePinned(long address) {
        requireNonNull(pinned.remove(address)).close();
    }

    @Override
    public void write(long to, MemorySegment from, long stream) {
        backend.write(to, from);
    }

    @Override
    public void read(long from, MemorySegment to, long stream) {
        backend.read(from, to);
    }
}
