package org.ptxsmith.generator.spec;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.ptxsmith.generator.model.Location;

/** Collects the errors of a spec, so that one run reports them all. */
public final class Errors {
    private final Set<String> messages = new LinkedHashSet<>();

    public void add(Location location, String cause) {
        messages.add(location + ": " + cause);
    }

    /** Runs a step that may throw a {@link SpecException}, and carries on if it does. */
    public <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (SpecException error) {
            messages.add(String.valueOf(error.getMessage()));
            return Optional.empty();
        }
    }

    public void throwIfAny() {
        if (!messages.isEmpty()) {
            throw new SpecException(messages);
        }
    }
}
