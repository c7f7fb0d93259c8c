package org.ptxsmith.runtime.table;

/** What the tables need to know of an argument. */
public sealed interface Argument {
    /** Appends a text that only equal arguments have. */
    void identify(StringBuilder key);

    /** A count of 0 is one register that is not in a vector. */
    record Registers(int bits, int count, boolean minus, String selector) implements Argument {
        @Override
        public void identify(StringBuilder key) {
            key.append(bits).append(minus ? '-' : '+').append(count).append(selector);
        }
    }

    /** A label, a function or a list. */
    record Symbol(String kind) implements Argument {
        @Override
        public void identify(StringBuilder key) {
            key.append(kind);
        }
    }

    /** An address in a space, which is also valid {@code within} another. */
    record Address(String space, String within) implements Argument {
        @Override
        public void identify(StringBuilder key) {
            key.append('[').append(space);
        }
    }

    /** A constant. */
    record Immediate(long value) implements Argument {
        @Override
        public void identify(StringBuilder key) {
            key.append('#').append(value);
        }
    }
}
