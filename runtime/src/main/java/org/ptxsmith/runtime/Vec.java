package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.List;

/** A vector operand: registers of one type, which PTX writes in braces. */
public record Vec<T extends Reg>(List<T> registers) {
    public Vec {
        registers = List.copyOf(registers);
    }

    /** Returns a vector of these registers. */
    @SafeVarargs
    public static <T extends Reg> Vec<T> of(T... registers) {
        List<T> list = new ArrayList<>();
        for (T register : registers) {
            list.add(register);
        }
        return new Vec<>(list);
    }

    /** Returns the register at the index. */
    public T get(int index) {
        return registers.get(index);
    }

    /** Returns the number of registers. */
    public int size() {
        return registers.size();
    }

    /** Returns the same registers under another type of their width. */
    public <R extends Reg> Vec<R> as(Type<R> type) {
        return new Vec<>(registers.stream().map(register -> register.as(type)).toList());
    }
}
