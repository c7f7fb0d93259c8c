package org.ptxsmith.generator.model;

import java.util.List;

/** A row of a form's rule table: what follows when every clause holds. */
public record Rule(List<Clause> clauses, Outcome outcome) {
    /** Holds when the slot at this index has one of the values. */
    public record Clause(int slot, long values) {}

    /** What a rule says of the variants that it holds for. */
    public sealed interface Outcome {}

    /** There is no such variant. */
    public record Illegal(String message) implements Outcome {}

    /** The variant exists only there. */
    public record Needs(Availability availability) implements Outcome {}

    /** Inline asm cannot express the variant. */
    public record NoCpp(String message) implements Outcome {}
}
