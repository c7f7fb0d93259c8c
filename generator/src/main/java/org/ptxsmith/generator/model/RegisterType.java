package org.ptxsmith.generator.model;

import org.jspecify.annotations.Nullable;

/**
 * A type of PTX.
 *
 * @param carrier null for an element too narrow to have a register of its own
 * @param cpp its name in CUDA C++, if it has one
 * @param packed the type of the register that holds a matrix fragment of it
 * @param heldAs the type of the Java runtime that holds it: itself, or raw bits for one that a user has added
 */
public record RegisterType(
        String name,
        Kind kind,
        int bits,
        @Nullable Carrier carrier,
        @Nullable String cpp,
        String packed,
        String heldAs) {
    /** What the bits of a type mean. */
    public enum Kind {
        PREDICATE,
        FLAG,
        BITS,
        UNSIGNED,
        SIGNED,
        FLOAT,
        NARROW,
        PACKED;

        /** Whether C++ has no such type of its own, and carries it as raw bits. */
        public boolean isRaw() {
            return this == NARROW || this == PACKED;
        }
    }

    public boolean isRegister() {
        return carrier != null;
    }

    public boolean isImplicit() {
        return carrier != null && carrier.isImplicit();
    }

    public int bytes() {
        return (bits + 7) / 8;
    }
}
