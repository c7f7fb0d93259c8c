package org.ptxsmith.simulator;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A PTX type: one value, or several side by side in a register.
 *
 * @param bits the width of one value
 * @param floating its format, unless it is an integer or raw bits
 */
record Scalar(int bits, boolean signed, @Nullable Format floating, int count) {
    private static final Pattern WORD = Pattern.compile(
            "(?:([bus])(2|4|8|16|32|64|128)|(b?f16|t?f32|f64|e5m2|e4m3|e3m2|e2m3|e2m1|ue8m0))(?:x([24]))?");

    static Scalar integer(int bits, boolean signed) {
        return new Scalar(bits, signed, null, 1);
    }

    static Scalar of(String word) {
        if (word.equals("pred")) {
            return integer(1, false);
        }
        Matcher parts = WORD.matcher(word);
        if (!parts.matches()) {
            throw new Decoder.Unknown();
        }
        int count = parts.group(4) == null ? 1 : Integer.parseInt(parts.group(4));
        if (parts.group(3) == null) {
            return new Scalar(Integer.parseInt(parts.group(2)), parts.group(1).equals("s"), null, count);
        }
        Format format = Format.valueOf(parts.group(3).toUpperCase(Locale.ROOT));
        return new Scalar(format.width(), false, format, count);
    }

    /** So many ones, from none to 64 or more. */
    static long ones(long bits) {
        return bits >= Long.SIZE ? -1 : (1L << bits) - 1;
    }

    boolean isFloat() {
        return floating != null;
    }

    Format format() {
        return Objects.requireNonNull(floating);
    }

    /** The integer in the low bits. */
    long read(long register) {
        long sign = (signed ? 1L : 0L) << (bits - 1);
        return ((register & (-1L >>> -bits)) ^ sign) - sign;
    }

    /** 1 if the first is below the second, else 0. That is the borrow of a subtraction, and takes no branch. */
    long less(long a, long b) {
        long sign = (signed ? 1L : 0L) << (Long.SIZE - 1);
        long x = (a << -bits) ^ sign;
        long y = (b << -bits) ^ sign;
        return ((~x & y) | ((~x | y) & (x - y))) >>> (Long.SIZE - 1);
    }

    int compare(long a, long b) {
        return (int) (less(b, a) - less(a, b));
    }

    long max() {
        return ones(signed ? bits - 1 : bits);
    }

    /** The value of this type that is nearest to a signed number. */
    long clamp(long value) {
        return Math.clamp(value, signed ? ~max() : 0, max() < 0 ? Long.MAX_VALUE : max());
    }

    /** Applies a formula for one value to each, where the inputs have this type too. */
    Formula each(Formula formula) {
        return each(formula, this, this, this);
    }

    /** Applies a formula for one value to each, where the first three inputs have types of their own. */
    Formula each(Formula formula, Scalar first, Scalar second, Scalar third) {
        if (count == 1) {
            return formula;
        }
        return (a, b, c, d) -> {
            long all = 0;
            for (int i = 0; i < count; i++) {
                long one = formula.apply(first.element(a, i), second.element(b, i), third.element(c, i), d);
                all |= (one & ones(bits)) << (i * bits);
            }
            return all;
        };
    }

    /** One of the values of a register. A type with one value gives that for every index. */
    long element(long register, int index) {
        return read(register >>> (index % count * bits));
    }
}
