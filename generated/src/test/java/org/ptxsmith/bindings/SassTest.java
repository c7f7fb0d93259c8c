package org.ptxsmith.bindings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The calls cost nothing at run time. Each file in sass/ has its kernels twice: with calls, and with hand-written asm. */
class SassTest {
    private static final List<String> FILES = List.of("arithmetic", "chains", "memory", "warp", "matrix");

    /**
     * The one known cost. Below sm_100, nvcc leaves a statement with a "C" operand in its loop. The assembler takes it out,
     * but once for each copy of a loop that it has unrolled.
     */
    private static final Map<String, Integer> EXTRA_INSTRUCTIONS = Map.of("invariant_cheap on sm_90a", 6);

    @TestFactory
    Stream<DynamicTest> noMoreCodeThanAsmOnSm90a() {
        return compare("sm_90a");
    }

    @TestFactory
    Stream<DynamicTest> noMoreCodeThanAsmOnSm100a() {
        return compare("sm_100a");
    }

    private static Stream<DynamicTest> compare(String target) {
        String source = Tools.resource("sass/pair.cuh")
                + FILES.stream()
                        .map(file -> Tools.resource("sass/" + file + ".cu"))
                        .collect(joining());
        Sass sass = Sass.compile(source, target);
        List<String> names = sass.kernels().keySet().stream()
                .filter(name -> name.endsWith("_asm"))
                .map(name -> name.replaceFirst("_asm$", ""))
                .toList();
        assertThat(names).hasSizeGreaterThanOrEqualTo(20);
        return names.stream()
                .map(name -> dynamicTest(name + " on " + target, () -> {
                    Sass.Kernel calls = sass.kernel(name + "_calls");
                    Sass.Kernel asm = sass.kernel(name + "_asm");
                    int extra = EXTRA_INSTRUCTIONS.getOrDefault(name + " on " + target, 0);
                    if (extra > 0) {
                        assertThat(PtxText.mnemonics(calls.inLoops()))
                                .contains("FMUL")
                                .doesNotContain("FFMA.RZ", "MUFU.EX2");
                    }
                    String both = "with calls: " + calls.opcodes() + "\nwith asm: " + asm.opcodes() + "\n";
                    assertThat(calls.instructions().size())
                            .as("instructions\n%s", both)
                            .isBetween(1, asm.instructions().size() + extra);
                    assertThat(calls.registers()).as("registers\n%s", both).isLessThanOrEqualTo(asm.registers());
                }));
    }
}
