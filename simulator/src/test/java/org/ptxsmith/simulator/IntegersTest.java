package org.ptxsmith.simulator;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.runtime.Device;

/** Holds every variant of the integer instructions against {@link BigInteger} and the JDK's bit operations. */
class IntegersTest {
    private static final int TABLE = 0xca;
    private static final BigInteger ALL_ONES = ONE.negate();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "add",
                "sub",
                "addc",
                "subc",
                "mul",
                "mad",
                "madc",
                "mul24",
                "mad24",
                "div",
                "rem",
                "abs",
                "neg",
                "min",
                "max",
                "sad",
                "dp2a",
                "dp4a",
                "clmad",
                "and",
                "or",
                "xor",
                "not",
                "cnot",
                "lop3",
                "shl",
                "shr",
                "shf",
                "prmt",
                "popc",
                "clz",
                "brev",
                "bfind",
                "fns",
                "bfe",
                "bfi",
                "bmsk",
                "szext",
                "cvt",
                "cvt.pack",
                "setp",
                "set",
                "selp",
                "slct"
            })
    void eachVariantAgreesWithTheJdk(String name) {
        List<Call> calls = Call.all(instruction -> instruction.name().equals(name)).stream()
                .filter(call -> types(call).stream().allMatch(type -> type.matches("pred|[bus]\\d+(x\\d)?")))
                .toList();
        assertThat(calls).isNotEmpty();
        try (Device device = Simulator.device()) {
            for (Call call : calls) {
                check(device, call);
            }
        }
    }

    private static List<String> types(Call call) {
        return call.choice().words(_ -> true).stream()
                .filter(Call.SPEC.vocabulary().types()::containsKey)
                .toList();
    }

    private static void check(Device device, Call call) {
        List<String> in = call.types(Operand.Direction.IN);
        List<String> out = call.types(Operand.Direction.OUT);
        long[][] columns = Inputs.rows(in);
        long[][] actual = call.run(device, TABLE, columns);
        Reference reference = new Reference(call, call.choice().words(_ -> true), types(call), out.getFirst());
        int parts =
                in.getFirst().contains("x") ? in.getFirst().charAt(in.getFirst().length() - 1) - '0' : 1;
        for (int row = 0; row < columns[0].length; row++) {
            long[] expected = new long[out.size()];
            for (int part = 0; part < parts; part++) {
                List<BigInteger> values = new ArrayList<>(List.of(ZERO, ZERO, ZERO, ZERO));
                for (int i = 0; i < in.size(); i++) {
                    values.set(i, read(BigInteger.valueOf(columns[i][row] >>> (part * 32 / parts)), in.get(i)));
                }
                List<BigInteger> results = reference.of(values.get(0), values.get(1), values.get(2), values.get(3));
                for (int i = 0; i < out.size(); i++) {
                    expected[i] |= low(results.get(i), width(out.get(i))).longValue() << (part * 32 / parts);
                }
            }
            for (int i = 0; i < out.size(); i++) {
                if (actual[i][row] != expected[i]) {
                    throw new AssertionError(Inputs.describe(call, columns, row, actual[i][row], expected[i]));
                }
            }
        }
    }

    private static int width(String type) {
        int x = type.indexOf('x');
        return switch (type) {
            case "pred" -> 1;
            case "carry", "borrow" -> 32;
            default -> Integer.parseInt(type.substring(1, x < 0 ? type.length() : x));
        };
    }

    private static BigInteger low(BigInteger value, int bits) {
        return value.and(ONE.shiftLeft(bits).subtract(ONE));
    }

    private static BigInteger read(BigInteger value, String type) {
        return read(value, width(type), type.startsWith("s"));
    }

    private static BigInteger read(BigInteger value, int bits, boolean signed) {
        BigInteger low = low(value, bits);
        return signed && bits > 0 && low.testBit(bits - 1) ? low.subtract(ONE.shiftLeft(bits)) : low;
    }

    private static BigInteger clamp(BigInteger value, String type) {
        BigInteger end = ONE.shiftLeft(type.startsWith("s") ? width(type) - 1 : width(type));
        return value.min(end.subtract(ONE)).max(type.startsWith("s") ? end.negate() : ZERO);
    }

    private static BigInteger big(long value) {
        return BigInteger.valueOf(value);
    }

    /** The results of one variant, as exact numbers. */
    private record Reference(Call call, List<String> words, List<String> types, String result) {
        List<BigInteger> of(BigInteger a, BigInteger b, BigInteger c, BigInteger d) {
            int n = width(types.getFirst());
            String name = call.instruction().name();
            if (has("cc") || name.equals("addc") || name.equals("subc") || name.equals("madc")) {
                BigInteger exact = name.startsWith("mad")
                        ? low(product(a, b), n).add(low(c, n)).add(big(d.signum()))
                        : name.startsWith("add")
                                ? low(a, n).add(low(b, n)).add(big(c.signum()))
                                : low(a, n).subtract(low(b, n)).subtract(big(c.signum()));
                return List.of(exact, big(exact.testBit(n) ? 1 : 0));
            }
            return switch (name) {
                case "setp", "set" -> List.of(combined(holds(a.compareTo(b)), c), combined(!holds(a.compareTo(b)), c));
                case "lop3" -> {
                    BigInteger chosen = a.and(b).or(c.andNot(a));
                    yield List.of(chosen, combined(chosen.signum() != 0, d));
                }
                default -> {
                    BigInteger exact = arithmetic(name, a, b, c, d);
                    yield List.of(
                            has("sat") && !name.equals("cvt.pack")
                                    ? clamp(exact, result)
                                    : has("relu") ? exact.max(ZERO) : exact);
                }
            };
        }

        private BigInteger arithmetic(String name, BigInteger a, BigInteger b, BigInteger c, BigInteger d) {
            String type = types.getFirst();
            return switch (name) {
                case "add" -> a.add(b);
                case "sub" -> a.subtract(b);
                case "mul", "mad" -> product(a, b).add(c);
                case "mul24", "mad24" ->
                    read(a, 24, signed())
                            .multiply(read(b, 24, signed()))
                            .shiftRight(has("hi") ? 16 : 0)
                            .add(c);
                case "div" -> b.signum() == 0 ? ALL_ONES : a.divide(b);
                case "rem" -> b.signum() == 0 ? ALL_ONES : a.remainder(b);
                case "abs" -> a.abs();
                case "neg" -> a.negate();
                case "min" -> a.min(b);
                case "max" -> a.max(b);
                case "sad" -> a.subtract(b).abs().add(c);
                case "dp4a" -> dot(a, b, 4).add(c);
                case "dp2a" -> dot(a, b.shiftRight(has("hi") ? 16 : 0), 2).add(c);
                case "clmad" ->
                    IntStream.range(0, 64)
                            .filter(a::testBit)
                            .mapToObj(b::shiftLeft)
                            .reduce(ZERO, BigInteger::xor)
                            .shiftRight(has("hi") ? 64 : 0)
                            .xor(c);
                case "cvt" -> a;
                case "cvt.pack" ->
                    c.shiftLeft(width(type))
                            .or(low(clamp(a, type), width(type)))
                            .shiftLeft(width(type))
                            .or(low(clamp(b, type), width(type)));
                case "selp" -> c.signum() != 0 ? a : b;
                case "slct" -> c.signum() >= 0 ? a : b;
                default -> bits(name, width(type), a, b, c, d);
            };
        }

        private BigInteger bits(String name, int n, BigInteger a, BigInteger b, BigInteger c, BigInteger d) {
            return switch (name) {
                case "and" -> a.and(b);
                case "or" -> a.or(b);
                case "xor" -> a.xor(b);
                case "not" -> a.not();
                case "cnot" -> big(1 - a.signum());
                case "shl" -> a.shiftLeft(b.min(big(n)).intValue());
                case "shr" -> a.shiftRight(b.min(big(n)).intValue());
                case "shf" -> b.shiftLeft(32).or(a).shiftRight(has("l") ? 32 - limited(c) : limited(c));
                case "prmt" -> permuted(b.shiftLeft(32).or(a), c.intValue());
                case "popc" -> big(a.bitCount());
                case "clz" ->
                    big(
                            n == 32
                                    ? Integer.numberOfLeadingZeros(a.intValue())
                                    : Long.numberOfLeadingZeros(a.longValue()));
                case "brev" -> big(n == 32 ? Integer.reverse(a.intValue()) : Long.reverse(a.longValue()));
                case "bfind" -> big(has("shiftamt") && a.bitLength() > 0 ? n - a.bitLength() : a.bitLength() - 1);
                case "fns" -> big(b.compareTo(big(31)) > 0 ? -1 : nth(a.intValue(), b.intValue(), c.longValue()));
                case "bfe" -> read(a.shiftRight(b.intValue() & 255), c.intValue() & 255, signed());
                case "bfi" -> {
                    long field = low(ALL_ONES, d.intValue() & 255)
                            .shiftLeft(c.intValue() & 255)
                            .longValue();
                    yield big((b.longValue() & ~field) | Long.expand(a.longValue(), field));
                }
                case "bmsk" -> low(ALL_ONES, limited(b)).shiftLeft(limited(a));
                case "szext" -> read(a, limited(b), signed());
                default -> throw new IllegalArgumentException(name);
            };
        }

        private boolean has(String word) {
            return words.contains(word);
        }

        private boolean signed() {
            return types.getFirst().startsWith("s");
        }

        private int limited(BigInteger distance) {
            return (has("clamp") ? distance.min(big(32)) : distance.mod(big(32))).intValue();
        }

        private BigInteger product(BigInteger a, BigInteger b) {
            return a.multiply(b).shiftRight(has("hi") ? width(types.getFirst()) : 0);
        }

        private BigInteger dot(BigInteger a, BigInteger b, int terms) {
            return IntStream.range(0, terms)
                    .mapToObj(i -> read(a.shiftRight(i * 32 / terms), 32 / terms, signed())
                            .multiply(read(b.shiftRight(i * 8), 8, types.get(1).startsWith("s"))))
                    .reduce(ZERO, BigInteger::add);
        }

        private boolean holds(int order) {
            return order < 0
                    ? has("ne") || has("lt") || has("le") || has("lo") || has("ls")
                    : order > 0
                            ? has("ne") || has("gt") || has("ge") || has("hi") || has("hs")
                            : has("eq") || has("le") || has("ge") || has("ls") || has("hs");
        }

        private BigInteger combined(boolean holds, BigInteger other) {
            BigInteger truth = holds ? ONE : ZERO;
            return (has("and") ? truth.and(other) : has("or") ? truth.or(other) : truth.xor(other)).negate();
        }

        /** Counting down from the base is counting up in the mirror image. */
        private static int nth(int mask, int base, long offset) {
            if (offset < 0) {
                int mirrored = nth(Integer.reverse(mask), 31 - base, -offset);
                return mirrored < 0 ? -1 : 31 - mirrored;
            }
            int found = offset == 0
                    ? mask & (1 << base)
                    : offset > 32 ? 0 : Integer.expand(1 << (offset - 1), mask & (-1 << base));
            return found == 0 ? -1 : Integer.numberOfTrailingZeros(found);
        }

        private BigInteger permuted(BigInteger bytes, int control) {
            int s = control & 3;
            BigInteger result = ZERO;
            for (int i = 0; i < 4; i++) {
                int digit = switch (words.getLast()) {
                    case "f4e" -> s + i;
                    case "b4e" -> (s - i) & 7;
                    case "rc8" -> s;
                    case "ecl" -> Math.max(s, i);
                    case "ecr" -> Math.min(s, i);
                    case "rc16" -> s % 2 * 2 + i % 2;
                    default -> control >> (4 * i) & 15;
                };
                BigInteger chosen = read(bytes.shiftRight(digit % 8 * 8), 8, true);
                result = result.or(low(chosen.shiftRight(digit & 8), 8).shiftLeft(8 * i));
            }
            return result;
        }
    }
}
