package org.ptxsmith.runtime.table;

import java.util.List;
import java.util.stream.IntStream;

/** A row of a rule table. Each clause has a slot's index, and a bit for each value for which it holds. */
public sealed interface Rule {
    /** Holds when the slot has one of the values. */
    record Clause(int slot, long values) {}

    /** Forbids the variants for which it holds. */
    record Illegal(String message, List<Clause> clauses) implements Rule {}

    /** Limits the variants for which it holds to some targets. */
    record Limited(Needs needs, List<Clause> clauses) implements Rule {}

    List<Clause> clauses();

    static Rule illegal(String message, long... slotsAndValues) {
        return new Illegal(message, clauses(slotsAndValues));
    }

    static Rule needs(Needs needs, long... slotsAndValues) {
        return new Limited(needs, clauses(slotsAndValues));
    }

    private static List<Clause> clauses(long... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> new Clause((int) pairs[2 * i], pairs[2 * i + 1]))
                .toList();
    }

    default boolean holds(int[] values) {
        for (Clause clause : clauses()) {
            if ((clause.values() >>> values[clause.slot()] & 1) == 0) {
                return false;
            }
        }
        return true;
    }
}
