package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Placement;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.Slot;

/** Each immediate of the spec, at the ends of its range and beyond them. */
@Execution(ExecutionMode.CONCURRENT)
class CppImmediatesTest {
    private static final Pattern IMMEDIATE = Pattern.compile("ptx::imm<(-?\\d+)>");

    /** An immediate operand of a variant. */
    private record Use(Catalog.Case one, Operand.Immediate operand) {
        Ranges values() {
            return operand.values().get(one.choice());
        }

        long highest() {
            return values().ranges().stream()
                    .mapToLong(Ranges.Range::high)
                    .max()
                    .orElseThrow();
        }

        /** The example with this value in this operand. */
        Example with(Example example, long value) {
            int position = immediates(one).toList().indexOf(this);
            MatchResult old =
                    IMMEDIATE.matcher(example.body()).results().toList().get(position);
            return example.withBody(new StringBuilder(example.body())
                    .replace(old.start(1), old.end(1), Long.toString(value))
                    .toString());
        }

        /** The numbers that its instruction has with the highest value in this operand. */
        List<String> literals() {
            return immediates(one)
                    .map(use -> Long.toString(
                            use.equals(this) ? highest() : use.values().first()))
                    .toList();
        }

        @Override
        public String toString() {
            return operand.name() + " of " + one;
        }
    }

    private static Stream<Use> immediates(Catalog.Case one) {
        return one.choice().operands().stream()
                .filter(Operand.Immediate.class::isInstance)
                .map(operand -> new Use(one, (Operand.Immediate) operand));
    }

    private static Stream<Use> all() {
        return Sweep.VARIANTS.stream().flatMap(CppImmediatesTest::immediates);
    }

    private static List<String> key(Use use) {
        return List.of(use.one().instruction().name(), use.operand().name());
    }

    /** The flat style binds them with "n", which each compiler prints in its own way. */
    @ParameterizedTest
    @CsvSource({
        "nvcc 13.0, sm_90a, composed", "nvcc 13.0, sm_100a, composed", "nvcc -G, sm_90a, composed",
                "nvcc -G, sm_100a, composed",
        "clang 21, sm_90a, composed", "clang 21, sm_100a, composed", "NVRTC 12.6, sm_90a, composed",
                "NVRTC 13.4, sm_107a, composed",
        "nvcc -G, sm_90a, flat", "clang 21, sm_90a, flat", "NVRTC 13.4, sm_107a, flat"
    })
    void theLiteralIsTheSameEverywhere(String name, String target, String style) {
        boolean debug = name.equals("nvcc -G");
        boolean flat = style.equals("flat");
        CudaCompiler compiler = debug ? Nvcc.onPath() : CudaCompiler.named(name);
        List<Use> uses = Sweep.onePer(
                all().filter(use -> Sweep.exists(use.one().choice(), compiler, target)),
                use -> List.of(key(use), use.highest()));
        Path headers = flat ? Sweep.flatHeaders(uses.stream().map(Use::one)) : CudaCompiler.HEADERS;
        String source = (flat ? Sweep.FLAT_SET_UP : CudaCompiler.SET_UP)
                + Sweep.source(
                        uses,
                        (use, kernel) -> use.with(flat ? Example.flat(use.one()) : Example.of(use.one()), use.highest())
                                .kernel(kernel));

        String ptx = debug
                ? Nvcc.onPath().ptx(source, headers, "-arch=" + target, "-G")
                : compiler.ptx(source, target.replace("sm_", "compute_"), headers);

        Sweep.each(
                uses,
                ptx,
                (use, kernel) -> assertThat(PtxText.inlined(kernel))
                        .as("%s", use)
                        .filteredOn(line -> line.startsWith(use.one().choice().mnemonic() + " "))
                        .flatMap(line -> Stream.of(line.split("[ ,]", -1))
                                .filter(operand -> operand.matches("-?\\d.*"))
                                .toList())
                        .isEqualTo(use.literals()));
    }

    /** One past the highest value that any variant takes, and a negative one whose low 32 bits would be right. */
    @TestFactory
    Stream<DynamicTest> aValueOutOfRangeIsRefused() {
        Stream<Use> highestFirst =
                all().sorted(Comparator.comparingLong(Use::highest).reversed());
        return Sweep.onePer(highestFirst, CppImmediatesTest::key).stream()
                .filter(use -> !alsoTakesARegister(use))
                .map(use -> dynamicTest(use.toString(), () -> {
                    for (long value : List.of(use.highest() + 1, use.values().first() - (1L << 32))) {
                        String source = Snippets.setUp(use.one().instruction().opcode())
                                + use.with(Example.of(use.one()), value).kernel("k");
                        Nvrtc nvrtc = Nvrtc.of("13.4");
                        String target = nvrtc.targetFor(use.one(), false).orElseThrow();
                        assertThat(nvrtc.compile(
                                                source,
                                                "-arch=" + target.replace("sm_", "compute_"),
                                                "-I" + CudaCompiler.HEADERS)
                                        .result()
                                        .log())
                                .as("with " + value)
                                .contains("static assertion failed");
                    }
                }));
    }

    /** Where another form has a register in its place, any number is a value for that. */
    private static boolean alsoTakesARegister(Use use) {
        return use.one().instruction().forms().stream()
                .filter(form -> Placement.accepts(
                        form, use.one().choice().words(Slot::isInMnemonic), Catalog.SPEC.vocabulary()))
                .flatMap(form -> form.operands().stream())
                .anyMatch(operand -> operand instanceof Operand.Register
                        && operand.name().equals(use.operand().name()));
    }
}
