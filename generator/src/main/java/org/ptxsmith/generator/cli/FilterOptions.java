package org.ptxsmith.generator.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Selection;
import picocli.CommandLine.Option;

/** The options that choose a part of the spec. */
final class FilterOptions {
    @Option(
            names = "--only",
            paramLabel = "GLOB",
            split = ",",
            description = "Only these instructions or variants: bfind, 'mbarrier*', 'ld.global.*32'.")
    List<String> only = new ArrayList<>();

    @Option(names = "--target", paramLabel = "SM", description = "Only what this target has: sm_90a.")
    @Nullable
    String target;

    @Option(names = "--isa", paramLabel = "VERSION", description = "Only what this PTX ISA version has: 8.0.")
    @Nullable
    String isa;

    Selection select(Spec spec) {
        return Selection.of(spec, only, target, isa);
    }
}
