package org.ptxsmith.bindings;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.ptxsmith.generator.model.IsaSpan;
import org.ptxsmith.generator.model.Placement;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Target;

/**
 * A call gives its instruction just where the spec has the variant, and elsewhere the name of what is missing; never
 * nothing. {@code verify} holds the spec against the assembler.
 */
@Execution(ExecutionMode.CONCURRENT)
class CppGuardsTest {
    /** One variant for each set of targets and ISA versions, as far as the compilers with C++17 can tell them apart. */
    private static final List<Catalog.Case> CASES = Sweep.onePer(Sweep.VARIANTS.stream(), CppGuardsTest::reach);

    /** Variants that differ only in the width of a register. A call falls back on the wider one, if that is older. */
    private static final Map<String, List<Catalog.Case>> ALIKE =
            Sweep.VARIANTS.stream().collect(groupingBy(Catalog.Case::outline));

    private static List<Boolean> reach(Catalog.Case one) {
        Map<Target, IsaSpan> spans = one.choice().availability().byTarget();
        return places().map(place -> {
                    IsaSpan span = spans.get(Sweep.target(place.target()));
                    return span != null && span.contains(Catalog.isaOf(place.cuda()));
                })
                .toList();
    }

    /** Clang writes the PTX of the newest toolkit that it knows. */
    private record Place(String compiler, String target) {
        String cuda() {
            return compiler.startsWith("clang") ? "12.8" : compiler.substring(compiler.indexOf(' ') + 1);
        }

        @Override
        public String toString() {
            return compiler + " on " + target;
        }
    }

    /** Each kind of target, each family, both names of sm_110, and each way in which a compiler tells its target. */
    private static Stream<Place> places() {
        return Snippets.rows("""
                        NVRTC 12.6 => sm_52 sm_90a
                        nvcc 12.9  => sm_101a
                        nvcc 13.0  => sm_90a sm_100a sm_100f
                        NVRTC 13.4 => sm_89 sm_90 sm_100 sm_107a sm_110f sm_120 sm_121a
                        clang 21   => sm_100 sm_120a
                        """).stream()
                .flatMap(row -> Stream.of(row.expected().split(" ", -1)).map(target -> new Place(row.code(), target)));
    }

    @TestFactory
    Stream<DynamicTest> aCallBuildsJustWhereItsVariantExists() {
        List<Example> examples = CASES.stream().map(Example::of).toList();
        return places().map(place ->
                dynamicTest(place.toString(), () -> check(place, examples, CudaCompiler.SET_UP, CudaCompiler.HEADERS)));
    }

    @TestFactory
    Stream<DynamicTest> andSoDoesAFlatOne() {
        List<Example> examples = CASES.stream().map(Example::flat).toList();
        Path headers = Sweep.flatHeaders(CASES.stream());
        return places().filter(place ->
                        place.compiler().startsWith("NVRTC") && place.target().matches("sm_(52|90a?|120|110f)"))
                .map(place -> dynamicTest(place.toString(), () -> check(place, examples, Sweep.FLAT_SET_UP, headers)));
    }

    private static void check(Place place, List<Example> examples, String setUp, Path headers) {
        CudaCompiler compiler = CudaCompiler.named(place.compiler());
        String ptx = compiler.ptx(
                setUp + Sweep.source(examples, Example::kernel), place.target().replace("sm_", "compute_"), headers);

        Sweep.each(examples, ptx, (example, kernel) -> {
            List<String> inlined = PtxText.inlined(kernel);
            if (ALIKE.getOrDefault(example.one().outline(), List.of()).stream()
                    .anyMatch(one -> Sweep.exists(one.choice(), compiler, place.target()))) {
                assertThat(inlined).as("%s", example).anyMatch(example::isInstruction);
            } else {
                String function = example.one().instruction().opcode();
                assertThat(inlined)
                        .as("%s", example)
                        .singleElement()
                        .asString()
                        .matches("call ptxsmith_" + function + "_.*needs_\\w+");
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> availableTellsWhereAVariantExists() {
        return places().filter(place ->
                        place.compiler().startsWith("NVRTC") || place.target().equals("sm_90a"))
                .map(place -> dynamicTest(place.toString(), () -> {
                    CudaCompiler compiler = CudaCompiler.named(place.compiler());
                    String asserts = CASES.stream()
                            .map(one -> "static_assert(%s%s);\n"
                                    .formatted(
                                            someVariantExists(one, compiler, place.target()) ? "" : "!",
                                            available(one)))
                            .collect(joining("", "#ifdef __CUDA_ARCH__\n", "#endif\n"));
                    compiler.ptx(
                            CudaCompiler.SET_UP + asserts,
                            place.target().replace("sm_", "compute_"),
                            CudaCompiler.HEADERS);
                }));
    }

    /** The function and the modifiers of its example. */
    private static String available(Catalog.Case one) {
        MatchResult call = Pattern.compile("ptx::(\\w+)(?:<([^>]*)>)?\\(")
                .matcher(Example.of(one).body())
                .results()
                .findFirst()
                .orElseThrow();
        return "ptx::available<ptx::op::" + call.group(1) + (call.group(2) == null ? "" : ", " + call.group(2)) + ">";
    }

    /** Another operand shape with the same modifiers counts too. */
    private static boolean someVariantExists(Catalog.Case one, CudaCompiler compiler, String target) {
        List<String> words = one.choice().words(slot -> slot.role() != Slot.Role.IMPLIED);
        return one.instruction().forms().stream()
                .filter(form -> form.availability().allows(Sweep.target(target), compiler.isa()))
                .anyMatch(form -> Placement.accepts(
                        form.on(Sweep.target(target), compiler.isa()), words, Catalog.SPEC.vocabulary()));
    }

    @Test
    void availableChoosesABranchForEachTargetOfOneBuild() {
        String source = CudaCompiler.SET_UP + """
                #ifndef __CUDA_ARCH__
                static_assert(!ptx::available<ptx::op::ld, dot::u32>, "nothing is available in the host pass");
                #endif
                __global__ void k(unsigned* p) {
                  if constexpr (ptx::available<ptx::op::ld, dot::acquire, dot::cluster, dot::u32>) *p = ptx::ld<dot::acquire, dot::cluster>(p);
                  else *p = ptx::ld<dot::acquire, dot::gpu>(p);
                }
                """;

        assertThat(Nvcc.onPath()
                        .object(
                                source,
                                CudaCompiler.HEADERS,
                                "-gencode=arch=compute_80,code=sm_80",
                                "-gencode=arch=compute_90,code=sm_90")
                        .succeeded()
                        .log())
                .isEmpty();
    }
}
