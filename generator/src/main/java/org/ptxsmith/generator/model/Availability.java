package org.ptxsmith.generator.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The targets that have a feature, each with the ISA versions that have it there.
 *
 * @param known every target of the spec, in order
 * @param spans the versions as the spec states them, which may start before the target does
 */
public record Availability(List<Target> known, NavigableMap<Target, IsaSpan> spans) {
    private static final IsaVersion OLDEST_WRITTEN = new IsaVersion(2, 3);

    /** Neighbouring targets with the same ISA versions. An open run also holds for targets still to come. */
    public record Run(List<Target> targets, IsaSpan span, boolean open) {
        /** The code of the last target of an open run. */
        public static final int NO_END = 9999;

        public int firstCode() {
            return targets.get(0).code();
        }

        public int lastCode() {
            return open ? NO_END : targets.get(targets.size() - 1).code();
        }
    }

    public static Availability of(List<Target> known, Predicate<Target> has, Function<Target, IsaSpan> span) {
        NavigableMap<Target, IsaSpan> spans = new TreeMap<>();
        known.stream().filter(has).forEach(target -> spans.put(target, span.apply(target)));
        spans.values().removeIf(IsaSpan::isEmpty);
        return new Availability(known, Collections.unmodifiableNavigableMap(spans));
    }

    public static Availability everywhere(List<Target> known) {
        return of(known, target -> true, target -> IsaSpan.since(IsaVersion.FIRST));
    }

    public Availability and(Availability other) {
        return of(
                known,
                target -> spans.containsKey(target) && other.spans.containsKey(target),
                target -> stated(target).and(other.stated(target)));
    }

    public Availability or(Availability other) {
        return of(
                known,
                target -> spans.containsKey(target) || other.spans.containsKey(target),
                target -> stated(target).or(other.stated(target)));
    }

    private IsaSpan stated(Target target) {
        return spans.getOrDefault(target, new IsaSpan(IsaVersion.NEVER, IsaVersion.FIRST));
    }

    /** Every target that has the feature, with the versions that know both. */
    public NavigableMap<Target, IsaSpan> byTarget() {
        return of(known, spans::containsKey, target -> stated(target).and(target.life())).spans;
    }

    /** The lowest ISA version that has the feature on any target. */
    public IsaVersion minimumIsa() {
        return byTarget().values().stream().map(IsaSpan::from).reduce(IsaVersion.NEVER, IsaVersion::min);
    }

    /** Whether it was removed so early that neither a C++ compiler nor the Java builder writes a version that has it. */
    public boolean isObsolete() {
        return spans.values().stream().noneMatch(span -> OLDEST_WRITTEN.isBefore(span.until()));
    }

    /** Whether the feature exists there. Null stands for any target or any version. */
    public boolean allows(@Nullable Target target, @Nullable IsaVersion isa) {
        return byTarget().entrySet().stream()
                .anyMatch(entry -> (target == null || entry.getKey().equals(target))
                        && (isa == null || entry.getValue().contains(isa)));
    }

    public List<Run> runs() {
        List<Run> runs = new ArrayList<>();
        for (int start = 0, end; start < known.size(); start = end) {
            IsaSpan span = spans.get(known.get(start));
            end = start + 1;
            while (end < known.size() && Objects.equals(span, spans.get(known.get(end)))) {
                end++;
            }
            if (span != null) {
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
            targetsBySpan.computeIfAbsent(run.span(), span -> new ArrayList<>()).addAll(targetNames(run));
        }
        if (targetsBySpan.isEmpty()) {
            return "a target that does not exist";
        }
        return targetsBySpan.entrySet().stream()
                .map(entry -> describe(entry.getKey(), entry.getValue()))
                .collect(joining(", or "));
    }

    private static String describe(IsaSpan span, List<String> targets) {
        String isa = "PTX ISA " + span.from() + (span.isOpen() ? "" : " (before " + span.until() + ")");
        if (targets.isEmpty()) {
            return isa;
        }
        return (span.equals(IsaSpan.since(IsaVersion.FIRST)) ? "" : isa + " and ") + Words.or(targets);
    }

    private List<String> targetNames(Run run) {
        if (!run.open()) {
            return run.targets().stream().map(Target::name).toList();
        }
        return run.targets().size() == known.size()
                ? List.of()
                : List.of(run.targets().get(0) + " or later");
    }
}
