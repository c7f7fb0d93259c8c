package org.ptxsmith.bindings;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ptxsmith.bindings.CudaCompiler.HEADERS;
import static org.ptxsmith.bindings.WordMachine.low;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The carry chains: their text, and their arithmetic as {@link WordMachine} runs it. */
class CarryChainsTest {
    private static final String SET_UP = "#include <ptxsmith/chains.cuh>\nnamespace ptx = ptxsmith;\n";

    // Where the operands lie in the one array of each kernel.
    private static final int A = 1;
    private static final int C = 41;
    private static final int APART = 81;
    private static final int FACTOR = 121;
    private static final int FLAG = 122;

    /** A call of one chain, whose result goes to the word {@code d} and up. */
    private record Call(String chain, int bits, int length, boolean flagIn, int d) {
        String name() {
            return "%s_%d_%d_%s_%d".formatted(chain, bits, length, flagIn, d);
        }

        String kernel() {
            return "extern \"C\" __global__ void %s(%s* p) { p[%d] = ptx::%s_chain<%d>(p + %d, p + %d, %sp + %d%s); }\n"
                    .formatted(
                            name(),
                            bits == 32 ? "unsigned" : "unsigned long long",
                            FLAG,
                            chain,
                            length,
                            d,
                            A,
                            chain.startsWith("mad") ? "p[" + FACTOR + "], " : "",
                            C,
                            flagIn ? ", unsigned(p[" + FLAG + "])" : "");
        }

        BigInteger[] expected(BigInteger[] memory) {
            BigInteger a = number(length, bits, i -> memory[A + i]);
            BigInteger c = number(length, bits, i -> memory[C + i]);
            BigInteger flag = flagIn ? memory[FLAG] : ZERO;
            IntFunction<BigInteger> product = i -> memory[A + i].multiply(memory[FACTOR]);
            BigInteger term = switch (chain) {
                case "mad_lo" -> number(length, bits, i -> low(product.apply(i), bits));
                case "mad_hi" -> number(length, bits, i -> product.apply(i).shiftRight(bits));
                case "mad_wide" -> low(number(length, 2 * bits, product), length * bits);
                default -> a;
            };
            BigInteger result = chain.equals("sub")
                    ? a.subtract(c).subtract(flag)
                    : term.add(c).add(flag);
            BigInteger[] after = memory.clone();
            put(after, d, length, bits, result);
            after[FLAG] = result.shiftRight(length * bits).abs();
            return after;
        }
    }

    private static List<Call> calls() {
        List<Call> calls = new ArrayList<>();
        for (String chain : List.of("add", "sub", "mad_lo", "mad_hi", "mad_wide")) {
            for (int bits : List.of(32, 64)) {
                calls.add(new Call(chain, bits, 1, false, APART));
                calls.add(new Call(chain, bits, 5, true, A));
                calls.add(new Call(chain, bits, 16, false, C));
                calls.add(new Call(chain, bits, 17, true, C + 1));
                calls.add(new Call(chain, bits, 35, false, A + 1));
            }
        }
        return calls;
    }

    @ParameterizedTest
    @CsvSource({
        "nvcc 13.0, sm_90a",
        "nvcc 13.0, sm_100a",
        "nvcc 12.9, sm_75",
        "NVRTC 12.6, sm_90a",
        "NVRTC 13.4, sm_100a",
        "clang 21, sm_90a"
    })
    void everyChainComputesItsResultAlsoOverItsInputs(String name, String target) {
        CudaCompiler compiler = CudaCompiler.named(name);
        String source = SET_UP + calls().stream().map(Call::kernel).collect(joining());
        Map<String, String> kernels = PtxText.kernels(compiler.build(source, target, HEADERS));
        for (Call call : calls()) {
            String kernel = requireNonNull(kernels.get(call.name()), call.name());
            assertThat(statements(kernel)).as(call.name()).hasSize(Math.ceilDiv(call.length(), 16));
            for (BigInteger[] memory : memories(call.bits())) {
                assertThat(WordMachine.run(kernel, memory, call.bits()))
                        .as(call.name())
                        .isEqualTo(call.expected(memory));
            }
        }
    }

