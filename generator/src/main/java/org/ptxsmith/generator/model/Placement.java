package org.ptxsmith.generator.model;

import java.util.List;
import java.util.Optional;

/** Puts written modifiers into the slots of a form. The C++ and Java readers of the rule tables do the same. */
public final class Placement {
    private Placement() {}

    /**
     * Gives each word the first free slot that has it. The n-th type takes the n-th type slot, and words of one order
     * class keep their order.
     *
     * @return the choice, in which a required slot may be left with no value; empty if a word has no place
     */
    public static Optional<Choice> place(Form form, List<String> words, Vocabulary vocabulary) {
        int[] values = new int[form.slots().size()];
        for (String word : words) {
            int slot = slotFor(form, word, vocabulary.orderOf(word), values);
            if (slot < 0) {
                return Optional.empty();
            }
            values[slot] = form.slots().get(slot).valueOf(word);
        }
        Choice choice = Choice.any(form);
        for (int i = 0; i < values.length; i++) {
            Slot.Role role = form.slots().get(i).role();
            if (values[i] != Slot.ABSENT || role == Slot.Role.REQUIRED || role == Slot.Role.OPTIONAL) {
                choice = choice.with(i, Slot.bit(values[i]));
            }
        }
        return Optional.of(choice);
    }

    private static int slotFor(Form form, String word, int order, int[] values) {
        int start = 0;
        for (int i = 0; i < values.length; i++) {
            if (order != 0 && values[i] != Slot.ABSENT && form.slots().get(i).order() == order) {
                start = i + 1;
            }
        }
        for (int i = start; i < values.length; i++) {
            Slot slot = form.slots().get(i);
            if (values[i] == Slot.ABSENT && slot.valueOf(word) != Slot.ABSENT) {
                return i;
            }
            if (order == Vocabulary.TYPES && slot.isType()) {
                return -1;
            }
        }
        return -1;
    }

    /** Whether the form has a variant with just these words. */
    public static boolean accepts(Form form, List<String> words, Vocabulary vocabulary) {
        return place(form, words, vocabulary).filter(Choice::isPossible).isPresent();
    }
}
