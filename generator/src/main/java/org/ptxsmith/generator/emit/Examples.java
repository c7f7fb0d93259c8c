package org.ptxsmith.generator.emit;

import org.ptxsmith.generator.model.RegisterType;

/** What the C++ and the Java example of a variant agree on. */
public final class Examples {
    private Examples() {}

    /** "1, 0" for {@code .h10}. */
    public static String indices(String selector) {
        return String.join(", ", selector.substring(2).split("", 0));
    }

    /**
     * Whether a scalar input is read from memory, and is not a parameter of the kernel. The assembler of CUDA 13.4 stops
     * with an internal error on some instructions whose 8- or 16-bit operand is a parameter.
     */
    public static boolean comesFromMemory(RegisterType type) {
        return type.bits() == Byte.SIZE || type.bits() == Short.SIZE;
    }
}
