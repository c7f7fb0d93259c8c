package org.ptxsmith.runtime.spi;

import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.PtxCode;
import org.ptxsmith.runtime.Target;
import org.ptxsmith.runtime.TensorMap;

/**
 * The primitives under a {@link Device}. {@link Device#on} adds all checks: no call here names anything that was freed,
 * goes beyond an allocation or copies 0 bytes. Calls may come from several threads at once.
 *
 * <p>The defaults suit a backend that finishes all work before it returns.
 */
public interface Backend {
    String name();

    default Optional<Target> target() {
        return Optional.empty();
    }

    /** Returns whether {@link #load(Kernel)} takes the kernel. */
    boolean supports(Kernel kernel);

    /** Returns the address of so many bytes, at least 1, that hold 0 and are aligned to 256. */
    long allocate(long bytes);

    void free(long address);

    /** Copies a segment, which may be on the heap, to the device. It waits for all streams. */
    void write(long to, MemorySegment from);

    /** Fills a segment, which may be on the heap, from the device. It waits for all streams. */
    void read(long from, MemorySegment to);

    /** Copies within the device, between ranges that do not overlap. */
    default void copy(long from, long to, long bytes, long stream) {
        MemorySegment chunk = MemorySegment.ofArray(new byte[(int) Math.min(bytes, 1 << 20)]);
        for (long done = 0; done < bytes; done += chunk.byteSize()) {
            MemorySegment part = chunk.asSlice(0, Math.min(chunk.byteSize(), bytes - done));
            read(from + done, part);
            write(to + done, part);
        }
    }

    Program load(Kernel kernel);

    default Program load(PtxCode code) {
        throw new DeviceException(Reason.UNSUPPORTED, name() + " runs kernels that were built in Java, not PTX text");
    }

    /** Writes the {@link TensorMap#BYTES} bytes of a tensor map. */
    default void encode(TensorMap map, MemorySegment to) {
        throw new DeviceException(Reason.UNSUPPORTED, name() + " has no tensor maps");
    }

    /** Returns the streams, events and pinned memory. It is called once. */
    default Scheduler scheduler() {
        return new Immediate(this);
    }

    /** Waits for all work. */
    default void synchronize() {}

    /** Waits for all work before something is freed. It throws only for a fault that nothing has reported yet. */
    default void settle() {}

    /** Is called last, after everything has been freed. */
    default void close() {}
}
