package org.ptxsmith.runtime.table;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The targets and ISA versions that have a feature. Targets are 900 for sm_90, and versions 708 for 7.8. */
public record Needs(String text, List<Run> runs) {
    private static final int NO_END = 9999;

    /** The targets from first to last have the feature from one version up to, but without, another. */
    public record Run(int first, int last, int from, int until) {}

    /** Takes four numbers for each run. */
    public static Needs of(String text, int... numbers) {
        List<Run> runs = new ArrayList<>();
        for (int i = 0; i < numbers.length; i += 4) {
            runs.add(new Run(numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3]));
        }
        return new Needs(text, runs);
    }

    /** 7.8 for 708. */
    public static String isa(int version) {
        return version / 100 + "." + version % 100;
    }

    /** That target or a later one, from that version on. */
    public static Needs since(int target, int version) {
        return of("PTX ISA " + isa(version) + " and sm_" + target / 10 + " or later", target, NO_END, version, NO_END);
    }

    /** The lowest version, not below {@code least}, in which the target has the feature. */
    public OptionalInt lowestVersion(int target, int least) {
        int lowest = NO_END;
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (run.first() <= target && target <= run.last() && least < run.until()) {
                lowest = Math.min(lowest, Math.max(least, run.from()));
            }
        }
        return lowest == NO_END ? OptionalInt.empty() : OptionalInt.of(lowest);
    }

    /** Whether every target from this one on has the feature, in this version and in all later ones. */
    public boolean isEverywhere(int target, int version) {
        return runs.stream()
                .anyMatch(run -> run.first() <= target
                        && run.last() == NO_END
                        && run.from() <= version
                        && run.until() == NO_END);
    }
}
