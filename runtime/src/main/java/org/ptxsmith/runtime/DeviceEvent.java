package org.ptxsmith.runtime;

import java.time.Duration;
import org.ptxsmith.runtime.spi.Scheduler;

/** A point in the work of a {@link DeviceStream}. */
public final class DeviceEvent implements AutoCloseable {
    private final Session session;
    private final Scheduler scheduler;
    private final Resource resource;
    private final long handle;

    DeviceEvent(Session session, long handle) {
        this.session = session;
        this.scheduler = session.scheduler();
        this.resource = session.own("event", false, () -> session.scheduler().destroyEvent(handle));
        this.handle = handle;
    }

    Resource resource() {
        return resource;
    }

    long handle() {
        return handle;
    }

    /** Returns whether the stream has come this far, without waiting. */
    public boolean hasHappened() {
        return session.get(() -> scheduler.hasHappened(handle), resource);
    }

    /** Waits until the stream has come this far. */
    public void synchronize() {
        session.run(() -> scheduler.synchronizeEvent(handle), resource);
    }

    /** Waits for both events, and returns the device's time from the other to this one. */
    public Duration since(DeviceEvent earlier) {
        earlier.synchronize();
        synchronize();
        return Duration.ofNanos(
                session.get(() -> scheduler.nanosBetween(earlier.handle, handle), resource, earlier.resource));
    }

    @Override
    public void close() {
        resource.close();
    }
}
