package org.ptxsmith.generator.model;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds the spellings that two forms of an instruction share. */
public final class Overlap {
    private Overlap() {}

    /** The part of a form whose words the other form has too. Empty where the two plainly share no spelling. */
    public static Optional<Choice> within(Form form, Form other) {
        List<String> ours = form.modifiers();
        if (other.slots().stream().anyMatch(slot -> !slot.isOptional() && Collections.disjoint(slot.words(), ours))) {
            return Optional.empty();
        }
        List<String> theirs = other.modifiers();
        Choice shared = Choice.any(form);
        for (int index : form.mnemonicSlots()) {
            Slot slot = form.slots().get(index);
            long values = slot.words().stream()
                    .filter(theirs::contains)
                    .mapToLong(word -> Slot.bit(slot.valueOf(word)))
                    .reduce(Slot.bit(Slot.ABSENT), (a, b) -> a | b);
            shared = shared.with(index, values);
        }
        return Optional.of(shared).filter(Choice::isPossible);
    }

    /** The other form's variant with the same modifiers, if it has one. */
    public static Optional<Choice> counterpart(Choice variant, Form other, Vocabulary vocabulary) {
        return Placement.place(other, variant.words(Slot::isInMnemonic), vocabulary)
                .filter(Choice::isPossible);
    }
}
