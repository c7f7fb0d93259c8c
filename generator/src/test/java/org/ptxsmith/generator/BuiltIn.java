package org.ptxsmith.generator;

import java.util.List;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Spellings;

/** The built-in spec, read once. */
public final class BuiltIn {
    public static final Spec SPEC = Generator.load(List.of());

    private BuiltIn() {}

    public static Spellings.Found find(String spelling) {
        return (Spellings.Found) Spellings.find(SPEC, spelling);
    }
}
