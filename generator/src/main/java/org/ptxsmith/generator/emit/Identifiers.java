package org.ptxsmith.generator.emit;

import java.util.HashMap;
import java.util.Map;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.spec.Errors;

/** The check that no two names become one identifier. */
public final class Identifiers {
    private final String language;
    private final Errors errors;
    private final Map<String, String> owners = new HashMap<>();

    public Identifiers(String language, Errors errors) {
        this.language = language;
        this.errors = errors;
    }

    public void claim(String identifier, String name, Location location) {
        String owner = owners.putIfAbsent(identifier, name);
        if (owner != null && !owner.equals(name)) {
            errors.add(location, name + " and " + owner + " would both be " + identifier + " in " + language);
        }
    }
}
