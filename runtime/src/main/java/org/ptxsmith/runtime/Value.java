package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The text of an operand, and the kernel in which it means something.
 *
 * @param minus whether it has {@code -} before it
 * @param selector the selector after it, without its dot; or an empty string
 */
record Value(Body body, String text, boolean minus, String selector) {
    static final String SINK = "_";

    Value(Body body, String text) {
        this(body, text, false, "");
    }

    boolean isSink() {
        return text.equals(SINK);
    }

    /** The text, for a place that takes no sign and no selector. */
    String in(Body user, String what) {
        if (minus || !selector.isEmpty()) {
            throw new IllegalArgumentException(what + " cannot have a sign or a selector");
        }
        return decorated(user, what);
    }

    String decorated(Body user, String what) {
        if (user != body) {
            throw new IllegalArgumentException(what + " belongs to another kernel");
        }
        if (isSink()) {
            throw new IllegalArgumentException(what + " is a sink, which holds no value");
        }
        return (minus ? "-" : "") + text + (selector.isEmpty() ? "" : "." + selector);
    }

    /** {@code b10} for the letter b and the indices 1 and 0. */
    static String selector(char letter, int... indices) {
        if (indices.length == 0 || IntStream.of(indices).anyMatch(index -> index < 0 || index > 9)) {
            throw new IllegalArgumentException(
                    "a selector has one digit for each part, not " + Arrays.toString(indices));
        }
        return letter + IntStream.of(indices).mapToObj(Integer::toString).collect(joining());
    }
}
