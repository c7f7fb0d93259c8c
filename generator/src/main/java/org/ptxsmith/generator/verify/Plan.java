package org.ptxsmith.generator.verify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.IsaSpan;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Vocabulary;

/**
 * Where a line with some availability must be accepted, and where refused.
 *
 * @param unreachable how many more such places there are, which the assembler does not know
 */
record Plan(List<Probe> probes, int unreachable) {
    record Probe(Target target, IsaVersion isa, boolean accepted) {}

    /** On each target: the first version and the one before it, the last version and the one after it. */
    static Plan of(Availability availability, Vocabulary vocabulary, Assembler assembler) {
        List<Probe> probes = new ArrayList<>();
        int unreachable = 0;
        Map<Target, IsaSpan> spans = availability.byTarget();
        for (Target target : vocabulary.targets()) {
            NavigableSet<IsaVersion> life = new TreeSet<>(vocabulary.toolkits().keySet());
            life.removeIf(version -> !target.life().contains(version));
            IsaSpan span = spans.get(target);
            IsaVersion newest = Objects.requireNonNullElse(
                    life.floor(assembler.isa()), target.life().from());
            Set<IsaVersion> versions = new TreeSet<>(Set.of(newest));
            if (span != null) {
                Stream.of(span.from(), life.lower(span.from()))
                        .filter(Objects::nonNull)
                        .forEach(versions::add);
                if (life.contains(span.until())) {
                    Stream.of(span.until(), life.lower(span.until()))
                            .filter(Objects::nonNull)
                            .forEach(versions::add);
                }
            }
            for (IsaVersion version : versions) {
                if (assembler.canTry(target, version)) {
                    probes.add(new Probe(target, version, span != null && span.contains(version)));
                } else {
                    unreachable++;
                }
            }
        }
        return new Plan(probes, unreachable);
    }

    /**
     * The places where the line must be accepted in the newest version that has it. Architecture-specific targets come
     * first, since they have the most; then the others, from the highest.
     */
    List<Probe> newest() {
        IsaVersion newest =
                probes.stream().filter(Probe::accepted).map(Probe::isa).reduce(IsaVersion.FIRST, IsaVersion::max);
        return probes.stream()
                .filter(probe -> probe.accepted() && probe.isa().equals(newest))
                .sorted(Comparator.comparingInt(probe -> probe.target().suffix().equals("a")
                        ? 0
                        : Availability.Run.NO_END - probe.target().code()))
                .toList();
    }
}
