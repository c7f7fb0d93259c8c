package org.ptxsmith.simulator;

import java.math.BigDecimal;
import java.util.function.Supplier;

/**
 * The operations of IEEE 754, correctly rounded to a format. Each finds the nearest double, and on which side of it the
 * exact result lies. Unless the format is f64, the operands are no wider than f32.
 *
 * @param ftz whether a result below the normal numbers becomes zero
 */
record Ieee(Format format, Rounding mode, boolean ftz) {
    long add(double a, double b) {
        return fma(a, 1, b);
    }

    long multiply(double a, double b) {
        return fma(a, b, Math.copySign(0, a * b));
    }

    long fma(double a, double b, double c) {
        double product = a * b;
        double nearest = format == Format.F64 ? Math.fma(a, b, c) : product + c;
        int error = 0;
        if (Double.isFinite(a) && Double.isFinite(b) && Double.isFinite(c)) {
            if (format == Format.F64) {
                error = error(
                        nearest, () -> exact(a).multiply(exact(b)).add(exact(c)).subtract(exact(nearest)));
            } else {
                // The product is exact, and this is Knuth's error of a sum.
                double part = nearest - product;
                error = (int) Math.signum((product - (nearest - part)) + (c - part));
            }
        }
        // Terms that cancel give -0 when rounding down.
        boolean cancels = mode == Rounding.RM && nearest == 0 && error == 0;
        return round(cancels ? -Math.fma(-a, b, -c) : nearest, error);
    }

    long divide(double a, double b) {
        double nearest = a / b;
        boolean finite = Double.isFinite(a) && Double.isFinite(b) && b != 0;
        int error = finite
                ? error(
                        nearest,
                        () -> exact(a).subtract(exact(nearest).multiply(exact(b)))
                                .multiply(exact(Math.signum(b))))
                : 0;
        return round(nearest, error);
    }

    long sqrt(double a) {
        double nearest = Math.sqrt(a);
        int error = Double.isFinite(nearest)
                ? error(nearest, () -> exact(a).subtract(exact(nearest).pow(2)))
                : 0;
        return round(nearest, error);
    }

    /** A GPU flushes what is still too small at full precision, even if it would round up to a normal number. */
    private long round(double nearest, int error) {
        long bits = format.round(nearest, error, mode);
        boolean isTiny = ftz
                && format.magnitude(bits) <= format.leastNormal()
                && format.magnitude(format.round(2 * nearest, error, mode)) < 2 * format.leastNormal();
        return isTiny ? bits & format.signBit() : bits;
    }

    /**
     * The sign of the exact result minus the nearest double, where it matters. In a narrower format it does not: no
     * inexact quotient or root of such values comes within a double's precision of one of them, or of a tie.
     */
    private int error(double nearest, Supplier<BigDecimal> difference) {
        if (format != Format.F64 || mode == Rounding.RN) {
            return 0;
        }
        return Double.isInfinite(nearest)
                ? (int) -Math.signum(nearest)
                : difference.get().signum();
    }

    private static BigDecimal exact(double value) {
        return new BigDecimal(value);
    }
}
