package org.ptxsmith.bindings;

import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Sorts cases by the compiler and the target that can build them, and checks each batch in one run. */
final class Batches {
    private static final int SIZE = 400;

    /**
     * Where a batch is built. From C++ it cannot be assembled if it needs a directive, which CUDA C++ cannot give a
     * kernel, or if the spec explains that no assembler makes code for it.
     */
    record Place(CudaCompiler compiler, String target, boolean assemblesFromCpp) {}

    private Batches() {}

    /** A test for each batch. The installed nvcc takes what it can, and the other compilers the rest. */
    static Stream<DynamicTest> of(List<Catalog.Case> cases, BiConsumer<Place, List<Catalog.Case>> check) {
        List<CudaCompiler> compilers = new ArrayList<>(List.of(Nvcc.onPath()));
        compilers.addAll(Nvrtc.all());
        Tools.paths("PTXSMITH_NVCC").stream().map(Nvcc::at).forEach(compilers::add);
        Map<Optional<Place>, List<Catalog.Case>> byPlace = cases.stream()
                .collect(groupingBy(one -> place(one, compilers), LinkedHashMap::new, Collectors.toList()));
        List<DynamicTest> tests = new ArrayList<>();
        byPlace.forEach((place, all) -> {
            for (int start = 0; start < all.size(); start += SIZE) {
                List<Catalog.Case> batch = all.subList(start, Math.min(all.size(), start + SIZE));
                String missing = batch.size() + " cases, such as " + batch.getFirst()
                        + ", need a toolkit that PTXSMITH_NVRTC and PTXSMITH_NVCC do not list";
                tests.add(dynamicTest(
                        batch.size() + " from " + batch.getFirst(),
                        () -> check.accept(Tools.require(place, missing), batch)));
            }
        });
        return tests.stream();
    }

    private static Optional<Place> place(Catalog.Case one, List<CudaCompiler> compilers) {
        boolean plain = one.choice().form().directive().isEmpty();
        return Stream.of(true, false)
                .flatMap(assembles -> compilers.stream()
                        .flatMap(compiler -> compiler
                                .targetFor(one, assembles)
                                .map(target -> new Place(compiler, target, assembles && plain))
                                .stream()))
                .findFirst();
    }
}
