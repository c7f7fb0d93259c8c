package org.ptxsmith.simulator;

import java.util.function.IntPredicate;

/** Sets of a warp's lanes, as bits. A loop over one goes {@code for (int m = lanes; m != 0; m = rest(m))}. */
final class Lanes {
    static final int COUNT = 32;
    static final int ALL = -1;

    private Lanes() {}

    static int first(int lanes) {
        return Integer.numberOfTrailingZeros(lanes);
    }

    static int rest(int lanes) {
        return lanes & (lanes - 1);
    }

    static boolean has(int lanes, int lane) {
        return (lanes >>> lane & 1) != 0;
    }

    static int where(int lanes, IntPredicate test) {
        int found = 0;
        for (int m = lanes; m != 0; m = rest(m)) {
            found |= test.test(first(m)) ? Integer.lowestOneBit(m) : 0;
        }
        return found;
    }
}
