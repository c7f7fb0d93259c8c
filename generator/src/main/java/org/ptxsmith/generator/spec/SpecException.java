package org.ptxsmith.generator.spec;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.ptxsmith.generator.model.Location;

/** A spec with errors. The message has one line for each. */
public final class SpecException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    record Problem(Location location, String cause) {}

    private final transient List<Problem> problems;

    public SpecException(Location location, String cause) {
        this(List.of(new Problem(location, cause)));
    }

    SpecException(List<Problem> problems) {
        super(problems.stream()
                .map(problem -> problem.location() + ": " + problem.cause())
                .collect(joining("\n")));
        this.problems = problems;
    }

    List<Problem> problems() {
        return problems;
    }
}
