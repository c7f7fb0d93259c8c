package org.ptxsmith.runtime;

import java.util.concurrent.locks.ReentrantLock;

/** The life of something that a device holds. It is released once, and only when no call or kernel is using it. */
final class Resource {
    private final Session session;
    private final String what;
    private final boolean usedByQueuedWork;
    private final Runnable release;
    private final ReentrantLock closing = new ReentrantLock();
    private volatile boolean open = true;

    Resource(Session session, String what, boolean usedByQueuedWork, Runnable release) {
        this.session = session;
        this.what = what;
        this.usedByQueuedWork = usedByQueuedWork;
        this.release = release;
    }

    /** What this finds holds until the caller leaves its lane. */
    void check(Session user) {
        if (user != session) {
            throw new IllegalArgumentException("the " + what + " belongs to another device");
        }
        if (!open) {
            throw new IllegalStateException("the " + what + " is closed");
        }
    }

    void close() {
        // A second close waits for the first, so that the device outlives the release.
        closing.lock();
        try {
            if (open) {
                open = false;
                session.release(this, usedByQueuedWork, release);
            }
        } finally {
            closing.unlock();
        }
    }
}
