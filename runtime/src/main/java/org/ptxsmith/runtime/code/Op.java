package org.ptxsmith.runtime.code;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One instruction. A carry is an operand like any other: a register that holds 0 or 1.
 *
 * @param operands in PTX order, results included; carries stand last
 */
public record Op(Variant variant, @Nullable Guard guard, List<Operand> operands) implements Statement {
    public Op {
        operands = List.copyOf(operands);
    }

    /** Returns the operand that has this name in the spec, or null if this shape has none. */
    public @Nullable Operand operand(String name) {
        int index = variant.operandNames().indexOf(name);
        return index < 0 ? null : operands.get(index);
    }

    /** Returns its PTX. */
    @Override
    public String toString() {
        return Printer.print(this);
    }
}
