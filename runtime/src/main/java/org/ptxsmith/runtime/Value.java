package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.code.Operand;

/** An operand, and where it means something. */
record Value(Scope scope, Operand operand) {
    Body body() {
        return scope.body;
    }

    boolean isSink() {
        return operand instanceof Operand.Sink;
    }

    /** Why the body cannot use it now, or null if it can. */
    @Nullable
    String problem(Body user) {
        if (user != scope.body) {
            return user.unit == scope.body.unit
                    ? "belongs to another function; pass it as an argument"
                    : "belongs to another kernel";
        }
        if (!scope.isOpen()) {
            return "comes from a branch, a loop or a guard that may not have run; k.variable(...) carries a value out";
        }
        return isSink() ? "is a sink, which holds no value" : null;
    }

    /** The operand, for a place that takes no sign and no selector. */
    Operand in(Body user, String what) {
        String problem = operand instanceof Operand.Decorated ? "cannot have a sign or a selector" : problem(user);
        if (problem != null) {
            throw new IllegalArgumentException(what + " " + problem);
        }
        return operand;
    }

    /** The same, for a value that is known to be a register. */
    Operand.Register register(Body user, String what) {
        return (Operand.Register) in(user, what);
    }

    boolean isNegated() {
        return operand instanceof Operand.Decorated decorated && decorated.negated();
    }

    String selector() {
        return operand instanceof Operand.Decorated decorated ? decorated.selector() : "";
    }

    /** The same register with this sign and selector, in place of those that it has. */
    Value decorated(boolean negated, String selector) {
        Operand plain = operand instanceof Operand.Decorated decorated ? decorated.register() : operand;
        if (!(plain instanceof Operand.Register register)) {
            throw new IllegalArgumentException("a sink cannot have a sign or a selector");
        }
        return new Value(
                scope, negated || !selector.isEmpty() ? new Operand.Decorated(register, negated, selector) : register);
    }

    /** {@code b10} for the letter b and the indices 1 and 0. */
    static String selector(char letter, int... indices) {
        if (indices.length == 0 || IntStream.of(indices).anyMatch(index -> index < 0 || index > 9)) {
            throw new IllegalArgumentException(
                    "a selector has one digit for each part, not " + Arrays.toString(indices));
        }
        return letter + IntStream.of(indices).mapToObj(Integer::toString).collect(joining());
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        operand.print(text);
        return text.toString();
    }
}
