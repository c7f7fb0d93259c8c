package org.ptxsmith.simulator;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.code.Op;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Routine;

/**
 * Finds the instructions of an entry that give the same in every thread and every time: those that fetch constants and
 * parameters. They are a third of a small kernel, and need to run only once for each set of registers.
 */
final class Invariants {
    private static final Set<String> FETCHES = Set.of("ld", "mov", "cvta");

    private final Routine routine;
    private final Map<Operand, Integer> writers = new HashMap<>();
    private final Set<Operand> invariant = new HashSet<>();

    Invariants(Routine routine) {
        this.routine = routine;
        for (var statement : routine.statements()) {
            // A register is written again only as a variable, which a move or a call has as its first operand.
            if (statement instanceof Op op && !op.operands().isEmpty()) {
                Scope.elements(op.operands().getFirst()).forEach(written -> writers.merge(written, 1, Integer::sum));
            }
        }
    }

    /** It must be asked in the order of the code. */
    boolean has(Op op) {
        return op.guard() == null
                && FETCHES.contains(op.variant().instruction())
                && op.operands().getFirst() instanceof Operand.Register result
                && writers.getOrDefault(result, 0) == 1
                && hasInvariantSource(op)
                && invariant.add(result);
    }

    private boolean hasInvariantSource(Op op) {
        return switch (op.operands().get(1)) {
            case Operand.Immediate _ -> true;
            case Operand.Special special ->
                special.name().startsWith("%ntid") || special.name().startsWith("%nctaid");
            case Operand.Address address ->
                address.base() instanceof Operand.Variable variable
                        && (!op.variant().instruction().equals("ld")
                                || (variable.space().equals(Space.PARAM)
                                        && !routine.declarations().contains(variable)));
            case Operand source -> invariant.contains(source);
        };
    }
}
