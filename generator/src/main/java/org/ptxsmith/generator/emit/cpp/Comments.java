package org.ptxsmith.generator.emit.cpp;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.FormText;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;

/** The comments above the functions. */
final class Comments {
    private Comments() {}

    /** Each way to call the function, but for those that only put a guard before another. */
    static List<String> calls(String function, List<Signature> signatures) {
        return signatures.stream()
                .filter(signature -> !signature.onlyAddsGuard())
                .map(signature -> signature.describe(function))
                .distinct()
                .toList();
    }

    /** For a function of the composed style: every form, and each way to call it. */
    static List<String> instruction(Instruction instruction, List<String> calls) {
        List<String> lines = new ArrayList<>(CppNames.comment(0, instruction.summary()));
        Set<String> said = new HashSet<>();
        for (Form form : instruction.forms()) {
            FormText text = new FormText(form);
            lines.add("");
            lines.addAll(CppNames.comment(0, text.syntax()));
            if (!text.summary().isEmpty()) {
                lines.addAll(CppNames.comment(2, text.summary()));
            }
            // A slot is shown again only if its words have changed.
            for (FormText.Entry slot : text.slots()) {
                if (said.add(slot.name() + "=" + slot.text())) {
                    said.removeIf(other ->
                            other.startsWith(slot.name() + "=") && !other.equals(slot.name() + "=" + slot.text()));
                    lines.addAll(CppNames.comment(2, "." + slot.name() + " = " + slot.text()));
                }
            }
            lines.addAll(CppNames.comment(2, text.needs()));
            text.furtherNeeds().forEach(needs -> lines.addAll(CppNames.comment(2, needs)));
        }
        lines.add("");
        calls.forEach(call -> lines.addAll(CppNames.comment(0, call)));
        if (instruction.forms().stream().anyMatch(Form::takesGuard)) {
            lines.addAll(CppNames.comment(0, "A call that returns nothing may take when(p) first."));
        }
        lines.addAll(notes(instruction.forms().stream().flatMap(form -> form.operands().stream())));
        return lines;
    }

    /** For a plain function: one variant in one shape. */
    static List<String> variant(Instruction instruction, Choice choice) {
        String summary = choice.form().summary().isEmpty()
                ? instruction.summary()
                : choice.form().summary();
        List<String> lines = new ArrayList<>(CppNames.comment(0, summary));
        lines.addAll(CppNames.comment(0, choice + "; " + choice.availability().describe()));
        if (!instruction.isRegister()) {
            lines.addAll(notes(choice.operands().stream()));
        }
        return lines;
    }

    private static List<String> notes(Stream<Operand> operands) {
        return operands.filter(operand -> !operand.note().isEmpty())
                .map(operand -> CppNames.operand(operand) + ": " + operand.note())
                .distinct()
                .flatMap(note -> CppNames.comment(1, note).stream())
                .toList();
    }
}
