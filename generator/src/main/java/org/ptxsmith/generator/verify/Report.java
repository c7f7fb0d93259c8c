package org.ptxsmith.generator.verify;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.model.Target;

/** What a run found, grouped by cause, and what it could not check. It may be added to from several threads. */
public final class Report {
    private static final int SHOWN = 3;

    /** Findings with one cause. */
    public static final class Group {
        private final NavigableSet<String> examples =
                new TreeSet<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        private final NavigableMap<Target, IsaVersion> targets = new TreeMap<>();
        private long count;

        private Group() {}
    }

    private record Cause(String place, String text) {}

    private final NavigableMap<Cause, Group> findings =
            new TreeMap<>(Comparator.comparing(Cause::place).thenComparing(Cause::text));
    private final NavigableMap<String, Long> unchecked = new TreeMap<>();
    private final Map<String, Long> checked = new LinkedHashMap<>();
    private long explained;

    synchronized void add(Object place, String cause) {
        findings.computeIfAbsent(new Cause(place.toString(), cause), _ -> new Group());
    }

    synchronized void add(Location place, String cause, String line, Target target, IsaVersion isa) {
        Group group = findings.computeIfAbsent(new Cause(place.toString(), cause), _ -> new Group());
        group.count++;
        group.targets.merge(target, isa, IsaVersion::min);
        String example = target + " " + isa + " " + line;
        String same = group.examples.stream()
                .filter(other -> other.endsWith(" " + line))
                .findFirst()
                .orElse(example);
        group.examples.remove(same);
        group.examples.add(same.compareTo(example) < 0 ? same : example);
        if (group.examples.size() > SHOWN) {
            group.examples.pollLast();
        }
    }

    synchronized void checked(String what, long count) {
        checked.merge(what, count, Long::sum);
    }

    synchronized void unchecked(String reason, long count) {
        if (count > 0) {
            unchecked.merge(reason, count, Long::sum);
        }
    }

    synchronized void explained() {
        explained++;
    }

    public synchronized boolean hasFindings() {
        return !findings.isEmpty();
    }

    /** The findings, each with the spec's file and line; then the counts. */
    @Override
    public synchronized String toString() {
        StringBuilder text = new StringBuilder();
        findings.forEach((cause, group) -> {
            text.append(cause.place()).append(": ").append(cause.text()).append('\n');
            if (group.count > 0) {
                text.append("  ")
                        .append(group.count)
                        .append(" times, on ")
                        .append(targets(group.targets.keySet()))
                        .append(", such as\n");
                group.examples.forEach(
                        example -> text.append("    ").append(example).append('\n'));
            }
        });
        checked.forEach((what, count) -> text.append("checked: " + count + " " + what + "\n"));
        unchecked.forEach((reason, count) -> text.append("unchecked: " + count + " " + reason + "\n"));
        if (explained > 0) {
            text.append("explained: " + explained + " disagreements that the spec lists\n");
        }
        return text.append(findings.size())
                .append(findings.size() == 1 ? " finding\n" : " findings\n")
                .toString();
    }

    private static String targets(Set<Target> targets) {
        List<String> names = targets.stream().map(Target::name).toList();
        return names.size() <= 8
                ? String.join(" ", names)
                : names.size() + " targets from " + names.getFirst() + " to " + names.getLast();
    }
}
