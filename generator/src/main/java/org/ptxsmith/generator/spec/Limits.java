package org.ptxsmith.generator.spec;

import java.util.Locale;

/** What a spec may hold at most. Each is far above real use, and keeps a slip from costing minutes or all memory. */
public final class Limits {
    public static final int FILE_BYTES = 2_000_000;
    public static final int VALUE_CHARACTERS = 4_000;
    public static final int NESTING = 50;

    /** The characters that all aliases of a file stand for. */
    public static final int ALIAS_CHARACTERS = 1_000_000;

    /** The words of one list, with its ranges written out. */
    public static final int LIST_WORDS = 1_000;

    public static final int OPTIONAL_OPERANDS = 10;

    /** The combinations of the slots that the operands of one form depend on. */
    public static final int OPERAND_COMBINATIONS = 20_000;

    /** The names that one prototype of {@code cuda_ptx} stands for. */
    public static final int CALL_NAMES = 1_000;

    /** The variants of a whole spec, each counted once for each of its operand shapes. */
    public static final int VARIANTS = 10_000_000;

    private Limits() {}

    public static String tooManyCombinations() {
        return "the operands of a form depend on at most " + show(OPERAND_COMBINATIONS)
                + " combinations of modifiers; split the form";
    }

    /** A number as messages write it: 4,000. */
    public static String show(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
