package org.ptxsmith.runtime.spi;

import java.lang.foreign.MemorySegment;

/** The part of a {@link Backend} that lets the host go on while the device works. Streams and events are handles. */
public interface Scheduler {
    /** Work on this stream waits for all other streams, and they wait for it. */
    long DEFAULT_STREAM = 0;

    long createStream();

    void destroyStream(long stream);

    void synchronizeStream(long stream);

    /** Returns a new event that happens when the stream has done the work that it has now. */
    long recordEvent(long stream);

    void destroyEvent(long event);

    void synchronizeEvent(long event);

    boolean hasHappened(long event);

    /** Holds back later work of the stream until the event has happened. */
    void await(long stream, long event);

    /** Returns the time between two events that have happened. */
    long nanosBetween(long first, long second);

    /** Returns the address of so many bytes of page-locked host memory, at least 1. */
    long allocatePinned(long bytes);

    void freePinned(long address);

    /** Queues a copy from pinned memory. */
    void write(long to, MemorySegment from, long stream);

    /** Queues a copy to pinned memory. */
    void read(long from, MemorySegment to, long stream);
}
