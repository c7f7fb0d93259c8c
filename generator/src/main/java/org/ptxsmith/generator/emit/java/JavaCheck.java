package org.ptxsmith.generator.emit.java;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.Identifiers;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Vocabulary;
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

    /** Only Java has no way to use a state space that a user has added, so this is checked when Java is written. */
    static void spaces(List<Instruction> instructions, Vocabulary vocabulary) {
        Errors errors = new Errors();
        for (StateSpace space : vocabulary.spaces().values()) {
            for (Instruction instruction : space.isAdded() ? instructions : List.<Instruction>of()) {
                instruction.forms().stream()
                        .filter(form -> uses(form, space))
                        .forEach(
                                form -> errors.add(
                                        form.location(),
                                        "ptxsmith-runtime has no state space " + space.name()
                                                + ", so this form can have no Java;"
                                                + " leave java out of the outputs, or build ptxsmith from a spec/ that has the space"));
            }
        }
        errors.throwIfAny();
    }

    private static boolean uses(Form form, StateSpace space) {
        return !Collections.disjoint(form.modifiers(), space.words())
                || form.operands().stream()
                        .flatMap(operand -> operand.lookups().stream())
                        .anyMatch(lookup -> lookup.distinct().contains(space));
    }

    public static void calls(Instruction instruction, Errors errors) {
        errors.attempt(() -> new Chains(instruction.forJava()));
    }
}
