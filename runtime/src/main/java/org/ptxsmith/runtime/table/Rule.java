package org.ptxsmith.runtime.table;

import java.util.List;

/** A row of a rule table. Each clause has a slot's index, and a bit for each value for which it holds. */
public sealed interface Rule {
    /** Holds when the slot has one of the values. */
    record Clause(int slot, long values) {}

    /** Forbids the variants for which it holds. */
    record Illegal(String message, List<Clause> clauses) implements Rule {}

    /** Limits the variants for which it holds to some targets. */
    record Limited(Needs needs, List<Clause> clauses) implements Rule {}

    /** Says that the simulator runs the variants for which it holds. */
    record Simulated(List<Clause> clauses) implements Rule {}

    /** Says what a kernel or its module must declare to use the form. */
    record Directive(String text, List<Clause> clauses) implements Rule {}

    List<Clause> clauses();

    static Rule illegal(String message, long... slotsAndValues) {
        return new Illegal(message, clauses(slotsAndValues));
    }

    static Rule needs(Needs needs, long... slotsAndValues) {
        return new Limited(needs, clauses(slotsAndValues));
    }

    static Rule simulated(long... slotsAndValues) {
        return new Simulated(clauses(slotsAndValues));
    }

    static Rule directive(String text) {
        return new Directive(text, List.of());
    }

    private static List<Clause> clauses(long... pairs) {
        Clause[] clauses = new Clause[pairs.length / 2];
        for (int i = 0; i < clauses.length; i++) {
            clauses[i] = new Clause((int) pairs[2 * i], pairs[2 * i + 1]);
        }
        return List.of(clauses);
    }

    default boolean holds(int[] values) {
        List<Clause> clauses = clauses();
        for (int i = 0; i < clauses.size(); i++) {
            Clause clause = clauses.get(i);
            if ((clause.values() >>> values[clause.slot()] & 1) == 0) {
                return false;
            }
        }
        return true;
    }
}
