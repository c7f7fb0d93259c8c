package org.ptxsmith.gputests;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.RegisterType;

/**
 * One of the numbers in a register: all of an f32, or half of an f16x2.
 *
 * @param fractionBits 0 unless it is an IEEE float
 */
record Lane(int bits, int fractionBits) {
    private static final Pattern PACKED = Pattern.compile("(.*)x(\\d)");
    private static final Map<String, Integer> FRACTIONS =
            Map.of("f16", 10, "bf16", 7, "f32", 23, "tf32", 23, "f64", 52);

    /** A register of more than 64 bits counts as several lanes, and a predicate as a byte. */
    static Lane of(RegisterType type) {
        Matcher packed = PACKED.matcher(type.name());
        String element = packed.matches() ? packed.group(1) : type.name();
        int bits = type.bytes() * Byte.SIZE / (packed.matches() ? Integer.parseInt(packed.group(2)) : 1);
        return new Lane(Math.clamp(bits, Byte.SIZE, Long.SIZE), FRACTIONS.getOrDefault(element, 0));
    }

    int bytes() {
        return bits / Byte.SIZE;
    }

    boolean isFloat() {
        return fractionBits > 0;
    }

    long signBit() {
        return 1L << (bits - 1);
    }

    long infinity() {
        return (signBit() - 1) >> fractionBits << fractionBits;
    }

    /** Returns the bits of that power of two, or of infinity. */
    long power(int exponent) {
        long bias = infinity() >> (fractionBits + 1);
        return Math.min((bias + exponent) << fractionBits, infinity());
    }

    double value(long raw) {
        return switch (bits) {
            case Long.SIZE -> Double.longBitsToDouble(raw);
            case Integer.SIZE -> Float.intBitsToFloat((int) raw);
            default -> fractionBits == 10 ? Float.float16ToFloat((short) raw) : Float.intBitsToFloat((int) raw << 16);
        };
    }

    long read(byte[] rows, int offset) {
        long value = 0;
        for (int i = 0; i < bytes(); i++) {
            value |= (rows[offset + i] & 0xffL) << (i * Byte.SIZE);
        }
        return value;
    }

    void write(byte[] rows, int offset, long value) {
        for (int i = 0; i < bytes(); i++) {
            rows[offset + i] = (byte) (value >> (i * Byte.SIZE));
        }
    }
}
