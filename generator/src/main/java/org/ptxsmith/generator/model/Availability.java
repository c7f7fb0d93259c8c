package org.ptxsmith.generator.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The targets that have a feature, each with the ISA versions that have it there. */
public final class Availability {
    private static final IsaVersion OLDEST_WRITTEN = new IsaVersion(2, 3);

    /** Neighbouring targets with the same ISA versions. An open run also holds for targets still to come. */
    public record Run(List<Target> targets, IsaSpan span, boolean open) {
        /** The code of the last target of an open run. */
        public static final int NO_END = 9999;

        public int firstCode() {
            return targets.getFirst().code();
        }

        public int lastCode() {
            return open ? NO_END : targets.getLast().code();
        }
    }

    /** Every target of the spec, in order. */
    private final List<Target> known;

    /** For each of them, the versions as the spec states them, which may start before the target does. */
    private final IsaSpan[] spans;

    private Availability(List<Target> known, IsaSpan[] spans) {
        this.known = known;
        this.spans = spans;
    }

    public static Availability of(List<Target> known, Predicate<Target> has, Function<Target, IsaSpan> span) {
        IsaSpan[] spans = new IsaSpan[known.size()];
        for (int i = 0; i < spans.length; i++) {
            IsaSpan stated = has.test(known.get(i)) ? span.apply(known.get(i)) : IsaSpan.NONE;
            spans[i] = stated.isEmpty() ? IsaSpan.NONE : stated;
        }
        return new Availability(known, spans);
    }

    public static Availability everywhere(List<Target> known) {
        IsaSpan[] spans = new IsaSpan[known.size()];
        Arrays.fill(spans, IsaSpan.ALL);
        return new Availability(known, spans);
    }

    public Availability and(Availability other) {
        IsaSpan[] both = new IsaSpan[spans.length];
        for (int i = 0; i < spans.length; i++) {
            both[i] = spans[i].and(other.spans[i]);
        }
        return new Availability(known, both);
    }

    public Availability or(Availability other) {
        IsaSpan[] either = new IsaSpan[spans.length];
        for (int i = 0; i < spans.length; i++) {
            either[i] = spans[i].or(other.spans[i]);
        }
        return new Availability(known, either);
    }

    /** The versions that know both the feature and the target with this index. */
    private IsaSpan on(int target) {
        return spans[target].and(known.get(target).life());
    }

    /** Every target that has the feature, with the versions that know both. */
    public NavigableMap<Target, IsaSpan> byTarget() {
        NavigableMap<Target, IsaSpan> byTarget = new TreeMap<>();
        for (int i = 0; i < spans.length; i++) {
            if (!on(i).isEmpty()) {
                byTarget.put(known.get(i), on(i));
            }
        }
        return byTarget;
    }

    /** The lowest ISA version that has the feature on any target. */
    public IsaVersion minimumIsa() {
        IsaVersion lowest = IsaVersion.NEVER;
        for (int i = 0; i < spans.length; i++) {
            lowest = lowest.min(on(i).from());
        }
        return lowest;
    }

    /** Whether it was removed so early that neither a C++ compiler nor the Java builder writes a version that has it. */
    public boolean isObsolete() {
        for (IsaSpan span : spans) {
            if (OLDEST_WRITTEN.isBefore(span.until())) {
                return false;
            }
        }
        return true;
    }

    /** Whether the feature exists there. Null stands for any target or any version. */
    public boolean allows(@Nullable Target target, @Nullable IsaVersion isa) {
        for (int i = 0; i < spans.length; i++) {
            if ((target == null || known.get(i).code() == target.code())
                    && (isa == null ? !on(i).isEmpty() : on(i).contains(isa))) {
                return true;
            }
        }
        return false;
    }

    public List<Run> runs() {
        List<Run> runs = new ArrayList<>();
        for (int start = 0, end; start < known.size(); start = end) {
            IsaSpan span = spans[start];
            end = start + 1;
            while (end < known.size() && span.equals(spans[end])) {
                end++;
            }
            if (!span.isEmpty()) {
                List<Target> targets = known.subList(start, end);
                runs.add(new Run(
                        targets, span, end == known.size() && targets.stream().anyMatch(Target::isBaseline)));
            }
        }
        return runs;
    }

    /** In words: "PTX ISA 7.8 and sm_90 or later". */
    public String describe() {
        Map<IsaSpan, List<String>> targetsBySpan = new LinkedHashMap<>();
        for (Run run : runs()) {
            targetsBySpan.computeIfAbsent(run.span(), _ -> new ArrayList<>()).addAll(targetNames(run));
        }
        if (targetsBySpan.isEmpty()) {
            return "a target that does not exist";
        }
        StringJoiner text = new StringJoiner(", or ");
        targetsBySpan.forEach((span, targets) -> text.add(describe(span, targets)));
        return text.toString();
    }

    private static String describe(IsaSpan span, List<String> targets) {
        String isa = "PTX ISA " + span.from() + (span.isOpen() ? "" : " (before " + span.until() + ")");
        if (targets.isEmpty()) {
            return isa;
        }
        return (span.equals(IsaSpan.ALL) ? "" : isa + " and ") + Words.or(targets);
    }

    private List<String> targetNames(Run run) {
        if (!run.open()) {
            return run.targets().stream().map(Target::name).toList();
        }
        return run.targets().size() == known.size()
                ? List.of()
                : List.of(run.targets().getFirst() + " or later");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Availability that && Arrays.equals(spans, that.spans) && known.equals(that.known);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(spans);
    }

    @Override
    public String toString() {
        return describe();
    }
}
