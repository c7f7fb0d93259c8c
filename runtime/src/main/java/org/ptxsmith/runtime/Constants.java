package org.ptxsmith.runtime;

import java.util.List;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Operand.Immediate;

/** Turns plain numbers into operands. */
final class Constants {
    private Constants() {}

    /** The value is a boolean, a float, a double, or an integer that gives the bits. */
    static Immediate literal(Type<?> type, Object value) {
        if (value instanceof Float number) {
            return new Immediate(Integer.toUnsignedLong(Float.floatToRawIntBits(number)), Immediate.Format.F32);
        }
        if (value instanceof Double number) {
            return new Immediate(Double.doubleToRawLongBits(number), Immediate.Format.F64);
        }
        long bits = value instanceof Boolean truth ? (truth ? 1 : 0) : ((Number) value).longValue();
        int width = type.bits();
        boolean isFlag = type.kind() == Type.Kind.FLAG || width == 1;
        if (isFlag ? bits >>> 1 != 0 : width < Long.SIZE && (bits < -(1L << (width - 1)) || bits >= 1L << width)) {
            throw new IllegalArgumentException(bits + " does not fit a " + type);
        }
        return Immediate.of(bits);
    }

    /** A new register that holds the value. */
    static <T extends Reg> T of(Body body, Type<T> type, Object value) {
        body.plain.requireWidth(type);
        return type.wrap(body.value(inRegister(body, type.bits(), literal(type, value))));
    }

    static Operand.Register inRegister(Body body, int width, Immediate number) {
        Plain plain = body.plain;
        if (number.format() != Immediate.Format.INTEGER) {
            return plain.compute(width, "mov.f" + width + " d, a", number);
        }
        return switch (width) {
            case 1 -> plain.compute(width, "setp.ne.b32 p, a, b", number, Immediate.of(0));
            case Byte.SIZE -> plain.compute(width, "cvt.u8.u32 d, a", Immediate.of(number.bits() & 0xff));
            case 2 * Long.SIZE ->
                plain.compute(
                        width,
                        plain.variant("mov.b128 d, a", "pack2"),
                        new Operand.Vector(List.of(
                                inRegister(body, Long.SIZE, number),
                                inRegister(body, Long.SIZE, Immediate.of(number.bits() >> (Long.SIZE - 1))))));
            default -> plain.move(body.register(width), number);
        };
    }
}
