package org.ptxsmith.simulator;

import java.util.Arrays;

/**
 * A row that an instruction writes.
 *
 * @param mask the bits that its register has; all others are kept at 0
 */
record Result(int row, long mask) {
    void set(Warp warp, int lane, long value) {
        warp.registers[row + lane] = value & mask;
    }

    void fill(Warp warp, int lanes, long value) {
        if (lanes == Lanes.ALL) {
            Arrays.fill(warp.registers, row, row + Lanes.COUNT, value & mask);
            return;
        }
        for (int m = lanes; m != 0; m = Lanes.rest(m)) {
            set(warp, Lanes.first(m), value);
        }
    }

    /** Takes each lane's value from a row of the array. */
    void copy(Warp warp, int lanes, long[] from, int start) {
        for (int m = lanes; m != 0; m = Lanes.rest(m)) {
            set(warp, Lanes.first(m), from[start + Lanes.first(m)]);
        }
    }
}
