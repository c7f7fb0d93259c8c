package org.ptxsmith.runtime;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.ptxsmith.runtime.spi.Scheduler;

/**
 * Memory on a device. A copy covers all of its host array or segment, from the start of the buffer; use {@link #slice}
 * to start elsewhere. The copies here wait for all earlier work, on any stream.
 */
public final class DeviceBuffer implements AutoCloseable {
    private final Session session;
    private final Resource resource;
    private final boolean owner;
    private final long address;
    private final long bytes;

    DeviceBuffer(Session session, Resource resource, boolean owner, long address, long bytes) {
        this.session = session;
        this.resource = resource;
        this.owner = owner;
        this.address = address;
        this.bytes = bytes;
    }

    Resource resource() {
        return resource;
    }

    /** Returns the address on the device. */
    public long address() {
        return address;
    }

    public long byteSize() {
        return bytes;
    }

    /** Returns a view of a part. It lives as long as this buffer, and closing it does nothing. */
    public DeviceBuffer slice(long offset, long byteSize) {
        if (offset < 0 || byteSize < 0 || byteSize > bytes - offset) {
            throw new IllegalArgumentException(
                    "a buffer of " + bytes + " bytes has no " + byteSize + " bytes at offset " + offset);
        }
        return new DeviceBuffer(session, resource, false, address + offset, byteSize);
    }

    /** Checks that a copy fits, and returns whether it has anything to do. */
    boolean takes(long length) {
        if (length > bytes) {
            throw new IllegalArgumentException(
                    "a copy of " + length + " bytes is too long for a buffer of " + bytes + " bytes");
        }
        return length > 0;
    }

    public void copyFrom(MemorySegment from) {
        session.run(() -> write(from), resource);
    }

    public void copyFrom(byte[] from) {
        copyFrom(MemorySegment.ofArray(from));
    }

    public void copyFrom(short[] from) {
        copyFrom(MemorySegment.ofArray(from));
    }

    public void copyFrom(int[] from) {
        copyFrom(MemorySegment.ofArray(from));
    }

    public void copyFrom(long[] from) {
        copyFrom(MemorySegment.ofArray(from));
    }

    public void copyFrom(float[] from) {
        copyFrom(MemorySegment.ofArray(from));
    }

    public void copyFrom(double[] from) {
        copyFrom(MemorySegment.ofArray(from));
    }

    /** Copies all of another buffer of this device, which must not overlap the target. */
    public void copyFrom(DeviceBuffer from) {
        session.run(() -> write(from, Scheduler.DEFAULT_STREAM), resource, from.resource);
    }

    public void copyTo(MemorySegment to) {
        session.run(() -> read(to), resource);
    }

    public void copyTo(byte[] to) {
        copyTo(MemorySegment.ofArray(to));
    }

    public void copyTo(short[] to) {
        copyTo(MemorySegment.ofArray(to));
    }

    public void copyTo(int[] to) {
        copyTo(MemorySegment.ofArray(to));
    }

    public void copyTo(long[] to) {
        copyTo(MemorySegment.ofArray(to));
    }

    public void copyTo(float[] to) {
        copyTo(MemorySegment.ofArray(to));
    }

    public void copyTo(double[] to) {
        copyTo(MemorySegment.ofArray(to));
    }

    public byte[] toBytes() {
        byte[] array = new byte[length(Byte.BYTES)];
        copyTo(array);
        return array;
    }

    public short[] toShorts() {
        short[] array = new short[length(Short.BYTES)];
        copyTo(array);
        return array;
    }

    public int[] toInts() {
        int[] array = new int[length(Integer.BYTES)];
        copyTo(array);
        return array;
    }

    public long[] toLongs() {
        long[] array = new long[length(Long.BYTES)];
        copyTo(array);
        return array;
    }

    public float[] toFloats() {
        float[] array = new float[length(Float.BYTES)];
        copyTo(array);
        return array;
    }

    public double[] toDoubles() {
        double[] array = new double[length(Double.BYTES)];
        copyTo(array);
        return array;
    }

    private int length(int elementBytes) {
        if (bytes % elementBytes != 0 || bytes / elementBytes > Integer.MAX_VALUE) {
            throw new IllegalStateException(
                    "a buffer of " + bytes + " bytes is not an array of elements of " + elementBytes + " bytes");
        }
        return (int) (bytes / elementBytes);
    }

    void write(MemorySegment from) {
        if (takes(from.byteSize())) {
            session.backend().write(address, from);
        }
    }

    void write(DeviceBuffer from, long stream) {
        if (takes(from.bytes)) {
            if (Math.abs(address - from.address) < from.bytes) {
                throw new IllegalArgumentException("the source and the target of a copy overlap");
            }
            session.backend().copy(from.address, address, from.bytes, stream);
        }
    }

    void read(MemorySegment to) {
        if (fills(to)) {
            session.backend().read(address, to);
        }
    }

    /** As {@link #takes}, for a copy to the host. Native code would write to a read-only mapping, and crash. */
    boolean fills(MemorySegment to) {
        if (to.isReadOnly()) {
            throw new IllegalArgumentException("cannot copy to a read-only segment");
        }
        return takes(to.byteSize());
    }

    byte[] encode(TensorMap map) {
        map.check();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment encoded = arena.allocate(TensorMap.BYTES, TensorMap.ALIGNMENT);
            session.run(() -> session.backend().encode(map, encoded), resource);
            return encoded.toArray(ValueLayout.JAVA_BYTE);
        }
    }

    /** Frees the memory, after all queued work. Closing again does nothing. */
    @Override
    public void close() {
        if (owner) {
            resource.close();
        }
    }

    @Override
    public String toString() {
        return "a buffer of " + bytes + " bytes";
    }
}
