package org.ptxsmith.generator.emit;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Slot;

/**
 * The parts of an example that differ between variants with the same kinds of operands. For one variant they are filled
 * in at once. The reference makes tables of them, so that its script need not know how a call is written.
 */
public interface Blanks {
    /** Text that depends on nothing but the operand's type, length, state space or values. */
    String by(Operand operand, Function<Choice, String> text);

    /** The slot's word as the function spells it, or nothing if it is absent. */
    String word(int slot, UnaryOperator<String> spell);

    /** The items that are not empty, between brackets and commas; nothing if there is none. */
    String list(String open, List<String> items, String close);

    default List<String> words(List<Integer> slots, UnaryOperator<String> spell) {
        List<String> words = new ArrayList<>();
        for (int slot : slots) {
            words.add(word(slot, spell));
        }
        return words;
    }

    /** Fills each blank from one complete choice. */
    record Filled(Choice choice) implements Blanks {
        @Override
        public String by(Operand operand, Function<Choice, String> text) {
            return text.apply(choice);
        }

        @Override
        public String word(int slot, UnaryOperator<String> spell) {
            int value = choice.value(slot);
            return value == Slot.ABSENT
                    ? ""
                    : spell.apply(choice.form().slots().get(slot).word(value));
        }

        @Override
        public String list(String open, List<String> items, String close) {
            String text = items.stream().filter(item -> !item.isEmpty()).collect(joining(", "));
            return text.isEmpty() ? "" : open + text + close;
        }
    }
}
