package org.ptxsmith.generator.emit;

import java.util.List;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Slot;

/** What the C++ and the Java example of a variant agree on. */
public final class Examples {
    private Examples() {}

    /** The slots whose words a call writes: all but those that are always there. */
    public static List<Integer> writtenSlots(Form form) {
        return form.slotsWhere(slot -> slot.role() != Slot.Role.IMPLIED && slot.role() != Slot.Role.OPERAND);
    }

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
