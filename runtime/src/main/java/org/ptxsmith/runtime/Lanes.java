package org.ptxsmith.runtime;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets a close wait for the calls that are under way. A call takes a lane, and only then checks that what it uses is
 * open; a close marks its resource, and then waits until each lane has been left. So a call costs one atomic
 * operation, however many buffers it names, and calls do not wait for each other.
 */
final class Lanes {
    private static final int COUNT = 64;

    /** Each lane has a cache line to itself. */
    private static final int SPACING = 16;

    private static final int FREE = 0;
    private static final int TAKEN = 1;

    /** Taken by a call that a close waits for. That tells it from the next call in the same lane. */
    private static final int AWAITED = 2;

    private final AtomicIntegerArray states = new AtomicIntegerArray(COUNT * SPACING);
    private volatile long drains;

    int enter() {
        int lane = lane((int) Thread.currentThread().threadId());
        return states.compareAndSet(lane, FREE, TAKEN) ? lane : enterAny();
    }

    private static int lane(int number) {
        return (number & (COUNT - 1)) * SPACING;
    }

    private int enterAny() {
        while (true) {
            for (int i = 0; i < COUNT; i++) {
                if (states.compareAndSet(lane(i), FREE, TAKEN)) {
                    return lane(i);
                }
            }
            pause();
        }
    }

    void leave(int lane) {
        states.setRelease(lane, FREE);
    }

    /** While this stays the same, a call need not check again: no close has got as far as waiting. */
    long drains() {
        return drains;
    }

    /** Waits for the calls that began before this one. The caller must not be in a lane. */
    void drain() {
        synchronized (this) {
            drains = drains + 1;
        }
        for (int i = 0; i < COUNT; i++) {
            if (states.get(lane(i)) != FREE) {
                states.compareAndSet(lane(i), TAKEN, AWAITED);
                while (states.get(lane(i)) == AWAITED) {
                    pause();
                }
            }
        }
    }

    static void pause() {
        LockSupport.parkNanos(50_000);
    }
}
