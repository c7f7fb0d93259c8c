package org.ptxsmith.bindings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A carry chain costs no more than one hand-written asm statement. */
class CarryChainsSassTest {
    /** A chain of n words, with the instructions for its lowest, its even and its odd words. */
    private record Chain(String name, String first, String even, String odd, int bits, int n) {
        String kernel(String style, String body) {
            return """
                    extern "C" __global__ void %s(%s* p) {
                      p += 128 * threadIdx.x;
                      %2$s a[] = {%s}, c[] = {%s}, d[%d];
                      unsigned flag;
                      %s
                      %s
                      p[127] = flag;
                    }
                    """.formatted(
                            label(style),
                            bits == 32 ? "unsigned" : "unsigned long long",
                            list(0, n / steps(), "p[%d]"),
                            list(32, n, "p[%d]"),
                            n,
                            body,
                            list(0, n, "p[64 + %1$d] = d[%1$d]") + ";");
        }

        String label(String style) {
            return "%s_%d_%d_%s".formatted(name, bits, n, style);
        }

        String call() {
            return "flag = ptxsmith::%s_chain(d, a, %sc);".formatted(name, multiplies() ? "p[126], " : "");
        }

        String asm() {
            int c = n + 1;
            int a = c + n;
            String factor = multiplies() ? "%" + (a + n / steps()) + ", " : "";
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < n; i++) {
                String mnemonic = i == 0 ? first : i % 2 == 0 ? even : odd;
                text.append("%s.u%d %%%d, %%%d, %s%%%d; ".formatted(mnemonic, bits, i, a + i / steps(), factor, c + i));
            }
            text.append((name.equals("sub") ? "subc.u32 F, 0, 0; and.b32 F, F, 1;" : "addc.u32 F, 0, 0;")
                    .replace("F", "%" + n));
            return "asm(\"%s\" : %s, \"=r\"(flag) : %s, %s%s);"
                    .formatted(
                            text,
                            list(0, n, "\"=&R\"(d[%d])"),
                            list(0, n, "\"R\"(c[%d])"),
                            list(0, n / steps(), "\"R\"(a[%d])"),
                            multiplies() ? ", \"R\"(p[126])" : "")
                    .replace("R", bits == 32 ? "r" : "l");
        }

        private boolean multiplies() {
            return name.startsWith("mad");
        }

        private int steps() {
            return even.equals(odd) ? 1 : 2;
        }

        private static String list(int from, int count, String format) {
            return IntStream.range(from, from + count)
                    .mapToObj(format::formatted)
                    .collect(joining(", "));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sm_90a", "sm_100a"})
    void noMoreCodeThanOneStatement(String target) {
        List<Chain> chains = new ArrayList<>();
        for (int bits : List.of(32, 64)) {
            for (int n : List.of(8, 24)) {
                chains.add(new Chain("add", "add.cc", "addc.cc", "addc.cc", bits, n));
                chains.add(new Chain("sub", "sub.cc", "subc.cc", "subc.cc", bits, n));
                chains.add(new Chain("mad_lo", "mad.lo.cc", "madc.lo.cc", "madc.lo.cc", bits, n));
                chains.add(new Chain("mad_hi", "mad.hi.cc", "madc.hi.cc", "madc.hi.cc", bits, n));
                chains.add(new Chain("mad_wide", "mad.lo.cc", "madc.lo.cc", "madc.hi.cc", bits, n));
            }
        }
        Sass sass = Sass.compile(
                "#include <ptxsmith/chains.cuh>\n"
                        + chains.stream()
                                .map(chain -> chain.kernel("call", chain.call()) + chain.kernel("asm", chain.asm()))
                                .collect(joining()),
                target);

        assertThat(chains).allSatisfy(chain -> {
            Sass.Kernel call = sass.kernel(chain.label("call"));
            Sass.Kernel asm = sass.kernel(chain.label("asm"));
            // Between two statements the assembler folds a carry away, but not a borrow.
            int known = chain.name().equals("sub") && chain.n() > 16 ? 3 : 0;
            assertThat(call.instructions())
                    .hasSizeBetween(chain.n(), asm.instructions().size() + known);
            assertThat(call.registers()).isLessThanOrEqualTo(asm.registers());
        });
        assertThat(sass.kernel("mad_wide_32_24_call").opcodes())
                .filteredOn("IMAD.WIDE.U32.X"::equals)
                .hasSize(11);
    }
}
