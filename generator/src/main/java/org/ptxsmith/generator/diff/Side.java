package org.ptxsmith.generator.diff;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Target;

/** What is compared: the variants of a spec that a target and an ISA version have. Null stands for any. */
public record Side(
        Spec spec, @Nullable Target target, @Nullable IsaVersion isa) {
    /** The instruction's forms, each without the variants that this side lacks. */
    List<Form> forms(String instruction) {
        return spec.instructions().stream()
                .filter(candidate -> candidate.name().equals(instruction))
                .flatMap(found -> found.forms().stream())
                .filter(form -> form.availability().allows(target, isa))
                .map(form -> form.on(target, isa))
                .filter(form -> Choice.any(form).isPossible())
                .toList();
    }
}
