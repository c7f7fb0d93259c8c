package org.ptxsmith.generator.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Piece;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.spec.Errors;

/** Checks that a form has variants, that each of its words is in one, and that each has its operands. */
public final class FormCheck {
    private FormCheck() {}

    /** Returns whether the form passed, so that calls can be worked out for it. */
    public static boolean passes(Form form, Errors errors) {
        Choice any = Choice.any(form);
        List<String> faults = new ArrayList<>();
        if (!any.isPossible()) {
            faults.add("the rules of this form allow no variant");
        } else if (form.availability().byTarget().isEmpty()) {
            faults.add("no target meets the needs of this form");
        } else {
            unusedWords(any, faults);
            form.operands().forEach(operand -> missingValue(any, operand).ifPresent(faults::add));
        }
        faults.forEach(fault -> errors.add(form.location(), fault));
        return faults.isEmpty();
    }

    private static void unusedWords(Choice any, List<String> faults) {
        List<Slot> slots = any.form().slots();
        for (int i = 0; i < slots.size(); i++) {
            for (int value = 1; value <= slots.get(i).words().size(); value++) {
                if (!any.with(i, Slot.bit(value)).isPossible()) {
                    faults.add("the rules allow no variant with " + slots.get(i).word(value) + " in the slot "
                            + slots.get(i).name());
                }
            }
        }
    }

    private static Optional<String> missingValue(Choice any, Operand operand) {
        int presence = any.form().pieces().stream()
                .filter(piece -> operand.equals(piece.operand()))
                .mapToInt(Piece::slot)
                .findFirst()
                .orElseThrow();
        Choice present = presence == Piece.ALWAYS ? any : any.with(presence, ~Slot.bit(Slot.ABSENT));
        for (Lookup<?> lookup : operand.lookups()) {
            for (Choice choice : present.over(lookup.slots())) {
                if (lookup.find(choice).isEmpty()) {
                    return Optional.of(
                            "the operand " + operand.name() + " has no register type, whole count or values for "
                                    + choice.first().orElseThrow().mnemonic());
                }
            }
        }
        return Optional.empty();
    }
}
