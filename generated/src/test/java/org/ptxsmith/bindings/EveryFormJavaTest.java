package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Target;

/** Compiles and runs the Java examples of every form. */
@Execution(ExecutionMode.CONCURRENT)
class EveryFormJavaTest {
    private static final Pattern VARIABLE = Pattern.compile("\\b(example[A-Z]\\w+|(global|const)_\\d+|param\\d+)\\b");

    private static List<Catalog.Case> callable(List<Catalog.Case> cases) {
        return cases.stream()
                .filter(one -> !one.choice().form().availability().isObsolete())
                .toList();
    }

    private static List<Kernel> kernels(List<Catalog.Case> cases) {
        return Javac.kernels(cases.stream()
                .map(one -> JavaExample.of(one.instruction(), one.choice()))
                .toList());
    }

    @Test
    void eachExampleHasItsInstructionOnJustTheTargetsOfTheSpec() {
        List<Catalog.Case> cases = callable(Catalog.cases());
        List<Kernel> kernels = kernels(cases);
        for (int i = 0; i < cases.size(); i++) {
            Kernel kernel = kernels.get(i);
            assertThat(PtxText.instructions(kernel.ptx()))
                    .map(line -> VARIABLE.matcher(PtxText.outline(line)).replaceAll("%"))
                    .contains(cases.get(i).outline());

            Map<String, String> expected = new TreeMap<>();
            cases.get(i).choice().availability().byTarget().forEach((target, versions) -> {
                IsaVersion version = versions.from().max(new IsaVersion(2, 3));
                if (target.sm() >= 20 && versions.contains(version)) {
                    expected.put(target.name(), ".version " + version);
                }
            });
            Map<String, String> actual = new TreeMap<>();
            Stream.of(Target.values())
                    .filter(kernel::runsOn)
                    .forEach(target -> actual.put(
                            target.toString(),
                            kernel.ptx(target).lines().findFirst().orElseThrow()));
            assertThat(actual).as(cases.get(i).toString()).isEqualTo(expected);
        }
    }

    /** Whether it is gone from every target that a toolkit of today makes code for. */
    private static boolean isRetired(Catalog.Case one) {
        return one.choice().availability().byTarget().entrySet().stream()
                .noneMatch(
                        entry -> entry.getKey().sm() >= 50 && entry.getValue().isOpen());
    }

    @Test
    void aRetiredVariantAssemblesInItsOwnVersion() {
        Nvcc nvcc = Nvcc.onPath();
        List<Kernel> kernels = kernels(callable(Catalog.cases()).stream()
                .filter(EveryFormJavaTest::isRetired)
                .toList());

        assertThat(kernels)
                .isNotEmpty()
                .allSatisfy(kernel -> nvcc.assemble(kernel.ptx(), "sm_75").succeeded());
    }

    @TestFactory
    Stream<DynamicTest> eachShapeAssembles() {
        // A module has one texturing mode.
        return callable(Catalog.shapes()).stream()
                .collect(Collectors.partitioningBy(one -> one.choice().has(Operand.Symbol.Kind.SAMPLER)))
                .entrySet()
                .stream()
                .flatMap(mode -> assemble(mode.getValue(), mode.getKey() ? ", texmode_independent" : ""));
    }

    private static Stream<DynamicTest> assemble(List<Catalog.Case> shapes, String mode) {
        return Batches.of(shapes, (place, cases) -> {
            Assumptions.assumeTrue(
                    place.assemblesFromCpp()
                            || !cases.getFirst().choice().form().directive().isEmpty(),
                    "no assembler at hand makes code for " + cases.getFirst()
                            + "; PTXSMITH_NVRTC can name a newer one");
            Target target = Target.valueOf(place.target().toUpperCase(Locale.ROOT));
            StringBuilder module = new StringBuilder(
                    ".version " + place.compiler().isa() + "\n.target " + target + mode + "\n.address_size 64\n");
            List<Kernel> kernels = kernels(cases);
            for (int i = 0; i < kernels.size(); i++) {
                module.append(kernels.get(i)
                        .ptx(target)
                        .replaceFirst("(?s).*?\\.address_size 64", "")
                        .replace("example", "example" + i));
            }
            place.compiler().assemble(module.toString(), place.target()).succeeded();
        });
    }
}
