package org.ptxsmith.bindings;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Target;

/** Samples of the spec for the rules that hold for all instructions at once, and the places to build them in. */
final class Sweep {
    /** One case for each operand shape that C++ can call. */
    static final List<Catalog.Case> SHAPES =
            Catalog.shapes().stream().filter(one -> one.choice().hasCpp()).toList();

    /** Cases that touch each modifier and each rule. */
    static final List<Catalog.Case> VARIANTS =
            Catalog.cases().stream().filter(one -> one.choice().hasCpp()).toList();

    /** The flat style has no modifiers to name. */
    static final String FLAT_SET_UP = CudaCompiler.SET_UP.replace("using ptx::dot;", "");

    private Sweep() {}

    /** Generates the flat functions of these cases, and returns the folder to include them from. */
    static Path flatHeaders(Stream<Catalog.Case> cases) {
        return Catalog.headers(
                "flat",
                "ptxsmith",
                cases.map(one -> one.instruction().spelling(one.choice()))
                        .distinct()
                        .toList());
    }

    /** The first case for each key. */
    static <T> List<T> onePer(Stream<T> cases, Function<T, ?> key) {
        Set<Object> seen = new HashSet<>();
        return cases.filter(one -> seen.add(key.apply(one))).toList();
    }

    static boolean exists(Choice choice, CudaCompiler compiler, String target) {
        return choice.availability().allows(target(target), compiler.isa());
    }

    static Target target(String name) {
        return Catalog.SPEC.vocabulary().target(name).orElseThrow();
    }

    /**
     * Checks each case wherever it can be built, which is mostly sm_90a. The compiler optimises differently from sm_100
     * on, so one case of each opcode is checked on sm_100a too.
     */
    static Stream<DynamicTest> of(List<Catalog.Case> cases, BiConsumer<Batches.Place, List<Catalog.Case>> check) {
        Nvcc nvcc = Nvcc.onPath();
        List<Catalog.Case> again = onePer(
                cases.stream()
                        .filter(one -> nvcc.targetFor(one, true).equals(Optional.of("sm_90a"))
                                && exists(one.choice(), nvcc, "sm_100a")
                                && one.choice().form().directive().isEmpty()),
                one -> List.of(one.instruction().opcode(), one.choice().form().effect()));
        return Stream.concat(
                Batches.of(cases, check),
                Stream.of(dynamicTest(
                        again.size() + " again on sm_100a",
                        () -> check.accept(new Batches.Place(nvcc, "sm_100a", true), again))));
    }

    /** The source of all the items, each with the name {@code k0}, {@code k1} and so on. */
    static <T> String source(List<T> items, BiFunction<T, String, String> write) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> write.apply(items.get(i), "k" + i))
                .collect(joining());
    }

    /** Compiles for the place's target, without assembling. */
    static String ptx(Batches.Place place, String source) {
        return place.compiler().ptx(source, place.target().replace("sm_", "compute_"), CudaCompiler.HEADERS);
    }

    /** Checks the kernel of each item of {@link #source}, and reports all that fail. */
    static <T> void each(List<T> items, String ptx, BiConsumer<T, String> check) {
        Map<String, String> kernels = PtxText.kernels(ptx);
        assertThat(items).isNotEmpty();
        assertAll(IntStream.range(0, items.size())
                .mapToObj(i -> () -> check.accept(items.get(i), requireNonNull(kernels.get("k" + i)))));
    }
}
