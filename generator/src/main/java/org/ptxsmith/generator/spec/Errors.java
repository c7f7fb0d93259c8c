package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.ptxsmith.generator.model.Location;

/** Collects the errors of a spec, so that one run reports them all, in the order of their places. */
public final class Errors {
    private final NavigableMap<Location, Set<String>> causes = new TreeMap<>(Comparator.comparing(Location::file)
            .thenComparingInt(Location::line)
            .thenComparingInt(Location::column));
    private final Map<Thread, Integer> counts = new HashMap<>();

    /** How often this thread has added an error, even one that was known. */
    synchronized int count() {
        return counts.getOrDefault(Thread.currentThread(), 0);
    }

    public synchronized void add(Location location, String cause) {
        counts.merge(Thread.currentThread(), 1, Integer::sum);
        causes.computeIfAbsent(location, _ -> new LinkedHashSet<>()).add(cause);
    }

    /** Runs a step that may throw a {@link SpecException}, and carries on if it does. */
    public <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (SpecException error) {
            error.problems().forEach(problem -> add(problem.location(), problem.cause()));
            return Optional.empty();
        }
    }

    public synchronized void throwIfAny() {
        List<SpecException.Problem> all = new ArrayList<>();
        causes.forEach((location, here) -> here.forEach(cause -> all.add(new SpecException.Problem(location, cause))));
        if (!all.isEmpty()) {
            throw new SpecException(all);
        }
    }
}
