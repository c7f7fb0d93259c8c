package org.ptxsmith.simulator;

/** The rounding modes. Each is named as its modifier. */
enum Rounding {
    RN,
    RNA,
    RZ,
    RM,
    RP;

    /** Drops the low bits of an unsigned magnitude, and rounds what is left. */
    long shiftRight(long magnitude, int distance, boolean negative) {
        if (distance <= 0) {
            return magnitude << -distance;
        }
        long kept = distance < Long.SIZE ? magnitude >>> distance : 0;
        // The dropped bits as a fraction of the last place, where the top bit is a half.
        long dropped = distance <= Long.SIZE ? magnitude << (Long.SIZE - distance) : Long.signum(magnitude) & 1;
        boolean up = switch (this) {
            case RN -> dropped < 0 && (dropped != Long.MIN_VALUE || (kept & 1) != 0);
            case RNA -> dropped < 0;
            case RZ, RM, RP -> dropped != 0 && !shrinks(negative);
        };
        return up ? kept + 1 : kept;
    }

    /** Whether it always goes toward zero for values of this sign. */
    boolean shrinks(boolean negative) {
        return this == RZ || this == (negative ? RP : RM);
    }

    double toInteger(double value) {
        return this == RN
                ? Math.rint(value)
                : this == RM || (this == RZ && value > 0) ? Math.floor(value) : Math.ceil(value);
    }
}