    @Test
    void aChainIsOneStatementFromTheLowestWordUp() {
        String kernel = compile("sm_90a", """
                extern "C" __global__ void k(unsigned* p) {
                  unsigned a[2] = {p[0], p[1]}, d[4] = {p[2], p[3], p[4], p[5]};
                  p[7] = ptx::mad_wide_chain(d, a, p[6], d, p[7]);
                  ptx::sub_chain<2>(p, d, d + 2);
                }""");

        assertThat(statements(kernel))
                .map(lines -> String.join(" ", PtxText.mnemonics(lines))
                        .replaceAll("mov\\S+ ?|\\.[ub]32", "")
                        .strip())
                .containsExactly("add.cc madc.lo.cc madc.hi.cc madc.lo.cc madc.hi.cc addc", "sub.cc subc.cc subc and");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sm_90a", "sm_100a"})
    void theCarrySurvivesAWideSumBetweenTwoCallsAndAnUnusedLowWord(String target) {
        String kernel = compile(target, """
                extern "C" __global__ void k(unsigned long long* p) {
                  unsigned long long unused[1];
                  const unsigned carry = ptx::add_chain<1>(unused, p, p + 3);
                  const auto sum = ((unsigned __int128) p[7] << 64 | p[6]) + ((unsigned __int128) p[9] << 64 | p[8]);
                  const unsigned long long between[] = {(unsigned long long) sum, (unsigned long long) (sum >> 64)};
                  ptx::add_chain<2>(p + 10, p + 1, between, carry);
                }""");

        assertThat(kernel.split("// (begin|end) inline asm", -1)[2]).contains("add.cc");
        for (BigInteger[] p : memories(64)) {
            BigInteger carry = p[0].add(p[3]).shiftRight(64);
            BigInteger sum =
                    Stream.of(1, 6, 8).map(at -> number(2, 64, i -> p[at + i])).reduce(carry, BigInteger::add);
            BigInteger[] expected = p.clone();
            put(expected, 10, 2, 64, sum);
            assertThat(WordMachine.run(kernel, p, 64)).isEqualTo(expected);
        }
    }

    /** Here the compiler would like to keep a word in one register, from each round to the next. */
    @ParameterizedTest
    @ValueSource(strings = {"sm_90a", "sm_100a"})
    void inALoopNoResultOverwritesAnInputThatIsStillNeeded(String target) {
        String kernel = compile(target, """
                extern "C" __global__ void k(unsigned* p, int rounds) {
                  unsigned x[4] = {p[0], p[1], p[2], p[3]};
                  #pragma unroll 1
                  for (int i = 0; i < rounds; ++i) ptx::mad_wide_chain<4>(x, x, x[0], x);
                  for (int i = 0; i < 4; ++i) p[i] = x[i];
                }""");

        Set<String> written = new HashSet<>();
        for (String line : statements(kernel).getFirst()) {
            if (line.startsWith("mad")) {
                List<String> operands = List.of(line.split("[ ,]", -1));
                assertThat(operands.subList(2, operands.size())).noneMatch(written::contains);
                written.add(operands.get(1));
            }
        }
        assertThat(written).hasSize(4);
    }

    @Test
    void theMultiplyExampleComputesItsProduct() {
        String example = Tools.read(Path.of("../examples/cmake/multiply_256.cu"));
        String kernel = compile(
                "sm_90a",
                example.substring(example.indexOf("constexpr int words"), example.indexOf("__global__"))
                        + "extern \"C\" __global__ void k(unsigned* p) { multiply(p + 16, p, p + 8); }");

        for (BigInteger[] p : memories(32)) {
            BigInteger[] expected = p.clone();
            put(expected, 16, 16, 32, number(8, 32, i -> p[i]).multiply(number(8, 32, i -> p[8 + i])));
            assertThat(WordMachine.run(kernel, p, 32)).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add_chain(four, four, two)            | arrays whose lengths agree
            add_chain(two, four, two)             | arrays whose lengths agree
            add_chain(p, p, p)                    | its length as a template argument
            add_chain<4>(four, two, p)            | no shorter array
            mad_wide_chain(four, four, 3, four)   | arrays whose lengths agree
            add_chain<2>(two, two, wide)          | unsigned integers of one size: 4 or 8 bytes
            add_chain<2>(two, two, (int*) p)      | unsigned integers of one size: 4 or 8 bytes
            add_chain<2>(two, (float*) p, two)    | unsigned integers of one size: 4 or 8 bytes
            mad_lo_chain(two, two, wide[0], two)  | no wider than a word
            mad_lo_chain(two, two, 1.5f, two)     | must be an integer
            mad_lo_chain(two, two, two, two)      | must be an integer
            add_chain<2>((short*) p, two, two)    | unsigned integers of one size: 4 or 8 bytes
            """)
    void aWrongCallIsOneError(String call, String message) {
        Tools.Result result = Nvcc.onPath().object(SET_UP + """
                __global__ void k(unsigned* p, unsigned long long* wide) {
                  unsigned two[2] = {}, four[4] = {};
                  *p = ptx::%s + two[0] + four[0];
                }""".formatted(call), HEADERS);

        assertThat(result.log().lines().filter(line -> line.contains("error:")))
                .singleElement()
                .asString()
                .contains(message);
    }

    private static String compile(String target, String kernel) {
        return requireNonNull(PtxText.kernels(Nvcc.onPath().build(SET_UP + kernel, target, HEADERS))
                .get("k"));
    }

    /** The instructions of each asm statement. */
    private static List<List<String>> statements(String kernel) {
        return Stream.of(kernel.split("(?=// begin inline asm)", -1))
                .skip(1)
                .map(PtxText::inlined)
                .toList();
    }

    /** Random words, and words that carry or borrow all the way up: all ones, all zeros, and ones against zeros. */
    private static List<BigInteger[]> memories(int bits) {
        Random random = new Random(1);
        BigInteger ones = ONE.shiftLeft(bits).subtract(ONE);
        List<IntFunction<BigInteger>> fills = List.of(
                _ -> ones,
                _ -> ZERO,
                i -> i < C ? ones : ZERO,
                i -> i == C ? ONE : i < C ? ZERO : ones,
                _ -> random.nextBoolean() ? ones : new BigInteger(1, random),
                _ -> random.nextBoolean() ? ones : new BigInteger(bits, random),
                _ -> new BigInteger(bits, random));
        List<BigInteger[]> memories = new ArrayList<>();
        for (BigInteger flag : List.of(ZERO, ONE)) {
            for (IntFunction<BigInteger> fill : fills) {
                BigInteger[] memory = new BigInteger[FLAG + 1];
                Arrays.setAll(memory, fill);
                memory[FLAG] = flag;
                memories.add(memory);
            }
        }
        return memories;
    }

    private static BigInteger number(int length, int bits, IntFunction<BigInteger> word) {
        BigInteger number = ZERO;
        for (int i = 0; i < length; i++) {
            number = number.add(word.apply(i).shiftLeft(i * bits));
        }
        return number;
    }

    private static void put(BigInteger[] memory, int at, int length, int bits, BigInteger number) {
        for (int i = 0; i < length; i++) {
            memory[at + i] = low(number.shiftRight(i * bits), bits);
        }
    }
}
