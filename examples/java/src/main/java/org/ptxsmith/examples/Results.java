package org.ptxsmith.examples;

import java.util.Arrays;

/** Compares what a device worked out with what the CPU did. */
final class Results {
    private Results() {}

    /** There is no tolerance: each example has one right answer. All NaNs count as one. */
    static void expect(String what, float[] expected, float[] actual) {
        int index = Arrays.mismatch(expected, actual);
        if (index >= 0) {
            throw new AssertionError(what + "[" + index + "] is " + actual[index] + ", not " + expected[index]);
        }
    }

    static void expect(String what, int expected, int actual) {
        if (actual != expected) {
            throw new AssertionError(what + " is " + actual + ", not " + expected);
        }
    }
}
