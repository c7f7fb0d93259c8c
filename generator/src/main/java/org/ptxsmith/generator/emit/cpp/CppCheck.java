package org.ptxsmith.generator.emit.cpp;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.Identifiers;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Overlap;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.spec.Errors;

/** Checks that C++ can tell apart all that a spec defines. */
public final class CppCheck {
    private CppCheck() {}

    public static void names(Spec spec, Errors errors) {
        Identifiers modifiers = new Identifiers("C++", errors);
        Identifiers functions = new Identifiers("C++", errors);
        for (Instruction instruction : spec.instructions()) {
            functions.claim(CppNames.identifier(instruction.callName()), instruction.name(), instruction.location());
            if (instruction.opcode().equals("ptx")) {
                errors.add(
                        instruction.location(), "the header of this opcode would be ptx.cuh, which holds all of them");
            }
            for (Form form : instruction.forms()) {
                form.modifiers()
                        .forEach(word -> modifiers.claim(CppNames.identifier(word), "." + word, form.location()));
                Identifiers operands = new Identifiers("C++", errors);
                form.operands()
                        .forEach(operand -> operands.claim(
                                CppNames.typeParameter(CppNames.operand(operand)), operand.name(), form.location()));
            }
        }
    }

    public static void calls(Instruction instruction, Vocabulary vocabulary, Errors errors) {
        if (instruction.ties() && !canTie(instruction)) {
            errors.add(
                    instruction.location(),
                    "an instruction that ties registers has one form, and no operand but an immediate");
        }
        List<Form> forms = instruction.forCpp().forms();
        for (int i = 0; i < forms.size(); i++) {
            ownShapes(forms.get(i), errors);
            for (Form earlier : forms.subList(0, i)) {
                sharedVariants(forms.get(i), earlier, vocabulary, errors);
            }
        }
    }

    private static boolean canTie(Instruction instruction) {
        return instruction.forms().size() <= 1
                && instruction.forms().stream()
                        .allMatch(form -> form.shapeSlots().isEmpty()
                                && form.operands().size() <= 1
                                && form.operands().stream().allMatch(Operand.Immediate.class::isInstance));
    }

    private static void ownShapes(Form form, Errors errors) {
        // Two shapes can meet only in one variant, so the slots that their presence hangs on are fixed too.
        Stream<Integer> tied = form.rules().stream()
                .filter(rule -> rule.outcome() instanceof Rule.Illegal)
                .filter(rule -> rule.clauses().stream()
                        .anyMatch(clause -> form.shapeSlots().contains(clause.slot())))
                .flatMap(rule -> rule.clauses().stream().map(Rule.Clause::slot));
        List<Integer> deciding = Stream.concat(tied, form.operandSlots().stream())
                .filter(form.mnemonicSlots()::contains)
                .distinct()
                .toList();
        if (form.shapeSlots().size() > 1) {
            Choice.any(form).visit(deciding, variant -> {
                List<List<String>> calls = arguments(variant);
                boolean distinct = new HashSet<>(calls).size() == calls.size();
                if (!distinct) {
                    errors.add(
                            form.location(),
                            "two operand shapes of "
                                    + variant.first().orElseThrow().mnemonic() + " have one C++ signature");
                }
                return distinct;
            });
        }
    }

    private static void sharedVariants(Form form, Form earlier, Vocabulary vocabulary, Errors errors) {
        Overlap.within(form, earlier)
                .ifPresent(shared -> shared.visit(form.mnemonicSlots(), variant -> {
                    boolean clash = Overlap.counterpart(variant, earlier, vocabulary)
                            .filter(other -> !Collections.disjoint(arguments(variant), arguments(other)))
                            .isPresent();
                    if (clash) {
                        errors.add(
                                form.location(),
                                "this form and the one at " + earlier.location() + " both claim " + variant.mnemonic()
                                        + " with the same arguments");
                    }
                    return !clash;
                }));
    }

    /** For each shape of the variant, all that a caller's words and arguments say of it. */
    private static List<List<String>> arguments(Choice variant) {
        return variant.over(variant.form().shapeSlots()).stream()
                .flatMap(shape -> Signature.of(shape.first().orElseThrow()).stream())
                .map(signature -> Stream.concat(
                                signature.choice().words(slot -> slot.role() == Slot.Role.SUFFIX).stream(),
                                signature.parameters().stream()
                                        .map(parameter -> argument(parameter, signature.choice())))
                        .toList())
                .toList();
    }

    private static String argument(Signature.Parameter parameter, Choice choice) {
        if (parameter.operand() instanceof Operand.Immediate immediate) {
            return "imm " + immediate.values().get(choice);
        }
        if (!(parameter.operand() instanceof Operand.Register register)) {
            return parameter.role().name();
        }
        RegisterType type = register.type().get(choice);
        return (type.kind() == RegisterType.Kind.FLOAT ? "float" : "bits") + type.bits() + "x"
                + register.count().get(choice);
    }
}
