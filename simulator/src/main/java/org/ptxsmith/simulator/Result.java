package org.ptxsmith.simulator;

import java.util.Arrays;

/**
 * A row that an instruction writes.
 *
 * @param mask the bits that its register has; all others are kept at 0
 */
record Result(int row, long mask) {
    void set(Warp warp, int lane, long value) {
        warp.registers[row][lane] = value & mask;
    }

    void fill(Warp warp, int lanes, long value) {
        if (lanes == Lanes.ALL) {
            Arrays.fill(warp.registers[row], value & mask);
            return;
        }
        for (int m = lanes; m != 0; m = Lanes.rest(m)) {
            set(warp, Lanes.first(m), value);
        }
    }

    /** Takes each lane's value from a row. The values must fit the register. */
    void copy(Warp warp, int lanes, long[] from) {
        if (lanes == Lanes.ALL) {
            System.arraycopy(from, 0, warp.registers[row], 0, Lanes.COUNT);
            return;
        }
        for (int m = lanes; m != 0; m = Lanes.rest(m)) {
            set(warp, Lanes.first(m), from[Lanes.first(m)]);
        }
    }
}
