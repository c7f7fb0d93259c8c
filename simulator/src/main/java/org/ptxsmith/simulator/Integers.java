package org.ptxsmith.simulator;

import java.util.function.LongBinaryOperator;

/** Integer arithmetic, with and without carries. */
final class Integers {
    private Integers() {}

    static Step decode(Decoder in) {
        Scalar type = in.type();
        if (in.has("cc") || in.name().endsWith("c")) {
            return carrying(in, type);
        }
        return in.compute(type.each(
                switch (in.name()) {
                    case "add" ->
                        in.has("sat") ? (a, b, _, _) -> type.clamp(type.read(a) + type.read(b)) : (a, b, _, _) -> a + b;
                    case "sub" ->
                        in.has("sat") ? (a, b, _, _) -> type.clamp(type.read(a) - type.read(b)) : (a, b, _, _) -> a - b;
                    case "mul", "mad", "mul24", "mad24" -> multiplyAdd(in, type);
                    case "div" -> dividing(type, type.signed() ? (a, b) -> a / b : Long::divideUnsigned);
                    case "rem" -> dividing(type, type.signed() ? (a, b) -> a % b : Long::remainderUnsigned);
                    case "abs" -> (a, _, _, _) -> type.read(a) < 0 ? -a : a;
                    case "neg" -> (a, _, _, _) -> -a;
                    case "sad" -> (a, b, c, _) -> c + (type.compare(a, b) < 0 ? b - a : a - b);
                    case "min", "max" -> extreme(type, in.name().equals("max"), in.has("relu"));
                    case "dp2a" -> dot(in, 2, in.pick("lo", "hi").equals("hi") ? 2 : 0);
                    case "dp4a" -> dot(in, 4, 0);
                    default -> throw new Decoder.Unknown();
                }));
    }

    static Formula extreme(Scalar type, boolean max, boolean relu) {
        return (a, b, _, _) -> {
            long chosen = (type.compare(a, b) > 0) == max ? a : b;
            return relu && type.read(chosen) < 0 ? 0 : chosen;
        };
    }

    /** {@code c} is 0 where the instruction has no such operand. */
    private static Formula multiplyAdd(Decoder in, Scalar type) {
        Scalar factor = in.name().endsWith("24") ? Scalar.integer(24, type.signed()) : type;
        if (!in.pick("lo", "hi", "wide").equals("hi")) {
            return (a, b, c, _) -> factor.read(a) * factor.read(b) + c;
        }
        if (type.bits() == Long.SIZE) {
            return (a, b, c, _) -> (type.signed() ? Math.multiplyHigh(a, b) : Math.unsignedMultiplyHigh(a, b)) + c;
        }
        int shift = 2 * factor.bits() - type.bits();
        Formula sum = (a, b, c, _) -> ((factor.read(a) * factor.read(b)) >> shift) + type.read(c);
        return in.has("sat") ? (a, b, c, d) -> type.clamp(sum.apply(a, b, c, d)) : sum;
    }

    private static Formula dividing(Scalar type, LongBinaryOperator operation) {
        return (a, b, _, _) -> type.read(b) == 0 ? -1 : operation.applyAsLong(type.read(a), type.read(b));
    }

    private static Formula dot(Decoder in, int terms, int firstByte) {
        Scalar left = new Scalar(Integer.SIZE / terms, in.type(0).signed(), null, terms);
        Scalar right = new Scalar(Byte.SIZE, in.type(1).signed(), null, Integer.BYTES);
        return (a, b, c, _) -> {
            long sum = c;
            for (int i = 0; i < terms; i++) {
                sum += left.element(a, i) * right.element(b, firstByte + i);
            }
            return sum;
        };
    }

    /** A carry comes in as the last input, and goes out as a result. */
    private static Step carrying(Decoder in, Scalar type) {
        int top = type.bits() - 1;
        if (in.name().startsWith("sub")) {
            Formula difference = (a, b, c, _) -> a - b - flag(c);
            return in.compute(
                    difference, "borrow", (a, b, c, d) -> majority(~a, b, difference.apply(a, b, c, d)) >>> top & 1);
        }
        Formula sum = (a, b, c, _) -> a + b + flag(c);
        Formula carry = (a, b, c, d) -> majority(a, b, ~sum.apply(a, b, c, d)) >>> top & 1;
        if (in.name().startsWith("add")) {
            return in.compute(sum, "carry", carry);
        }
        Formula product = multiplyAdd(in, type);
        return in.compute(
                (a, b, c, d) -> sum.apply(product.apply(a, b, 0, 0), c, d, 0),
                "carry",
                (a, b, c, d) -> carry.apply(product.apply(a, b, 0, 0), c, d, 0));
    }

    private static long flag(long register) {
        return (int) register == 0 ? 0 : 1;
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | (a & c) | (b & c);
    }
}
