package org.ptxsmith.runtime;

import org.ptxsmith.runtime.table.Needs;

/** Puts numbers into registers. */
final class Constants {
    private static final Needs WIDE_REGISTERS = Needs.since(700, 803);

    private Constants() {}

    /** The value is a boolean, a float, a double, or an integer that gives the bits. */
    static <T extends Reg> T of(Body body, Type<T> type, Object value) {
        return type.wrap(
                switch (value) {
                    case Boolean truth -> bits(body, type, truth ? 1 : 0);
                    case Float number ->
                        body.compute(Float.SIZE, "mov.f32", "0f%08X".formatted(Float.floatToRawIntBits(number)));
                    case Double number ->
                        body.compute(Double.SIZE, "mov.f64", "0d%016X".formatted(Double.doubleToRawLongBits(number)));
                    default -> bits(body, type, ((Number) value).longValue());
                });
    }

    private static Value bits(Body body, Type<?> type, long value) {
        int width = type.bits();
        if (width < Long.SIZE && (value < -(1L << (width - 1)) || value >= 1L << width)) {
            throw new IllegalArgumentException(value + " does not fit a " + type);
        }
        requireWidth(body, type);
        return switch (width) {
            case 1 -> body.compute(width, "setp.ne.b32", value + ", 0");
            case Byte.SIZE -> body.compute(width, "cvt.u8.u32", Long.toString(value & 0xff));
            case 2 * Long.SIZE ->
                body.compute(
                        width,
                        "mov.b128",
                        "{" + bits(body, Type.B64, value).text() + ", "
                                + bits(body, Type.B64, value >> (Long.SIZE - 1)).text() + "}");
            default -> body.compute(width, "mov.b" + width, Long.toString(value));
        };
    }

    /** Notes what registers of the type need of a target. */
    static void requireWidth(Body body, Type<?> type) {
        if (type.bits() > Long.SIZE) {
            body.require(WIDE_REGISTERS, "a " + type + " register");
        }
    }
}
