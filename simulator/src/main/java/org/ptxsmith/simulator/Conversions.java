package org.ptxsmith.simulator;

/** {@code cvt}. */
final class Conversions {
    /** A tf32 is an f32 whose low bits are 0. */
    private static final int TF32_SHIFT = 13;

    private final Scalar to;
    private final Scalar from;
    private final Rounding mode;
    private final boolean toWhole;
    private final boolean ftz;
    private final boolean sat;
    private final boolean relu;
    private final boolean satfinite;
    private final boolean pzo;

    private Conversions(Decoder in) {
        to = in.type(0);
        from = in.type(1);
        mode = in.rounding();
        toWhole = !in.pick("rni", "rzi", "rmi", "rpi").isEmpty();
        // The assembler drops it from a conversion to f16.
        ftz = in.has("ftz") && to.floating() != Format.F16;
        sat = in.has("sat");
        relu = in.has("relu");
        satfinite = in.has("satfinite");
        pzo = in.has("pzo");
    }

    static Step convert(Decoder in) {
        Conversions cvt = new Conversions(in);
        Scalar to = cvt.to;
        if (!to.isFloat()) {
            return in.compute(cvt.from.isFloat() ? (a, _, _, _) -> cvt.truncated(a) : (a, _, _, _) -> cvt.resized(a));
        }
        if (!cvt.from.isFloat()) {
            return in.compute((a, _, _, _) -> cvt.floated(a));
        }
        if (to.count() > cvt.from.count()) {
            return in.compute((a, b, _, _) -> (cvt.reformatted(a, 1) << to.bits()) | cvt.reformatted(b, 1));
        }
        boolean scaled = in.has("scaled::n2::ue8m0");
        Formula one = (a, b, _, _) -> cvt.reformatted(a, scaled ? Format.UE8M0.value(b) : 1);
        return in.compute(to.each(one, cvt.from, Scalar.of("ue8m0x2"), to));
    }

    static Step pack(Decoder in) {
        Scalar field = in.type();
        Scalar source = in.type(1);
        int bits = field.bits();
        long mask = Scalar.ones(bits);
        in.has("sat");
        return in.compute((a, b, c, _) -> (c << (2 * bits))
                | ((field.clamp(source.read(a)) & mask) << bits)
                | (field.clamp(source.read(b)) & mask));
    }

    private long resized(long bits) {
        long value = from.read(bits);
        return !sat ? to.read(value) : value < 0 && !from.signed() ? to.max() : to.clamp(value);
    }

    private long truncated(long bits) {
        double whole = mode.toInteger(value(bits));
        if (Double.isNaN(whole)) {
            return from.bits() == Long.SIZE || to.bits() == Long.SIZE ? to.read(1L << (to.bits() - 1)) : 0;
        }
        // Java's cast stops at the largest signed value.
        return to.max() < 0 && whole >= 0x1p63 ? (long) (whole - 0x1p63) | Long.MIN_VALUE : to.clamp((long) whole);
    }

    private long floated(long bits) {
        long value = from.read(bits);
        boolean negative = from.signed() && value < 0;
        return finished(to.format().round(negative, negative ? -value : value, 0, mode));
    }

    private long reformatted(long bits, double scale) {
        Format format = to.format();
        double value = value(bits) * scale;
        if (Double.isNaN(value) && mode == Rounding.RNA) {
            // A GPU cuts the payload off, which may leave an infinity, and then takes a step back for .satfinite.
            return finished((bits >>> TF32_SHIFT) - (satfinite ? 1 : 0));
        }
        if (Double.isNaN(value)) {
            return finished(from.format() == format ? format.nanOf(bits) : format.nan());
        }
        long rounded = format.round(toWhole ? mode.toInteger(value) : value, mode);
        return finished(satfinite ? format.finite(rounded) : rounded);
    }

    private double value(long bits) {
        Format format = from.format();
        return format.value(ftz && format == Format.F32 ? format.flush(bits) : bits);
    }

    private long finished(long rounded) {
        Format format = to.format();
        long bits = Floats.clamped(format, ftz && format == Format.F32 ? format.flush(rounded) : rounded, sat, relu);
        return pzo && bits == format.signBit() ? 0 : format == Format.TF32 ? bits << TF32_SHIFT : bits;
    }
}
