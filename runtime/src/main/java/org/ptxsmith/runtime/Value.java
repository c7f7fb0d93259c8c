package org.ptxsmith.runtime;

/** The text of an operand, and the kernel in which it means something. */
record Value(Body body, String text) {
    String in(Body user, String what) {
        if (user != body) {
            throw new IllegalArgumentException(what + " belongs to another kernel");
        }
        return text;
    }
}
