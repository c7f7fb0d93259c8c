package org.ptxsmith.simulator;

/** A decoded instruction. */
@FunctionalInterface
interface Step {
    /** Runs it in the lanes whose bits are set, of which there is at least one. */
    void run(Warp warp, int lanes);
}
