package org.ptxsmith.runtime.table;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The targets and ISA versions that have a feature. Targets are 900 for sm_90, and versions 708 for 7.8. */
public record Needs(String text, List<Run> runs) {
    private static final int NO_END = 9999;

    /** The targets from first to last have the feature from one version up to, but without, another. */
    public record Run(int first, int last, int from, int until) {}

    /** Takes four numbers for each run. */
    public static Needs of(String text, int... runs) {
        return new Needs(
                text,
                IntStream.range(0, runs.length / 4)
                        .mapToObj(i -> new Run(runs[4 * i], runs[4 * i + 1], runs[4 * i + 2], runs[4 * i + 3]))
                        .toList());
    }

    /** That target or a later one, from that version on. */
    public static Needs since(int target, int version) {
        return of(
                "PTX ISA " + version / 100 + "." + version % 100 + " and sm_" + target / 10 + " or later",
                target,
                NO_END,
                version,
                NO_END);
    }

    /** The lowest version, not below {@code least}, in which the target has the feature. */
    public OptionalInt lowestVersion(int target, int least) {
        return runs.stream()
                .filter(run -> run.first() <= target && target <= run.last() && least < run.until())
                .mapToInt(run -> Math.max(least, run.from()))
                .min();
    }
}
