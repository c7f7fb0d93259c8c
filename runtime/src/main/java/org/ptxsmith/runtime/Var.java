package org.ptxsmith.runtime;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.ptxsmith.runtime.code.Operand;

/**
 * A variable that holds a register, a vector or an address. Registers never change once they are made, so a value that
 * is to outlast a branch, or to change in a loop, is kept in one of these. The assembler removes the copies.
 */
public final class Var<T> {
    private final Body body;
    private final Function<T, List<Operand.Register>> parts;
    private final Function<List<Value>, T> whole;
    private final List<Value> registers;

    /** {@code parts} takes a value apart into registers, and {@code whole} puts one together. */
    Var(Body body, T initial, Function<T, List<Operand.Register>> parts, Function<List<Value>, T> whole) {
        this.body = body;
        this.parts = parts;
        this.whole = whole;
        this.registers = copies(parts.apply(initial));
    }

    /** Returns a copy of what it holds now. A later {@link #set} does not change what was returned. */
    public T get() {
        List<Value> copies = copies(registers(body));
        for (Value copy : copies) {
            body.updates.noteCopy((Operand.Register) copy.operand());
        }
        return whole.apply(copies);
    }

    /** Gives it another value. */
    public void set(T value) {
        List<Operand.Register> to = registers(body);
        List<Operand.Register> from = parts.apply(value);
        if (from.size() != to.size() || from.getFirst().bits() != to.getFirst().bits()) {
            throw new IllegalArgumentException("the variable holds " + shape(to) + ", not " + shape(from));
        }
        for (int i = 0; i < to.size(); i++) {
            body.plain.move(to.get(i), from.get(i));
        }
    }

    /** Gives it what the function makes of its value. */
    public void update(UnaryOperator<T> change) {
        set(change.apply(get()));
    }

    List<Operand.Register> registers(Body user) {
        return registers.stream()
                .map(value -> value.register(user, "the variable"))
                .toList();
    }

    private List<Value> copies(List<Operand.Register> originals) {
        return originals.stream().map(body.plain::copy).map(body::value).toList();
    }

    private static String shape(List<Operand.Register> registers) {
        return registers.size() + " x " + registers.getFirst().bits() + " bits";
    }
}
