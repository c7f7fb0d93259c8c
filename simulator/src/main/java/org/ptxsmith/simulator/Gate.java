package org.ptxsmith.simulator;

import java.util.Arrays;

/** The state of one of a block's barriers. */
final class Gate {
    private final Warp[] warps;

    /** For each warp, the lanes that wait here. */
    private final int[] held;

    /** A bit for each warp that has arrived. */
    private int arrived;

    private int expected;
    private boolean reduces;
    private int ayes;
    private int voters;

    Gate(Warp[] warps) {
        this.warps = warps;
        this.held = new int[warps.length];
    }

    boolean holds(Warp warp) {
        return held[warp.index] != 0;
    }

    int arrived() {
        return arrived;
    }

    /** Counts a warp whose lanes are all at this barrier. A count of 0 stands for the whole block. */
    void arrive(Warp warp, int threads, boolean reducing) {
        int lanes = warp.live();
        int count = threads == 0 ? warps.length : threads / Lanes.COUNT;
        if (Lanes.has(arrived, warp.index)) {
            throw warp.fault(Lanes.first(lanes), "arrives a second time before the barrier has completed");
        }
        if (arrived != 0 && (count != expected || reducing != reduces)) {
            throw warp.fault(
                    Lanes.first(lanes),
                    "differs from the warps that are at the barrier, in its count of threads or in .red");
        }
        arrived |= 1 << warp.index;
        expected = count;
        reduces = reducing;
        voters += Integer.bitCount(lanes);
        ayes += Integer.bitCount(
                Lanes.where(lanes, lane -> Barrier.of(warp, lane).votesFor(warp, lane)));
        held[warp.index] = Lanes.where(lanes, lane -> Barrier.of(warp, lane).waits());
        warp.release(lanes & ~held[warp.index]);
        settle();
    }

    /** Opens if all have arrived. A barrier for the whole block does not wait for warps that have exited. */
    void settle() {
        if (arrived == 0 || Integer.bitCount(expected == warps.length ? arrived | exited() : arrived) < expected) {
            return;
        }
        for (Warp warp : warps) {
            for (int m = reduces ? held[warp.index] : 0; m != 0; m = Lanes.rest(m)) {
                Barrier.of(warp, Lanes.first(m)).give(warp, Lanes.first(m), ayes, voters);
            }
            warp.release(held[warp.index]);
        }
        reset();
    }

    void reset() {
        Arrays.fill(held, 0);
        arrived = 0;
        ayes = 0;
        voters = 0;
    }

    private int exited() {
        int exited = 0;
        for (Warp warp : warps) {
            exited |= warp.live() == 0 ? 1 << warp.index : 0;
        }
        return exited;
    }

    String describe() {
        return Integer.bitCount(arrived) + " of " + expected + " warps have arrived, and no other can";
    }
}
