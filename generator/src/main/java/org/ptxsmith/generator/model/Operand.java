package org.ptxsmith.generator.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operand of a form. */
public sealed interface Operand {
    String name();

    String note();

    /** The properties that may depend on the modifiers. */
    List<Lookup<?>> lookups();

    /** Which way a register's value flows. */
    enum Direction {
        IN,
        OUT,
        INOUT
    }

    /**
     * A register, or a vector of them.
     *
     * @param count how many registers the vector has, or {@link #SCALAR}
     * @param untyped whether C++ passes a float in an integer register, so that more variants share a statement
     * @param holds the state space of the address that it holds, if it does
     * @param wider whether the instruction takes a register wider than the type
     */
    record Register(
            String name,
            String note,
            Direction direction,
            Lookup<RegisterType> type,
            Lookup<Integer> count,
            boolean wider,
            boolean untyped,
            @Nullable Lookup<StateSpace> holds,
            Decoration decoration)
            implements Operand {
        public static final int SCALAR = 0;

        @Override
        public List<Lookup<?>> lookups() {
            return List.of(type, count);
        }

        public boolean isVector(Choice choice) {
            return count.get(choice) != SCALAR;
        }

        /** Whether the syntax line leaves it out, as it does the carry. */
        public boolean isImplicit() {
            for (RegisterType one : type.distinct()) {
                if (one.isImplicit()) {
                    return true;
                }
            }
            return false;
        }
    }

    /**
     * Something that PTX refers to by name, or a call's list of registers. Inline asm can express none of them.
     *
     * @param space the state space of a variable; null if any will do
     */
    record Symbol(
            String name, String note, Kind kind, @Nullable Lookup<StateSpace> space) implements Operand {
        /** What it names. */
        public enum Kind {
            LABEL,
            /** A {@code .branchtargets} list. */
            LABELS,
            FUNCTION,
            /** A {@code .calltargets} list. */
            FUNCTIONS,
            PROTOTYPE,
            RESULTS,
            ARGUMENTS,
            /** A variable in a state space, with an optional offset. It stands for its address. */
            VARIABLE,
            TEXTURE,
            SAMPLER,
            SURFACE;

            public boolean isVariable() {
                return this == VARIABLE || isOpaque();
            }

            /** Whether it is a variable of one of the opaque types, such as {@code .texref}. */
            public boolean isOpaque() {
                return this == TEXTURE || this == SAMPLER || this == SURFACE;
            }
        }

        @Override
        public List<Lookup<?>> lookups() {
            return space == null ? List.of() : List.of(space);
        }
    }

    /** A constant in the instruction's text. */
    record Immediate(String name, String note, Lookup<Ranges> values) implements Operand {
        @Override
        public List<Lookup<?>> lookups() {
            return List.of(values);
        }
    }

    /**
     * An address.
     *
     * @param pointee the type at the address, if the instruction names one
     */
    record Address(
            String name,
            String note,
            Lookup<StateSpace> space,
            @Nullable Lookup<RegisterType> pointee,
            boolean written) implements Operand {
        @Override
        public List<Lookup<?>> lookups() {
            return pointee == null ? List.of(space) : List.of(space, pointee);
        }
    }
}
