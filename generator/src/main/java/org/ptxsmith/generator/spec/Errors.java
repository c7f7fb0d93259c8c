package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.ptxsmith.generator.model.Location;

/** Collects the errors of a spec, so that one run reports them all, in the order of their places. */
public final class Errors {
    private final NavigableMap<Location, Set<String>> causes;
    private int count;

    public Errors() {
        this(new TreeMap<>(Comparator.comparing(Location::file)
                .thenComparingInt(Location::line)
                .thenComparingInt(Location::column)));
    }

    private Errors(NavigableMap<Location, Set<String>> causes) {
        this.causes = causes;
    }

    /** Adds to the same collection, but keeps a count of its own. */
    Errors part() {
        return new Errors(causes);
    }

    /** How often an error was added, even one that was known. */
    int count() {
        return count;
    }

    public void add(Location location, String cause) {
        synchronized (causes) {
            count++;
            causes.computeIfAbsent(location, first -> new LinkedHashSet<>()).add(cause);
        }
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

    public void throwIfAny() {
        List<SpecException.Problem> all = new ArrayList<>();
        causes.forEach((location, here) -> here.forEach(cause -> all.add(new SpecException.Problem(location, cause))));
        if (!all.isEmpty()) {
            throw new SpecException(all);
        }
    }
}
