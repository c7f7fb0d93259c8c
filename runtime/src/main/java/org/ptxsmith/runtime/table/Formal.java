package org.ptxsmith.runtime.table;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** An operand of a form, which an argument fills. */
public sealed interface Formal {
    String name();

    /** Whether it is written and not read, so that the call returns it. */
    default boolean isResult() {
        return false;
    }

    /** Whether the argument is of this operand's kind. */
    boolean resembles(Argument argument, int[] chosen);

    /** Why the argument, which resembles this operand, does not fit it. */
    Optional<String> misfit(Argument argument, int[] chosen);

    /** Which way a register's value flows. */
    enum Direction {
        IN,
        OUT,
        INOUT
    }

    /**
     * A register, or with a count above 0 a vector of them.
     *
     * @param decorations a regular expression for its sign and selector together, such as {@code -?(b[0-3])?}
     * @param takesSink whether {@code _} may stand for it, or for elements of it
     * @param sinkNeeds what that needs
     */
    record Register(
            String name,
            Direction direction,
            Lookup<Integer> bits,
            Lookup<Integer> count,
            String decorations,
            Lookup<Boolean> takesSink,
            List<Needs> sinkNeeds)
            implements Formal {
        public Register(
                String name, Direction direction, Lookup<Integer> bits, Lookup<Integer> count, String decorations) {
            this(name, direction, bits, count, decorations, Lookup.of(false), List.of());
        }

        public Register(String name, Direction direction, Lookup<Integer> bits, Lookup<Integer> count) {
            this(name, direction, bits, count, "");
        }

        public boolean takesSelector() {
            return decorations.contains("(");
        }

        /** Why the register cannot be written so. */
        Optional<String> misfit(boolean minus, String selector) {
            String written = (minus ? "-" : "") + selector;
            if (decorations.isEmpty() ? written.isEmpty() : written.matches(decorations)) {
                return Optional.empty();
            }
            return Optional.of(
                    written.isEmpty()
                            ? "needs a selector"
                            : "cannot be written " + (minus ? "-" : "") + name
                                    + (selector.isEmpty() ? "" : "." + selector));
        }

        @Override
        public boolean isResult() {
            return direction == Direction.OUT;
        }

        public boolean isUpdated() {
            return direction == Direction.INOUT;
        }

        @Override
        public boolean resembles(Argument argument, int[] chosen) {
            return argument instanceof Argument.Registers given && given.bits() == bits.get(chosen);
        }

        @Override
        public Optional<String> misfit(Argument argument, int[] chosen) {
            Argument.Registers given = (Argument.Registers) argument;
            int wanted = count.get(chosen);
            return given.count() == wanted
                    ? misfit(given.minus(), given.selector())
                    : Optional.of("must have " + wanted + " registers, not " + given.count());
        }
    }

    /** A label, a function, a list or a variable of an opaque type, by the simple name of its class. */
    record Symbol(String name, String kind) implements Formal {
        @Override
        public boolean resembles(Argument argument, int[] chosen) {
            return argument instanceof Argument.Symbol given && given.kind().equals(kind);
        }

        @Override
        public Optional<String> misfit(Argument argument, int[] chosen) {
            return Optional.empty();
        }
    }

    /**
     * An address. A lookup entry is the name of its space.
     *
     * @param named whether it must be the name of a variable, with an optional offset
     */
    record Address(String name, Lookup<String> space, boolean named) implements Formal {
        public static final String ANY_SPACE = "*";

        @Override
        public boolean resembles(Argument argument, int[] chosen) {
            return argument instanceof Argument.Address;
        }

        @Override
        public Optional<String> misfit(Argument argument, int[] chosen) {
            Argument.Address given = (Argument.Address) argument;
            String wanted = space.get(chosen);
            return wanted.equals(ANY_SPACE) || wanted.equals(given.space()) || wanted.equals(given.within())
                    ? Optional.empty()
                    : Optional.of("must be a " + wanted + " address, not a " + given.space() + " one");
        }

        /** Fills the slot of the state space from the address, if the caller left it empty. */
        void supplySpace(Argument.Address given, int[] chosen) {
            if (space.slots().size() == 2 && chosen[space.slots().getFirst()] == 0) {
                int exact = space.values().indexOf(given.space());
                chosen[space.slots().getFirst()] =
                        Math.max(0, exact >= 0 ? exact : space.values().indexOf(given.within()));
            }
        }
    }

    /** A constant. A lookup entry has the low and the high end of each range that is allowed. */
    record Immediate(String name, Lookup<List<Long>> ranges) implements Formal {
        @Override
        public boolean resembles(Argument argument, int[] chosen) {
            return argument instanceof Argument.Immediate;
        }

        @Override
        public Optional<String> misfit(Argument argument, int[] chosen) {
            long value = ((Argument.Immediate) argument).value();
            List<Long> ends = ranges.get(chosen);
            StringJoiner allowed = new StringJoiner(" or ");
            for (int i = 0; i < ends.size(); i += 2) {
                long low = ends.get(i);
                long high = ends.get(i + 1);
                if (low <= value && value <= high) {
                    return Optional.empty();
                }
                allowed.add(low == high ? Long.toString(low) : low + " to " + high);
            }
            return Optional.of("must be " + allowed + ", not " + value);
        }
    }
}
