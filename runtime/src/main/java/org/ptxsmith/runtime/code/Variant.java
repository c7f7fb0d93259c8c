package org.ptxsmith.runtime.code;

import java.util.List;

/**
 * A variant of the spec, in one of its operand shapes.
 *
 * @param instruction its name in the spec, such as {@code shfl.sync}; {@code mov} for a special register
 * @param tag the word that tells its form from others with the same spelling, or an empty string
 * @param modifiers every word after the name, in PTX order
 * @param types those of the modifiers that are types
 * @param operandNames what the spec calls each operand
 * @param resultNames those of the operands that are written and not read
 * @param simulated whether the spec marks it as one that the simulator runs
 * @param layout its lines of PTX, with {@code $m} for the guard and the mnemonic, and {@code $0} for the first operand
 */
public record Variant(
        String instruction,
        String tag,
        String mnemonic,
        List<String> modifiers,
        List<String> types,
        List<String> operandNames,
        List<String> resultNames,
        boolean simulated,
        String layout) {
    public Variant {
        modifiers = List.copyOf(modifiers);
        types = List.copyOf(types);
        operandNames = List.copyOf(operandNames);
        resultNames = List.copyOf(resultNames);
    }

    /** Returns whether it has the modifier, which is written without its dot. */
    public boolean has(String modifier) {
        return modifiers.contains(modifier);
    }
}
