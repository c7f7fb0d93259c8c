package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A vector operand: one or more registers of one width, which PTX writes in braces. */
public record Vec<T extends Reg>(List<T> registers) implements Iterable<T> {
    public Vec {
        registers = List.copyOf(registers);
        if (registers.isEmpty()) {
            throw new IllegalArgumentException("a vector needs at least one register");
        }
        Type<?> first = registers.getFirst().type();
        for (T register : registers) {
            if (register.type().bits() != first.bits()) {
                throw new IllegalArgumentException(
                        "a vector cannot hold both a " + first + " and a " + register.type());
            }
        }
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

    /** Returns a vector of what the function makes for each index, from 0 up. */
    public static <T extends Reg> Vec<T> generate(int count, IntFunction<T> element) {
        List<T> list = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            list.add(element.apply(i));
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

    /** Returns so many of the registers, from an index on. */
    public Vec<T> slice(int from, int count) {
        return new Vec<>(registers.subList(from, from + count));
    }

    /** Returns what the function makes of each register. */
    public <R extends Reg> Vec<R> map(Function<? super T, R> function) {
        return generate(size(), i -> function.apply(get(i)));
    }

    /** Returns the same registers under another type of their width. */
    public <R extends Reg> Vec<R> as(Type<R> type) {
        return map(register -> register.as(type));
    }

    @Override
    public Iterator<T> iterator() {
        return registers.iterator();
    }
}
