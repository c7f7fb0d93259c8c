package org.ptxsmith.simulator;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.code.Op;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Routine;
import org.ptxsmith.runtime.code.Statement;

/**
 * A kernel and its functions, decoded once. The functions come first: the lanes that are furthest behind run first, so
 * those in a call return before the others go on.
 */
final class Code {
    /**
     * @param guard the row of its predicate
     * @param skipsOn the value of that for which a lane skips it
     * @param done for one of the {@link Invariants}, the row that says whether it has run
     */
    record Line(Op op, Step step, int guard, int skipsOn, int done) {}

    final Layout layout = new Layout();
    final List<Line> lines = new ArrayList<>();
    final List<Flow.Callee> functions = new ArrayList<>();
    final int start;

    /** The names of the instructions that the simulator lacks. */
    final Set<String> refused = new LinkedHashSet<>();

    Code(Kernel kernel) {
        for (Routine function : kernel.functions()) {
            functions.add(new Flow.Callee(add(function, false)));
        }
        start = lines.size();
        add(kernel.entry(), true);
    }

    private Scope add(Routine routine, boolean isEntry) {
        Scope scope = new Scope(layout, routine, isEntry, lines.size());
        // A function's registers are saved and restored, and its variables move.
        Predicate<Op> invariant = isEntry ? new Invariants(routine)::has : _ -> false;
        for (Statement statement : routine.statements()) {
            if (statement instanceof Op op) {
                try {
                    lines.add(line(op, scope, invariant.test(op) ? layout.newRow() : Layout.ZERO));
                } catch (Decoder.Unknown _) {
                    refused.add(name(op));
                }
            }
        }
        return scope;
    }

    private static Line line(Op op, Scope scope, int done) {
        Step step = Decoder.decode(op, scope);
        var guard = op.guard();
        return guard == null
                ? new Line(op, step, Layout.ZERO, 1, done)
                : new Line(op, step, scope.input(guard.predicate()), guard.negated() ? 1 : 0, done);
    }

    private static String name(Op op) {
        return op.operand("a") instanceof Operand.Special special
                ? special.name()
                : op.variant().mnemonic();
    }
}
