package org.ptxsmith.gputests;

import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.ptxsmith.generator.model.RegisterType;

/** The rows of a case: every pair of edge values in the first two inputs, and then random values. */
final class Inputs {
    static final int ROWS = 2048;

    private static final int EDGES = 38;

    /** Operands that other values would make undefined, or hang. The key is an operand, or an instruction's. */
    static final Map<String, LongUnaryOperator> DOMAINS = Map.ofEntries(
            Map.entry("membermask", _ -> -1),
            Map.entry("bfe b", any -> any & 255),
            Map.entry("bfe c", any -> any & 255),
            Map.entry("bfi c", any -> any & 255),
            Map.entry("bfi d", any -> any & 255),
            Map.entry("fns base", any -> any & 31),
            Map.entry("fns offset", any -> any % 33),
            Map.entry("mma e", any -> 0x44444444 | ((any & 0x11111111) * 0b1010)),
            Map.entry("mma selector_a", _ -> 0),
            Map.entry("mma selector_b", _ -> 0),
            Map.entry("spcompress spdesc", _ -> 0),
            Map.entry("spdecompress mdata", _ -> 0));

    private Inputs() {}

    /** The same case always gets the same inputs. All other bytes hold {@code filler}. */
    static byte[] rows(Case one, byte filler) {
        byte[] rows = new byte[ROWS * one.rowBytes()];
        Arrays.fill(rows, filler);
        SplittableRandom random = new SplittableRandom(one.toString().hashCode());
        int period = 1;
        for (Case.Field field : one.fields()) {
            if (field.isInput()) {
                fill(rows, one, field, period, random);
                period = Math.min(period * EDGES, ROWS);
            }
        }
        return rows;
    }

    private static void fill(byte[] rows, Case one, Case.Field field, int period, SplittableRandom random) {
        Lane lane = Lane.of(field.type());
        long[] edges = lane.isFloat() ? floatEdges(lane) : integerEdges(lane);
        LongUnaryOperator domain = domain(one, field);
        for (int row = 0; row < ROWS; row++) {
            for (int at = 0; at < field.bytes(); at += lane.bytes()) {
                boolean inTurn = at == 0 && period <= EDGES;
                long value = row >= EDGES * EDGES
                        ? random(lane, random)
                        : edges[inTurn ? row / period % EDGES : random.nextInt(EDGES)];
                lane.write(rows, row * one.rowBytes() + field.offset() + at, domain.applyAsLong(value));
            }
        }
    }

    private static LongUnaryOperator domain(Case one, Case.Field field) {
        RegisterType type = field.type();
        if (type.kind() == RegisterType.Kind.PREDICATE || type.kind() == RegisterType.Kind.FLAG) {
            return any -> any & 1;
        }
        // A six-bit float lies in a byte whose two high bits must be 0.
        if (type.name().startsWith("e2m3") || type.name().startsWith("e3m2")) {
            return any -> any & 0x3f;
        }
        return DOMAINS.getOrDefault(
                one.instruction().name() + " " + field.name(), DOMAINS.getOrDefault(field.name(), any -> any));
    }

    private static long[] integerEdges(Lane lane) {
        long least = lane.signBit();
        return new long[] {
            0,
            1,
            2,
            3,
            7,
            8,
            15,
            16,
            31,
            32,
            33,
            63,
            64,
            65,
            127,
            128,
            255,
            256,
            0x7fff,
            0x8000,
            0xffff,
            0x800000,
            0x1000001,
            0x7fffffff,
            0x80000000L,
            0xffffffffL,
            0x5555555555555555L,
            least - 1,
            least,
            least + 1,
            -0x80000001L,
            -0x8001,
            -0x8000,
            -129,
            -128,
            -32,
            -2,
            -1
        };
    }

    /** Some products and conversions of these reach the least normal number only by their rounding. */
    private static long[] floatEdges(Lane lane) {
        long unit = 1L << lane.fractionBits();
        return LongStream.of(
                        0,
                        1,
                        unit - 1,
                        unit,
                        unit + 1,
                        Math.max(unit, lane.power(Float.MIN_EXPONENT)) - 1,
                        lane.power(-1),
                        lane.power(0) - 2,
                        lane.power(0) - 1,
                        lane.power(0),
                        lane.power(0) + 1,
                        lane.power(0) + unit / 2,
                        lane.power(1) + unit / 4,
                        lane.power(15),
                        lane.power(31),
                        lane.infinity() - 1,
                        lane.infinity(),
                        lane.infinity() + 1,
                        lane.infinity() + unit / 2)
                .flatMap(magnitude -> LongStream.of(magnitude, magnitude | lane.signBit()))
                .toArray();
    }

    /** Random bits are mostly huge or tiny numbers, so half of the values are modest ones. */
    private static long random(Lane lane, SplittableRandom random) {
        long bits = random.nextLong();
        if (random.nextBoolean()) {
            return bits;
        }
        return lane.isFloat()
                ? (bits & ~lane.infinity()) | lane.power(random.nextInt(-8, 9))
                : bits >> random.nextInt(Long.SIZE - lane.bits(), Long.SIZE);
    }
}
