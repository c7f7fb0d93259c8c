package org.ptxsmith.runtime.table;

import java.util.List;

/**
 * One choice of a form's optional operands.
 *
 * @param values the value of each slot that is not in the mnemonic; those slots are the form's last
 * @param operands the indices of the form's operands that it has
 * @param text its lines of PTX, with {@code $m} for the mnemonic and {@code $0} for its first operand
 */
public record Shape(List<Integer> values, List<Integer> operands, String text) {}
