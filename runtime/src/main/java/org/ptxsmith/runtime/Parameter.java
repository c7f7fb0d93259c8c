package org.ptxsmith.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A parameter of a kernel.
 *
 * @param name its name in the PTX
 * @param type the type of a value, or {@code U64} for a pointer; null for the other kinds
 * @param size in bytes; a {@link Pred} has one
 * @param offset where it starts, if the first parameter starts at 0 and each is aligned
 */
public record Parameter(String name, Kind kind, @Nullable Type<?> type, int size, int alignment, int offset) {
    /** What a launch passes for a parameter. */
    public enum Kind {
        VALUE,
        POINTER,
        BYTES,
        TENSOR_MAP
    }
}
