package org.ptxsmith.runtime;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.spi.Scheduler;

/**
 * A queue of work that runs in order, and may overlap that of other streams. Work that names no stream waits for all
 * streams, and they wait for it.
 */
public final class DeviceStream implements AutoCloseable {
    private final Session session;
    private final Scheduler scheduler;
    private final Resource resource;
    private final long handle;

    DeviceStream(Session session, Resource resource, long handle) {
        this.session = session;
        this.scheduler = session.scheduler();
        this.resource = resource;
        this.handle = handle;
    }

    /** Returns the handle, to a call that is under way on the device. */
    long handleFor(Session user) {
        resource.check(user);
        return handle;
    }

    /** As {@link Device#launch}, on this stream. */
    public void launch(Kernel kernel, Grid grid, @Nullable Object... arguments) {
        session.launch(this, kernel, grid, arguments);
    }

    /**
     * Copies all of a segment to the device. If it is not part of a {@link PinnedMemory}, it could be freed under the
     * copy, so the call waits.
     */
    public void copy(MemorySegment from, DeviceBuffer to) {
        Runnable copy = () -> {
            if (!session.isPinned(from)) {
                to.write(from);
            } else if (to.takes(from.byteSize())) {
                scheduler.write(to.address(), from, handle);
            }
        };
        session.run(copy, resource, to.resource());
    }

    /** Fills a segment from the device. If it is not part of a {@link PinnedMemory}, the call waits. */
    public void copy(DeviceBuffer from, MemorySegment to) {
        Runnable copy = () -> {
            if (!session.isPinned(to)) {
                from.read(to);
            } else if (from.fills(to)) {
                scheduler.read(from.address(), to, handle);
            }
        };
        session.run(copy, resource, from.resource());
    }

    /** Copies all of one buffer to the start of another. */
    public void copy(DeviceBuffer from, DeviceBuffer to) {
        session.run(() -> to.write(from, handle), resource, from.resource(), to.resource());
    }

    /** Returns an event that happens when the work that is queued now has been done. */
    public DeviceEvent record() {
        return session.get(() -> new DeviceEvent(session, scheduler.recordEvent(handle)), resource);
    }

    /** Holds back later work until the event has happened. The host does not wait. */
    public void await(DeviceEvent event) {
        session.run(() -> scheduler.await(handle, event.handle()), resource, event.resource());
    }

    /** Waits for the work of this stream. */
    public void synchronize() {
        session.run(() -> scheduler.synchronizeStream(handle), resource);
    }

    /** Takes no more work. What is queued still runs. */
    @Override
    public void close() {
        resource.close();
    }
}
