package org.ptxsmith.simulator;

import java.util.function.DoubleUnaryOperator;

/** Floating-point arithmetic. An approximation is the value in a double, rounded to the nearest. */
final class Floats {
    /** An operation on values, with its result as bits. */
    @FunctionalInterface
    private interface Operation {
        long apply(double a, double b, double c);
    }

    private final Decoder in;
    private final Scalar type;
    private final Format format;
    private final Ieee ieee;
    private final boolean ftz;

    private Floats(Decoder in) {
        this.in = in;
        this.type = in.type();
        this.format = type.format();
        this.ftz = in.has("ftz");
        this.ieee = new Ieee(format, in.rounding(), ftz);
    }

    static Step decode(Decoder in) {
        return in.compute(new Floats(in).formula());
    }

    private Formula formula() {
        long sign = format.signBit();
        return switch (in.name()) {
            case "add" -> rounded((a, b, _) -> ieee.add(a, b), (a, b, _, _) -> bits(single(a) + single(b)));
            case "sub" -> rounded((a, b, _) -> ieee.add(a, -b), (a, b, _, _) -> bits(single(a) - single(b)));
            case "mul" -> rounded((a, b, _) -> ieee.multiply(a, b), (a, b, _, _) -> bits(single(a) * single(b)));
            case "fma", "mad" -> rounded(ieee::fma, (a, b, c, _) -> bits(Math.fma(single(a), single(b), single(c))));
            case "div" ->
                // The approximation multiplies by a reciprocal, which is 0 where it would be subnormal.
                in.pick("approx", "full").equals("approx")
                        ? rounded((a, b, _) -> ieee.divide(a, Math.abs(b) > 0x1p126 ? b * Double.POSITIVE_INFINITY : b))
                        : rounded((a, b, _) -> ieee.divide(a, b));
            case "rcp" -> in.has("approx") ? approximated(a -> 1 / a) : rounded((a, _, _) -> ieee.divide(1, a));
            case "sqrt" -> in.has("approx") ? approximated(Math::sqrt) : rounded((a, _, _) -> ieee.sqrt(a));
            case "rsqrt" -> approximated(a -> 1 / Math.sqrt(a));
            case "sin" -> approximated(StrictMath::sin);
            case "cos" -> approximated(StrictMath::cos);
            case "tanh" -> approximated(StrictMath::tanh);
            case "lg2" -> approximated(a -> StrictMath.log(a) / StrictMath.log(2));
            case "ex2" -> approximated(a -> StrictMath.pow(2, a));
            case "abs" -> type.each((a, _, _, _) -> format.isNaN(a) ? keptNaN(a) : flushed(a) & ~sign);
            case "neg" -> type.each((a, _, _, _) -> format.isNaN(a) ? keptNaN(a) : flushed(a) ^ sign);
            case "copysign" -> (a, b, _, _) -> (a & sign) | (b & ~sign);
            case "min", "max" -> type.each(extremeOfAll());
            default -> throw new Decoder.Unknown();
        };
    }

    /** Java's own arithmetic is several times faster, and is right for the commonest case. */
    private Formula rounded(Operation operation, Formula plainSingle) {
        boolean plain = format == Format.F32 && in.typeCount() == 1 && ieee.mode() == Rounding.RN && !ftz;
        return plain && !in.has("sat") ? type.each(plainSingle) : rounded(operation);
    }

    private Formula rounded(Operation operation) {
        // With two types, the second is that of what is widened: a, and for fma also b.
        Scalar first = in.type(1);
        Scalar second = in.type(in.typeCount() == 2 && in.name().equals("fma") ? 1 : 2);
        Scalar third = in.type(3);
        boolean sat = in.has("sat");
        boolean relu = in.has("relu");
        Formula one = (a, b, c, _) -> {
            long result = flushed(operation.apply(value(first, a), value(second, b), value(third, c)));
            return clamped(format, format.isNaN(result) ? format.nanOf(a, b, c) : result, sat, relu);
        };
        return type.each(one, first, second, third);
    }

    private Formula approximated(DoubleUnaryOperator function) {
        in.has("approx");
        if (format != Format.F64 || !ftz) {
            return rounded((a, _, _) -> format.round(function.applyAsDouble(a), Rounding.RN));
        }
        // This one reads and writes only the upper word.
        long upper = -1L << Integer.SIZE;
        return (a, _, _, _) -> {
            double result = function.applyAsDouble(value(type, a & upper));
            return (Double.isNaN(result) ? Long.MAX_VALUE : flushed(Double.doubleToLongBits(result))) & upper;
        };
    }

    private Formula extremeOfAll() {
        Formula extreme = extreme(format, in.name().equals("max"), in.has("NaN"));
        long kept = in.has("abs") ? ~format.signBit() : -1;
        long sign = in.has("xorsign") ? format.signBit() : 0;
        boolean three = in.hasOperand("c");
        return (a, b, c, _) -> {
            long chosen = extreme.apply(flushed(a) & kept, flushed(b) & kept, 0, 0);
            chosen = three ? extreme.apply(chosen, flushed(c) & kept, 0, 0) : chosen;
            return format.isNaN(chosen) ? chosen : chosen | ((a ^ b) & sign);
        };
    }

    /** The larger or smaller of two values, where -0 is below +0. A NaN is passed over, unless it {@code spreads}. */
    static Formula extreme(Format format, boolean max, boolean spreads) {
        return (a, b, _, _) -> {
            if (format.isNaN(a) || format.isNaN(b)) {
                return spreads || format.isNaN(a) == format.isNaN(b) ? format.nanOf(a, b) : format.isNaN(a) ? b : a;
            }
            return (Double.compare(format.value(a), format.value(b)) > 0) == max ? a : b;
        };
    }

    /** Applies {@code .sat} and {@code .relu} to a result. */
    static long clamped(Format format, long bits, boolean sat, boolean relu) {
        if (!sat && !relu) {
            return bits;
        }
        if (format.isNaN(bits)) {
            return sat ? 0 : format.nan();
        }
        return (bits & format.signBit()) != 0 ? 0 : sat ? Math.min(bits, format.round(1, Rounding.RN)) : bits;
    }

    private long keptNaN(long bits) {
        return format == Format.F64 ? bits : format.nan();
    }

    private long flushed(long bits) {
        return ftz ? format.flush(bits) : bits;
    }

    private double value(Scalar of, long bits) {
        return of.format().value(ftz ? of.format().flush(bits) : bits);
    }

    private static float single(long bits) {
        return Float.intBitsToFloat((int) bits);
    }

    /** Makes a NaN canonical without a branch, which would keep the JIT from using vector code. */
    private static long bits(float value) {
        int bits = Float.floatToRawIntBits(value);
        int ifNaN = (Float.floatToRawIntBits(Float.POSITIVE_INFINITY) - (bits & Integer.MAX_VALUE)) >> 31;
        return bits ^ ((bits ^ Integer.MAX_VALUE) & ifNaN);
    }
}
