package org.ptxsmith.runtime.table;

/** What the tables need to know of an argument. */
public sealed interface Argument {
    /** A count of 0 is one register that is not in a vector. */
    record Registers(int bits, int count, boolean minus, String selector) implements Argument {}

    /** A label, a function or a list. */
    record Symbol(String kind) implements Argument {}

    /** An address in a space, which is also valid {@code within} another. */
    record Address(String space, String within) implements Argument {}

    /** A constant. */
    record Immediate(long value) implements Argument {}
}
