package org.ptxsmith.simulator;

import java.util.function.LongUnaryOperator;
import org.ptxsmith.runtime.code.Operand;

/** Logic, shifts and bit fields. */
final class Bits {
    private Bits() {}

    static Step logic(Decoder in) {
        Scalar type = in.type();
        if (in.name().equals("lop3")) {
            long table = in.operand("imm_lut", Operand.Immediate.class).bits();
            Formula value = (a, b, c, _) -> lookUp(table, a, b, c);
            Formula combine = bitwise(in.pick("and", "or"));
            Formula test = (a, b, c, d) -> combine.apply((int) lookUp(table, a, b, c) == 0 ? 0 : 1, d, 0, 0);
            return in.compute(value, "p", test, "imm_lut");
        }
        return in.compute(
                switch (in.name()) {
                    case "not" -> (a, _, _, _) -> ~a;
                    case "cnot" -> (a, _, _, _) -> type.read(a) == 0 ? 1 : 0;
                    case "shl" -> (a, b, _, _) -> unsigned(b) < type.bits() ? a << b : 0;
                    case "shr" ->
                        type.signed()
                                ? (a, b, _, _) -> type.read(a) >> Math.min(unsigned(b), Long.SIZE - 1)
                                : (a, b, _, _) -> unsigned(b) < type.bits() ? type.read(a) >>> b : 0;
                    case "shf" -> funnel(in.pick("l", "r").equals("l"), distance(in));
                    case "prmt" -> permute(in.pick("f4e", "b4e", "rc8", "ecl", "ecr", "rc16"));
                    default -> bitwise(in.name());
                });
    }

    /** The operation of that name on the first two inputs; the first alone if the name is empty. */
    static Formula bitwise(String name) {
        return switch (name) {
            case "and" -> (a, b, _, _) -> a & b;
            case "or" -> (a, b, _, _) -> a | b;
            case "xor" -> (a, b, _, _) -> a ^ b;
            default -> (a, _, _, _) -> a;
        };
    }

    static Step fields(Decoder in) {
        Scalar type = in.type();
        int width = type.bits();
        return in.compute(
                switch (in.name()) {
                    case "popc" -> (a, _, _, _) -> Long.bitCount(type.read(a));
                    case "clz" -> (a, _, _, _) -> width - length(type.read(a));
                    case "brev" -> (a, _, _, _) -> Long.reverse(a) >>> (Long.SIZE - width);
                    case "bfind" -> find(type, in.has("shiftamt"));
                    case "fns" -> (a, b, c, _) -> nth(a, unsigned(b), (int) c);
                    case "bfe" -> (a, b, c, _) -> extract(type, a, b & 0xff, c & 0xff);
                    case "bfi" ->
                        (a, b, c, d) -> (c & 0xff) >= width ? b : b ^ ((b ^ (a << c)) & (Scalar.ones(d & 0xff) << c));
                    case "bmsk" -> {
                        LongUnaryOperator distance = distance(in);
                        yield (a, b, _, _) -> Scalar.ones(distance.applyAsLong(b)) << distance.applyAsLong(a);
                    }
                    case "szext" -> {
                        LongUnaryOperator distance = distance(in);
                        yield (a, b, _, _) -> extract(type, a, 0, distance.applyAsLong(b));
                    }
                    case "clmad" -> carryless(in.pick("lo", "hi").equals("hi"));
                    default -> throw new Decoder.Unknown();
                });
    }

    private static long unsigned(long register) {
        return Integer.toUnsignedLong((int) register);
    }

    private static int length(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
    }

    private static LongUnaryOperator distance(Decoder in) {
        return in.pick("clamp", "wrap").equals("clamp")
                ? n -> Math.min(unsigned(n), Integer.SIZE)
                : n -> n & (Integer.SIZE - 1);
    }

    private static long lookUp(long table, long a, long b, long c) {
        long result = 0;
        for (int row = 0; row < Byte.SIZE; row++) {
            if ((table >> row & 1) != 0) {
                result |= ((row & 4) != 0 ? a : ~a) & ((row & 2) != 0 ? b : ~b) & ((row & 1) != 0 ? c : ~c);
            }
        }
        return result;
    }

    private static Formula funnel(boolean left, LongUnaryOperator distance) {
        return (a, b, c, _) -> {
            long n = distance.applyAsLong(c);
            return ((b << Integer.SIZE) | unsigned(a)) >>> (left ? Integer.SIZE - n : n);
        };
    }

    private static Formula permute(String mode) {
        // A mode is four selectors of the plain form, here for c = 3, 2, 1 and 0.
        long selectors = switch (mode) {
            case "f4e" -> 0x6543_5432_4321_3210L;
            case "b4e" -> 0x0123_7012_6701_5670L;
            case "rc8" -> 0x3333_2222_1111_0000L;
            case "ecl" -> 0x3333_3222_3211_3210L;
            case "ecr" -> 0x3210_2210_1110_0000L;
            case "rc16" -> 0x3232_1010_3232_1010L;
            default -> 0;
        };
        return (a, b, c, _) -> {
            long bytes = (b << Integer.SIZE) | unsigned(a);
            long digits = selectors == 0 ? c : selectors >>> ((c & 3) * Short.SIZE);
            long result = 0;
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE, digits >>>= 4) {
                int chosen = (byte) (bytes >>> ((digits & 7) * Byte.SIZE));
                result |= (((digits & 8) == 0 ? chosen : chosen >> 7) & 0xffL) << shift;
            }
            return result;
        };
    }

    private static Formula find(Scalar type, boolean asShift) {
        return (a, _, _, _) -> {
            long value = type.read(a);
            int length = length(type.signed() && value < 0 ? ~value : value);
            return length > 0 && asShift ? type.bits() - length : length - 1;
        };
    }

    private static long nth(long mask, long base, int offset) {
        long left = Math.max(1, Math.abs((long) offset));
        for (long at = base; at >= 0 && at < Integer.SIZE; at += offset == 0 ? Integer.SIZE : Integer.signum(offset)) {
            left -= mask >> at & 1;
            if (left == 0) {
                return at;
            }
        }
        return -1;
    }

    private static long extract(Scalar type, long value, long position, long length) {
        if (length == 0 || (position >= type.bits() && !type.signed())) {
            return 0;
        }
        // A signed field that starts beyond the value is its sign.
        long start = Math.min(position, type.bits() - 1);
        long unused = -Math.min(length, type.bits() - start);
        return type.signed() ? value >> start << unused >> unused : value >> start << unused >>> unused;
    }

    private static Formula carryless(boolean high) {
        return (a, b, c, _) -> {
            long sum = c;
            for (long rest = a; rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                sum ^= high ? b >>> 1 >>> (Long.SIZE - 1 - bit) : b << bit;
            }
            return sum;
        };
    }
}
