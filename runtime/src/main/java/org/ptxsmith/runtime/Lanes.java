package org.ptxsmith.runtime;

import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets a close wait for the calls that are under way. A call takes a lane, and only then checks that what it uses is
 * open; a close marks its resource, and then waits until each lane has been left. So a call costs one atomic
 * operation, however many buffers it names, and calls do not wait for each other.
 */
final class Lanes {
    private static final int COUNT = 64;

    /** Each lane has a cache line to itself. */
    private static final int SPACING = 8;

    /** A lane's counter is odd while it is taken. */
    private final AtomicLongArray counters = new AtomicLongArray(COUNT * SPACING);

    int enter() {
        int first = (int) Thread.currentThread().threadId();
        while (true) {
            for (int i = 0; i < COUNT; i++) {
                int lane = ((first + i) & (COUNT - 1)) * SPACING;
                long seen = counters.getPlain(lane) & ~1;
                if (counters.compareAndSet(lane, seen, seen + 1)) {
                    return lane;
                }
            }
            pause();
        }
    }

    void leave(int lane) {
        counters.setRelease(lane, counters.getPlain(lane) + 1);
    }

    /** Waits for the calls that began before this one. The caller must not be in a lane. */
    void drain() {
        for (int lane = 0; lane < counters.length(); lane += SPACING) {
            long seen = counters.get(lane);
            while (seen % 2 == 1 && counters.get(lane) == seen) {
                pause();
            }
        }
    }

    static void pause() {
        LockSupport.parkNanos(50_000);
    }
}
