package org.ptxsmith.simulator;

/**
 * The floating-point formats, each named as its type. A {@code double} holds every value of each, and {@link #round}
 * is the one way back to bits.
 */
enum Format {
    F64(11, 52, Specials.IEEE),
    F32(8, 23, Specials.IEEE),
    TF32(8, 10, Specials.IEEE),
    F16(5, 10, Specials.IEEE),
    BF16(8, 7, Specials.IEEE),
    E5M2(5, 2, Specials.IEEE),
    E4M3(4, 3, Specials.ONE_NAN),
    E3M2(3, 2, Specials.NONE),
    E2M3(2, 3, Specials.NONE),
    E2M1(2, 1, Specials.NONE),
    /** Powers of two, with no sign and no zero. */
    UE8M0(8, 0, Specials.ONE_NAN);

    /** What the highest magnitudes stand for. */
    private enum Specials {
        IEEE,
        ONE_NAN,
        NONE
    }

    private static final long QUIET = 1L << 51;

    /** Room under a double's last place, in which to note that the exact value is a little more or less. */
    private static final int GUARD_BITS = 3;

    private final int fractionBits;
    private final int minExponent;
    private final long signBit;
    private final long largest;
    private final Specials specials;

    Format(int exponentBits, int fractionBits, Specials specials) {
        this.fractionBits = fractionBits;
        this.minExponent = 2 - (1 << (exponentBits - 1));
        this.signBit = 1L << (exponentBits + fractionBits);
        this.specials = specials;
        this.largest = signBit
                - 1
                - switch (specials) {
                    case IEEE -> 1L << fractionBits;
                    case ONE_NAN -> 1;
                    case NONE -> 0;
                };
    }

    /** The bits that a value takes in a register. */
    int width() {
        return Integer.highestOneBit(2 * Long.numberOfTrailingZeros(signBit) - 1);
    }

    long signBit() {
        return signBit;
    }

    /** The canonical NaN, or the largest value in a format that has none. */
    long nan() {
        return this == F64 ? Long.MIN_VALUE | (largest + 1) | QUIET : signBit - 1;
    }

    /** The NaN that comes of these operands. Only f64 keeps a payload. */
    long nanOf(long... operands) {
        for (long bits : operands) {
            if (this == F64 && isNaN(bits)) {
                return bits | QUIET;
            }
        }
        return nan();
    }

    boolean isNaN(long bits) {
        return magnitude(bits) > (specials == Specials.IEEE ? largest + 1 : largest);
    }

    long magnitude(long bits) {
        return bits & (signBit - 1);
    }

    long leastNormal() {
        return 1L << fractionBits;
    }

    /** Turns a subnormal into a zero of its sign. */
    long flush(long bits) {
        return magnitude(bits) < leastNormal() ? bits & signBit : bits;
    }

    /** Turns an overflow into the largest value of its sign. */
    long finite(long bits) {
        return magnitude(bits) > largest ? (bits & signBit) | largest : bits;
    }

    double value(long bits) {
        if (this == F64 || this == F32) {
            return this == F64 ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
        }
        long magnitude = magnitude(bits);
        if (isNaN(bits)) {
            return Double.NaN;
        }
        if (this == UE8M0) {
            return Math.scalb(1.0, (int) magnitude + minExponent - 1);
        }
        long steps = Math.max(0, (magnitude >>> fractionBits) - 1);
        double size = magnitude > largest
                ? Double.POSITIVE_INFINITY
                : Math.scalb((double) (magnitude - (steps << fractionBits)), (int) steps + minExponent - fractionBits);
        return (bits & signBit) == 0 ? size : -size;
    }

    long round(double value, Rounding mode) {
        if (this == UE8M0 && !Double.isNaN(value)) {
            return Math.abs(value) <= value(0) ? 0 : round(Math.abs(value), 0, mode);
        }
        return round(value, 0, mode);
    }

    /**
     * Rounds a value that a double may not hold.
     *
     * @param nearest the double that is nearest to it
     * @param error the sign of the value minus {@code nearest}
     */
    long round(double nearest, int error, Rounding mode) {
        long bits = Double.doubleToRawLongBits(nearest);
        boolean negative = bits < 0;
        if (Double.isNaN(nearest)) {
            return nan();
        }
        if (Double.isInfinite(nearest) && error == 0) {
            return (negative ? signBit : 0) | overflow();
        }
        // An infinity that stands for a finite value reads as 2^1024 here, which is as good as that value.
        long steps = Math.max(0, (F64.magnitude(bits) >>> F64.fractionBits) - 1);
        long significand = F64.magnitude(bits) - (steps << F64.fractionBits);
        return round(
                negative,
                (significand << GUARD_BITS) + (negative ? -error : error),
                (int) steps + F64.minExponent - F64.fractionBits - GUARD_BITS,
                mode);
    }

    /** Rounds {@code significand * 2^exponent}, where the significand is unsigned. */
    long round(boolean negative, long significand, int exponent, Rounding mode) {
        long sign = negative ? signBit : 0;
        if (significand == 0) {
            return sign;
        }
        int top = Math.max(minExponent, exponent + Long.SIZE - 1 - Long.numberOfLeadingZeros(significand));
        // The leading one, and a carry out of the fraction, add to the exponent field.
        long magnitude = ((long) (top - minExponent) << fractionBits)
                + mode.shiftRight(significand, top - fractionBits - exponent, negative);
        return sign | (magnitude <= largest ? magnitude : mode.shrinks(negative) ? largest : overflow());
    }

    private long overflow() {
        return specials == Specials.NONE ? largest : largest + 1;
    }
}
