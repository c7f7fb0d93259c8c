package org.ptxsmith.runtime;

/** A register of one kernel. Each PTX type has a subclass, such as {@link U32} or {@link F16x2}. */
public abstract class Reg {
    private final Value value;
    private final Type<?> type;

    Reg(Value value, Type<?> type) {
        this.value = value;
        this.type = type;
    }

    /** Returns the register's PTX type. */
    public final Type<?> type() {
        return type;
    }

    /**
     * Returns the same register under another type of its width. No instruction is added.
     *
     * @throws IllegalArgumentException if the widths differ
     */
    public final <T extends Reg> T as(Type<T> other) {
        if (other.bits() != type.bits()) {
            throw new IllegalArgumentException(
                    "a " + type + " has " + type.bits() + " bits, so it cannot be read as a " + other + "; convert it");
        }
        return other.wrap(value);
    }

    final Value value() {
        return value;
    }

    /** Returns the register's name in the PTX text. */
    @Override
    public final String toString() {
        return value.toString();
    }
}
