package org.ptxsmith.generator.spec;

import java.util.Collection;
import org.ptxsmith.generator.model.Location;

/** A spec with errors. The message has one line for each. */
public final class SpecException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SpecException(Location location, String cause) {
        super(location + ": " + cause);
    }

    SpecException(Collection<String> errors) {
        super(String.join("\n", errors));
    }
}
