package org.ptxsmith.bindings;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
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
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.StateSpace;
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
        return kernels(cases, EveryFormJavaTest::example);
    }

    private static List<Kernel> kernels(List<Catalog.Case> cases, Function<Catalog.Case, String> code) {
        return Javac.kernels(cases.stream().map(code).toList());
    }

    private static String example(Catalog.Case one) {
        return JavaExample.of(one.instruction(), one.choice());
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
            assertRunsJustOn(
                    cases.get(i).choice().availability(), kernel, cases.get(i).toString());
        }
    }

    static void assertRunsJustOn(Availability availability, Kernel kernel, String description) {
        Map<String, String> expected = new TreeMap<>();
        availability.byTarget().forEach((target, versions) -> {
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
        assertThat(actual).as(description).isEqualTo(expected);
    }

    /** Each address of each instruction, in each space that no form of it takes. */
    @Test
    void aSpaceThatTheInstructionLacksDoesNotCompile() {
        List<String> wrong = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Catalog.Case one : callable(Catalog.shapes())) {
            for (Operand operand : one.choice().operands()) {
                if (operand instanceof Operand.Address
                        && seen.add(one.instruction().name() + " " + operand.name())) {
                    String example = example(one);
                    String variable = "(?i)(var " + operand.name().replace("_", "") + ") = .*";
                    lacking(one.instruction())
                            .map(space -> example.replaceFirst(variable, "$1 = k.pointerParam(Space." + space + ");"))
                            .forEach(code -> wrong.add(code.replace('\n', ' ')));
                }
            }
        }
        String errors = String.join("\n", Javac.compile(wrong, Tools.scratch()));

        assertThat(wrong).hasSizeGreaterThan(300);
        assertThat(wrong.stream().filter(code -> !errors.contains(code))).isEmpty();
        assertThat(errors).doesNotContain("cannot find symbol");
    }

    private static Stream<String> lacking(Instruction instruction) {
        Set<String> taken = instruction.forms().stream()
                .flatMap(form -> form.operands().stream())
                .flatMap(operand -> operand instanceof Operand.Address address
                        ? address.space().distinct().stream()
                        : Stream.empty())
                .map(StateSpace::name)
                .collect(toSet());
        return Catalog.SPEC.vocabulary().spaces().values().stream()
                .filter(space -> !taken.contains(space.name()) && !taken.contains(space.within()))
                .map(space -> space.name().toUpperCase(Locale.ROOT));
    }

    /** A module has one texturing mode, and a sampler sets it. */
    @Test
    void aSamplerIsRefusedJustWherePtxasRefusesItsMode() {
        Set<Form> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Catalog.Case> cases = callable(Catalog.shapes()).stream()
                .filter(one -> one.instruction().forms().stream()
                        .anyMatch(form -> form.directive().equals(Form.INDEPENDENT_TEXTURING)))
                .filter(one -> !one.choice().has(Operand.Symbol.Kind.SAMPLER)
                        && seen.add(one.choice().form()))
                .toList();
        List<Kernel> plain = kernels(cases);
        List<String> withSampler = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            String ptx = plain.get(i).ptx(Target.SM_90).replace("sm_90", "sm_90, texmode_independent");
            boolean refused = Nvcc.onPath().assemble(ptx, "sm_90").exit() != 0;
            String example = example(cases.get(i)).replace("k -> {", "k -> { k.sampler(\"other\");");
            withSampler.add(
                    refused
                            ? JavaOperandsTest.refusal(example, "needs texmode_unified, but the sampler other")
                            : example);
        }

        assertThat(withSampler).anyMatch(code -> code.contains("unified")).anyMatch(code -> !code.contains("unified"));
        assertThat(Javac.kernels(withSampler)).hasSameSizeAs(cases);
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
        return assemble(callable(Catalog.shapes()), EveryFormJavaTest::example);
    }

    /** The builder writes such a number into the instruction, which PTX does not allow for every operand. */
    @TestFactory
    Stream<DynamicTest> eachLastOperandAssemblesAsAPlainNumber() {
        Set<List<Object>> seen = new HashSet<>();
        List<Catalog.Case> cases = callable(Catalog.cases()).stream()
                .filter(one -> !isRetired(one) && !withNumber(one).equals(example(one)))
                .filter(one -> seen.add(List.of(
                        one.choice().form().location(),
                        last(one).orElseThrow().name(),
                        last(one).orElseThrow().type().get(one.choice()).name())))
                .toList();
        return assemble(cases, EveryFormJavaTest::withNumber);
    }

    private static Optional<Operand.Register> last(Catalog.Case one) {
        return one.choice().operands().stream()
                .filter(operand ->
                        !(operand instanceof Operand.Register result && result.direction() == Operand.Direction.OUT))
                .reduce((_, second) -> second)
                .flatMap(operand ->
                        operand instanceof Operand.Register register ? Optional.of(register) : Optional.empty());
    }

    private static String withNumber(Catalog.Case one) {
        return last(one)
                .filter(register -> !register.isVector(one.choice()))
                .flatMap(register -> number(one, register.type().get(one.choice()))
                        .map(number -> example(one)
                                .replaceFirst(
                                        "(?i)(var " + register.name().replace("_", "") + ") = .*",
                                        "$1 = " + number + ";")))
                .orElse(example(one));
    }

    /** ptxas checks the ranges of counts, sizes and fractions. A lone operand may be the number of a barrier. */
    private static Optional<String> number(Catalog.Case one, RegisterType type) {
        boolean isSmall = type.isImplicit()
                || one.choice().operands().size() == 1
                || last(one).orElseThrow().name().matches(".*parity|src_size");
        String integer = isSmall ? "1" : "32";
        return switch (type.kind()) {
            case PREDICATE -> Optional.of("true");
            case FLOAT -> Optional.of(type.bits() == Float.SIZE ? "0.5f" : "0.5");
            case NARROW, PACKED -> Optional.empty();
            default ->
                type.bits() > Long.SIZE
                        ? Optional.empty()
                        : Optional.of(type.bits() == Long.SIZE ? integer + "L" : integer);
        };
    }

    private static Stream<DynamicTest> assemble(List<Catalog.Case> cases, Function<Catalog.Case, String> code) {
        // A module has one texturing mode.
        return cases.stream()
                .collect(Collectors.partitioningBy(one -> one.choice().has(Operand.Symbol.Kind.SAMPLER)))
                .entrySet()
                .stream()
                .flatMap(mode -> assemble(mode.getValue(), mode.getKey() ? ", texmode_independent" : "", code));
    }

    private static Stream<DynamicTest> assemble(
            List<Catalog.Case> shapes, String mode, Function<Catalog.Case, String> code) {
        return Batches.of(shapes, (place, cases) -> {
            Assumptions.assumeTrue(
                    place.assemblesFromCpp()
                            || !cases.getFirst().choice().form().directive().isEmpty(),
                    "no assembler at hand makes code for " + cases.getFirst()
                            + "; PTXSMITH_NVRTC can name a newer one");
            Target target = Target.valueOf(place.target().toUpperCase(Locale.ROOT));
            StringBuilder module = new StringBuilder(
                    ".version " + place.compiler().isa() + "\n.target " + target + mode + "\n.address_size 64\n");
            List<Kernel> kernels = kernels(cases, code);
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
