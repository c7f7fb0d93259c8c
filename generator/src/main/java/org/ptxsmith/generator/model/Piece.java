package org.ptxsmith.generator.model;

import org.jspecify.annotations.Nullable;

/**
 * A part of a syntax line's operand list: an operand, or text between operands.
 *
 * @param slot the index of the slot that must be present for the piece to be there, or {@link #ALWAYS}
 */
public record Piece(String text, @Nullable Operand operand, int slot) {
    public static final int ALWAYS = -1;

    public boolean isIn(Choice choice) {
        return slot == ALWAYS || choice.value(slot) != Slot.ABSENT;
    }
}
