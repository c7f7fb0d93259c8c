package org.ptxsmith.generator.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A state space.
 *
 * @param words the modifiers that name it, the plainest first
 * @param convert the CUDA function that makes an address in it from a pointer
 * @param cpp the C++ type of an address in it that is kept as a number
 * @param within a space in which its addresses are valid too
 * @param isAdded whether a user has added it, so that the Java runtime lacks it
 */
public record StateSpace(
        String name,
        List<String> words,
        Carrier carrier,
        @Nullable String convert,
        @Nullable String cpp,
        @Nullable String within,
        boolean isAdded) {
    /** The name of the space that an instruction uses when it names none. */
    public static final String GENERIC = "generic";
}
