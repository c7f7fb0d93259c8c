package org.ptxsmith.runtime;

/** A predicate or its negation, for an operand that PTX writes as {@code {!}c}. */
public sealed interface Condition permits Pred, Condition.Not {
    /** A predicate with {@code !} before it. */
    record Not(Pred predicate) implements Condition {}

    /** Returns the opposite condition. No instruction is added. */
    default Condition negated() {
        return this instanceof Not not ? not.predicate() : new Not((Pred) this);
    }
}
