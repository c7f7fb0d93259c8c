package org.ptxsmith.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Values to try, as bits: the edges of a type, and random ones. It shares no code with the simulator. */
final class Inputs {
    private static final int RANDOM_ROWS = 2000;

    private Inputs() {}

    static long mask(String type) {
        return -1L >>> -Math.min(Call.type(type).bits(), Long.SIZE);
    }

    /** Columns with every pair of edges in the first two, and then random rows, some of which nearly cancel. */
    static long[][] rows(List<String> types) {
        Random random = new Random(1);
        List<long[]> edges = types.stream().map(Inputs::edges).toList();
        int first = edges.getFirst().length;
        int pairs = first * (types.size() > 1 ? edges.get(1).length : 1);
        long[][] columns = new long[types.size()][pairs + RANDOM_ROWS];
        for (int column = 0; column < columns.length; column++) {
            long[] own = edges.get(column);
            long mask = mask(types.get(column));
            for (int row = 0; row < columns[column].length; row++) {
                long edge = own[
                        row >= pairs || column > 1
                                ? random.nextInt(own.length)
                                : column == 0 ? row % first : row / first];
                long near = column == 0 ? edge : columns[0][row] ^ (random.nextBoolean() ? mask ^ (mask >>> 1) : 0);
                long noise = random.nextLong() >>> random.nextInt(Long.SIZE);
                columns[column][row] = mask
                        & switch (row < pairs ? 0 : random.nextInt(5)) {
                            case 0 -> edge;
                            case 1 -> edge ^ noise;
                            case 2 -> near ^ noise;
                            case 3 -> noise;
                            default -> random.nextLong();
                        };
            }
        }
        return columns;
    }

    /** Every value of a type of up to 16 bits, in each half of a pair too. */
    static long[] every(String type) {
        long mask = mask(type);
        return LongStream.rangeClosed(0, mask & 0xffff)
                .map(value -> (value | (value * 40503) << 16) & mask)
                .toArray();
    }

    /** Each f16 and bf16 as a float, the point halfway to the next, and the floats on either side of that. */
    static long[] floatsAroundNarrowValues() {
        return IntStream.range(0, 1 << 16)
                .flatMap(bits -> {
                    float half = Float.float16ToFloat((short) bits);
                    float next = (bits & 0x7fff) == 0x7bff
                            ? Math.copySign(65536, half)
                            : Float.float16ToFloat((short) (bits + 1));
                    int tie = Float.floatToRawIntBits((half + next) / 2);
                    int wide = bits << 16;
                    return IntStream.of(
                            Float.floatToRawIntBits(half),
                            tie - 1,
                            tie,
                            tie + 1,
                            wide,
                            wide + 1,
                            wide - 1,
                            wide + 0x7fff,
                            wide + 0x8000,
                            wide + 0x8001);
                })
                .mapToLong(Integer::toUnsignedLong)
                .toArray();
    }

    private static long[] edges(String type) {
        return switch (type) {
            case "f64" -> floats(11, 52);
            case "f32" -> floats(8, 23);
            case "f16" -> floats(5, 10);
            case "bf16" -> floats(8, 7);
            case "f16x2", "bf16x2", "f32x2" -> {
                long[] one = edges(type.replace("x2", ""));
                int half = Call.type(type).bits() / 2;
                yield IntStream.range(0, one.length)
                        .mapToLong(i -> one[i] | one[(i * 7 + 3) % one.length] << half)
                        .toArray();
            }
            default ->
                LongStream.concat(
                                LongStream.of(0, 3, 24, 33, 63, 65, 255, 257, 0x80ff7f01L, -2, -3, -32),
                                IntStream.of(1, 4, 5, 6, 7, 15, 23, 24, 31, 32, 53, 63)
                                        .mapToObj(bit -> LongStream.of(
                                                1L << bit, (1L << bit) - 1, -(1L << bit), (1L << bit) + 1))
                                        .flatMapToLong(each -> each))
                        .map(value -> value & mask(type))
                        .distinct()
                        .toArray();
        };
    }

    private static long[] floats(int exponentBits, int fractionBits) {
        long top = (1L << exponentBits) - 1;
        long one = top / 2;
        long full = (1L << fractionBits) - 1;
        List<Long> edges = new ArrayList<>();
        for (long exponent :
                new long[] {0, 1, one - fractionBits - 1, one - 1, one, one + 1, one + 31, one + 63, top - 1, top}) {
            for (long fraction : new long[] {0, 1, full / 2 + 1, full}) {
                long magnitude = Math.min(exponent, top) << fractionBits | fraction;
                edges.add(magnitude);
                edges.add(magnitude | 1L << (exponentBits + fractionBits));
            }
        }
        return edges.stream().mapToLong(Long::longValue).distinct().toArray();
    }

    /** Says what went in and came out of one row. */
    static String describe(Call call, long[][] columns, int row, long actual, long expected) {
        List<String> inputs = new ArrayList<>();
        for (long[] column : columns) {
            inputs.add(Long.toHexString(column[row]));
        }
        return "%s of %s gives %x, not %x".formatted(call, inputs, actual, expected);
    }
}
