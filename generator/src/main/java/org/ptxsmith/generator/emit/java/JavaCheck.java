package org.ptxsmith.generator.emit.java;

import java.util.Locale;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.Identifiers;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.spec.Errors;

/** Checks that Java can tell apart all that a spec defines. */
public final class JavaCheck {
    private JavaCheck() {}

    public static void names(Spec spec, Errors errors) {
        Identifiers classes = new Identifiers("Java", errors);
        for (Instruction instruction : spec.instructions()) {
            // Some file systems cannot tell CpAsync.java from Cpasync.java.
            String name = JavaNames.type(instruction.callName()).toLowerCase(Locale.ROOT);
            Stream.of("", "table", "modifiers")
                    .forEach(suffix -> classes.claim(name + suffix, instruction.name(), instruction.location()));
            Identifiers methods = new Identifiers("Java", errors);
            for (Form form : instruction.forms()) {
                form.modifiers().forEach(word -> methods.claim(JavaNames.member(word), "." + word, form.location()));
                if (!form.tag().isEmpty()) {
                    methods.claim(JavaNames.member(form.tag()), "the tag " + form.tag(), form.location());
                }
            }
        }
    }

    public static void calls(Instruction instruction, Errors errors) {
        errors.attempt(() -> new Chains(instruction.forJava()));
    }
}
