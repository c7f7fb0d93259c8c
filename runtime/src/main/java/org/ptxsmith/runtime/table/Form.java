package org.ptxsmith.runtime.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One syntax line.
 *
 * @param tag the word by which a chain picks this form, or an empty string
 */
public record Form(
        String opcode, String tag, List<Slot> slots, List<Formal> operands, List<Shape> shapes, List<Rule> rules) {
    /**
     * Gives each word the first free slot that has it. The n-th type takes the n-th type slot, and words of one order
     * class keep their order.
     *
     * @return how many of the words found a place before one did not
     */
    int place(List<String> words, Set<String> types, int[] chosen) {
        Map<Integer, Integer> next = new HashMap<>();
        for (int placed = 0; placed < words.size(); placed++) {
            int index = slotFor(words.get(placed), types.contains(words.get(placed)), chosen, next);
            if (index < 0) {
                return placed;
            }
            Slot slot = slots.get(index);
            chosen[index] = slot.words().indexOf(words.get(placed)) + 1;
            if (slot.order() != 0) {
                next.put(slot.order(), index + 1);
            }
        }
        return words.size();
    }

    private int slotFor(String word, boolean isType, int[] chosen, Map<Integer, Integer> next) {
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            if (chosen[i] == 0 && i >= next.getOrDefault(slot.order(), 0)) {
                if (slot.words().contains(word)) {
                    return i;
                }
                if (isType && slot.order() == Slot.TYPE_ORDER) {
                    return -1;
                }
            }
        }
        return -1;
    }
}
