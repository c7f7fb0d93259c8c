package org.ptxsmith.generator.emit.cpp;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.ptxsmith.generator.model.Availability;

/** Availability, as the preprocessor tests it. */
final class Guards {
    /** Those of the first toolkit with C++17. */
    private static final int OLDEST_ISA = 700;

    private static final int OLDEST_TARGET = 350;

    private Guards() {}

    /** True where the target and the toolkit have the feature. Never true in the host pass. */
    static String condition(Availability availability) {
        return any(availability.runs().stream()
                .map(run -> (run.span().from().code() > OLDEST_ISA
                                ? "PTXSMITH_ISA >= " + run.span().from().code() + " && "
                                : "")
                        + (run.span().isOpen()
                                ? ""
                                : "PTXSMITH_ISA < " + run.span().until().code() + " && ")
                        + targets(run))
                .toList());
    }

    private static String targets(Availability.Run run) {
        if (run.open() && run.firstCode() <= OLDEST_TARGET) {
            return "PTXSMITH_TARGET";
        }
        if (run.firstCode() == run.lastCode()) {
            return "PTXSMITH_TARGET == " + run.firstCode();
        }
        return "PTXSMITH_TARGET >= " + run.firstCode() + (run.open() ? "" : " && PTXSMITH_TARGET <= " + run.lastCode());
    }

    private static String any(List<String> conditions) {
        return switch (conditions.size()) {
            case 0 -> "0";
            case 1 -> conditions.getFirst();
            default -> conditions.stream().collect(joining(") \\\n    || (", "(", ")"));
        };
    }

    /** The undefined function that stands for a missing instruction: ptxsmith_bfind_u32_needs_sm_20_and_ptx_isa_2_0. */
    static String missing(String function, Availability availability) {
        return "ptxsmith_" + function + "_needs_"
                + availability.runs().stream()
                        .map(run -> run.targets().getFirst() + "_and_ptx_isa_"
                                + run.span().from()
                                + (run.span().isOpen()
                                        ? ""
                                        : "_before_" + run.span().until()))
                        .collect(joining("_or_"))
                        .replace('.', '_');
    }
}
