package org.ptxsmith.runtime;

import java.lang.foreign.MemorySegment;

/** Page-locked host memory, which a {@link DeviceStream} copies while the host goes on. */
public final class PinnedMemory implements AutoCloseable {
    private final MemorySegment segment;
    private final Resource resource;

    PinnedMemory(MemorySegment segment, Resource resource) {
        this.segment = segment;
        this.resource = resource;
    }

    /** Returns the memory. After {@link #close}, an access to it or to a slice throws. */
    public MemorySegment segment() {
        return segment;
    }

    /** Frees the memory, after all queued copies. Closing again does nothing. */
    @Override
    public void close() {
        resource.close();
    }
}
