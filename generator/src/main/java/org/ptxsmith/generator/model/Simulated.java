package org.ptxsmith.generator.model;

import java.util.List;

/**
 * Which variants of a form the simulator runs.
 *
 * @param any whether it runs any at all
 * @param clauses what must hold of those that it runs
 */
public record Simulated(boolean any, List<Rule.Clause> clauses) {
    public static final Simulated NONE = new Simulated(false, List.of());
    public static final Simulated ALL = new Simulated(true, List.of());

    /** Whether it runs everything within the choice. */
    public boolean covers(Choice choice) {
        return any && clauses.stream().allMatch(clause -> (choice.values(clause.slot()) & ~clause.values()) == 0);
    }

    /** "yes", "no" or "only without .pzo". */
    public String describe(List<Slot> slots) {
        if (clauses.isEmpty()) {
            return any ? "yes" : "no";
        }
        return "only " + new RuleText(slots).condition(clauses);
    }
}
