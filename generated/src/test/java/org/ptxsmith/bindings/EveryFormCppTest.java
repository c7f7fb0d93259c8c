package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.ptxsmith.generator.emit.cpp.CppExample;
import org.ptxsmith.generator.model.Operand;

/** Compiles and assembles the examples of every form, with and without a guard, and finds their instructions. */
@Execution(ExecutionMode.CONCURRENT)
class EveryFormCppTest {
    @TestFactory
    Stream<DynamicTest> composed() {
        return Batches.of(
                callable(Catalog.cases()), (place, cases) -> check(place, cases, CudaCompiler.HEADERS, false));
    }

    @TestFactory
    Stream<DynamicTest> flat() {
        return Batches.of(callable(Catalog.shapes()), (place, cases) -> {
            List<String> only = cases.stream()
                    .map(one -> one.instruction().spelling(one.choice()))
                    .distinct()
                    .toList();
            check(place, cases, Catalog.headers("flat", "ptxsmith", only), true);
        });
    }

    private static List<Catalog.Case> callable(List<Catalog.Case> cases) {
        return cases.stream().filter(one -> one.choice().hasCpp()).toList();
    }

    /** An example may add a guard, a selector for the result, or a sink for the result or a first element. */
    private static String outline(Catalog.Case one, String example, boolean flat) {
        Matcher selector = Pattern.compile("ptx::([bh])\\w+<([\\d, ]+)>\\(\\)").matcher(example);
        if (selector.find()) {
            return one.outline()
                    .replaceFirst(
                            "%[.\\w]*",
                            "%." + selector.group(1) + selector.group(2).replace(", ", ""));
        }
        boolean branches = !flat
                && one.instruction().branchesOnGuard()
                && one.choice().operands().stream()
                        .noneMatch(operand -> operand instanceof Operand.Register register
                                && register.direction() == Operand.Direction.OUT
                                && !register.isVector(one.choice()));
        String plain = example.contains("ptx::sinks<0>")
                ? one.outline().replaceFirst("\\{%", "{_")
                : example.contains("ptx::sink") ? one.outline().replaceFirst("%", "_") : one.outline();
        return (example.contains("ptx::when") && !branches ? "@% " : "") + plain;
    }

    private static void check(Batches.Place place, List<Catalog.Case> cases, Path headers, boolean flat) {
        StringBuilder source =
                new StringBuilder(flat ? CudaCompiler.SET_UP.replace("using ptx::dot;", "") : CudaCompiler.SET_UP);
        Map<String, String> expected = new LinkedHashMap<>();
        for (Catalog.Case one : cases) {
            for (String example : CppExample.all(one.instruction(), one.choice(), flat)) {
                String name = "example" + expected.size();
                expected.put(name, outline(one, example, flat));
                source.append(example.replace("example(", name + "(")).append('\n');
            }
        }
        String ptx = place.assemblesFromCpp()
                ? place.compiler().build(source.toString(), place.target(), headers)
                : place.compiler().ptx(source.toString(), place.target().replace("sm_", "compute_"), headers);
        Map<String, String> kernels = PtxText.kernels(ptx);
        expected.forEach((name, outline) -> assertThat(PtxText.inlined(kernels.get(name)))
                .map(PtxText::outline)
                .containsOnlyOnce(outline));
    }
}
