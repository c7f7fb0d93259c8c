package org.ptxsmith.runtime.code;

import java.util.List;
import org.ptxsmith.runtime.Space;

/** What an instruction reads, writes or names. */
public sealed interface Operand {
    /** Appends its PTX. */
    void print(StringBuilder out);

    /** An operand that PTX writes as its name. */
    sealed interface Named extends Operand {
        String name();

        @Override
        default void print(StringBuilder out) {
            out.append(name());
        }
    }

    /** Something that has a line of its own, in a routine or in the module. */
    sealed interface Declaration extends Named {}

    /** A register. Those of a routine have the ids from 0 up, and a predicate has 1 bit. */
    record Register(int id, int bits, String name) implements Named {}

    /**
     * A register with {@code !} or {@code -} before it, or with a selector after it.
     *
     * @param selector such as {@code b0}, or an empty string
     */
    record Decorated(Register register, boolean negated, String selector) implements Operand {
        @Override
        public void print(StringBuilder out) {
            if (negated) {
                out.append(register.bits() == 1 ? '!' : '-');
            }
            out.append(register.name());
            if (!selector.isEmpty()) {
                out.append('.').append(selector);
            }
        }
    }

    /** A number in the instruction's text: the value of an integer, or the bits of a float. */
    record Immediate(long bits, Format format) implements Operand {
        /** How the number is written. */
        public enum Format {
            INTEGER,
            F32,
            F64
        }

        /** Returns an integer. */
        public static Immediate of(long value) {
            return new Immediate(value, Format.INTEGER);
        }

        @Override
        public void print(StringBuilder out) {
            if (format == Format.INTEGER) {
                out.append(bits);
                return;
            }
            out.append(format == Format.F32 ? "0f" : "0d");
            for (int shift = (format == Format.F32 ? Float.SIZE : Double.SIZE) - 4; shift >= 0; shift -= 4) {
                out.append("0123456789ABCDEF".charAt((int) (bits >>> shift) & 15));
            }
        }
    }

    /** Registers and sinks in braces. */
    record Vector(List<Operand> elements) implements Operand {
        public Vector {
            elements = List.copyOf(elements);
        }

        @Override
        public void print(StringBuilder out) {
            Printer.list(out.append('{'), elements).append('}');
        }
    }

    /** The results or the arguments of a call. */
    record RegisterList(List<Register> registers) implements Operand {
        public RegisterList {
            registers = List.copyOf(registers);
        }

        @Override
        public void print(StringBuilder out) {
            Printer.list(out.append('('), registers).append(')');
        }
    }

    /** {@code _}: a result that is thrown away, or an element that is not stored. */
    record Sink() implements Operand {
        @Override
        public void print(StringBuilder out) {
            out.append('_');
        }
    }

    /** An address, whose base is a {@link Register} or a {@link Variable}. */
    record Address(Operand base, int offset, Space space) implements Operand {
        @Override
        public void print(StringBuilder out) {
            base.print(out);
            if (offset != 0) {
                out.append('+').append(offset);
            }
        }
    }

    /** A special register, such as {@code %tid.x}. */
    record Special(String name) implements Named {}

    /** A place to branch to. */
    record Label(String name) implements Named, Statement {}

    /** A device function: the {@link Routine} of this name. */
    record Function(String name) implements Named {}

    /**
     * Memory with a name: a variable, or a parameter of the kernel.
     *
     * @param bytes 0 for the dynamic shared memory, whose size the launch gives
     * @param initial all of its bytes, or none
     */
    record Variable(String name, Space space, int bytes, int alignment, List<Byte> initial) implements Declaration {
        public Variable {
            initial = List.copyOf(initial);
        }
    }

    /** A variable of the type {@code texref}, {@code samplerref} or {@code surfref}. */
    record Opaque(String name, String type) implements Declaration {}

    /** The places that an indexed branch chooses from. */
    record Labels(String name, List<Label> labels) implements Declaration {
        public Labels {
            labels = List.copyOf(labels);
        }
    }

    /** The functions that an indirect call may reach. */
    record Functions(String name, List<Function> functions) implements Declaration {
        public Functions {
            functions = List.copyOf(functions);
        }
    }

    /** The widths of the results and the parameters of the functions that an indirect call may reach. */
    record Prototype(String name, List<Integer> resultBits, List<Integer> parameterBits) implements Declaration {
        public Prototype {
            resultBits = List.copyOf(resultBits);
            parameterBits = List.copyOf(parameterBits);
        }
    }
}
