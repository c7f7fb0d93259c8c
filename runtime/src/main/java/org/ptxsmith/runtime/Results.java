package org.ptxsmith.runtime;

import java.util.List;

/** The registers that an instruction wrote, for the generated methods to give their types. */
public final class Results {
    private final List<List<Value>> registers;

    Results(List<List<Value>> registers) {
        this.registers = registers;
    }

    /** Returns the result at the index, which is one register. */
    public <T extends Reg> T value(int index, Type<T> type) {
        return type.wrap(registers.get(index).getFirst());
    }

    /** Returns the result at the index, which is a vector. */
    public <T extends Reg> Vec<T> vector(int index, Type<T> type) {
        return new Vec<>(registers.get(index).stream().map(type::wrap).toList());
    }
}
