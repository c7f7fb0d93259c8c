package org.ptxsmith.generator.emit.cpp;

import org.ptxsmith.generator.model.Operand;

/**
 * Whether vectors of different lengths share a statement. They are then passed in more registers than they have, and
 * a comment hides the spare ones from the assembler. Only an instruction with hundreds of statements is worth that.
 */
enum Padding {
    NONE,
    ROUNDED;

    private static final int MOST_STATEMENTS = 200;
    private static final int SHORT_ROOM = 4;
    private static final int LEAST_LONG_ROOM = 32;

    /** For an instruction that has this many statements without padding. */
    static Padding of(int statements) {
        return statements > MOST_STATEMENTS ? ROUNDED : NONE;
    }

    /** How many registers carry a vector of this length. The usual lengths of a long one are exact. */
    int room(Signature signature, Operand operand, int count) {
        if (this == NONE || count == Operand.Register.SCALAR || signature.has(Signature.Role.SUNK, operand)) {
            return count;
        }
        if (count >= LongVector.SHORTEST) {
            return Math.max(LEAST_LONG_ROOM, Integer.highestOneBit(count - 1) * 2);
        }
        // The lengths of short vectors multiply where there are several inputs.
        int inputs = 0;
        for (Signature.Parameter parameter : signature.parameters()) {
            inputs += parameter.isVectorInput() ? 1 : 0;
        }
        return inputs > 1 ? Math.max(SHORT_ROOM, count) : count;
    }
}
