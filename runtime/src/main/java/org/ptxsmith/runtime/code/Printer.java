package org.ptxsmith.runtime.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import org.ptxsmith.runtime.Parameter;

/** Prints the records as PTX. */
public final class Printer {
    private static final String INDENT = "    ";
    private static final int BYTES_PER_LINE = 16;

    private final StringBuilder out = new StringBuilder();

    private Printer() {}

    /**
     * Returns a module without its first three lines, which depend on the target.
     *
     * @param declarations those that stand outside every routine
     * @param directives those of the entry's heading
     */
    public static String print(
            List<Operand.Declaration> declarations,
            List<Routine> functions,
            Routine entry,
            List<Parameter> parameters,
            List<String> directives) {
        Printer printer = new Printer();
        printer.declarations("", declarations);
        printer.functions(functions);
        printer.entry(entry, parameters, directives);
        return printer.out.toString();
    }

    static String print(Op op) {
        Printer printer = new Printer();
        printer.op(op);
        return printer.out.toString();
    }

    /** What the names of the registers of a width start with. A number follows, from 0 up. */
    public static String prefix(int bits) {
        return switch (bits) {
            case 1 -> "%p";
            case 8 -> "%rb";
            case 16 -> "%rs";
            case 32 -> "%r";
            case 64 -> "%rd";
            default -> "%rq";
        };
    }

    static StringBuilder list(StringBuilder out, List<? extends Operand> operands) {
        for (int i = 0; i < operands.size(); i++) {
            operands.get(i).print(out.append(i == 0 ? "" : ", "));
        }
        return out;
    }

    private void functions(List<Routine> functions) {
        // Two functions may call each other, so all are declared before any is defined.
        if (functions.size() > 1) {
            for (Routine function : functions) {
                heading(function).append(";\n");
            }
            out.append('\n');
        }
        for (Routine function : functions) {
            heading(function).append('\n');
            block(function);
            out.append('\n');
        }
    }

    private StringBuilder heading(Routine function) {
        Function<Operand.Register, String> formal = register -> ".reg .b" + register.bits() + " " + register.name();
        return out.append(".func ")
                .append(signature(function.results(), function.name(), function.parameters(), formal));
    }

    private static <T> String signature(List<T> results, String name, List<T> parameters, Function<T, String> formal) {
        return (results.isEmpty() ? "" : results.stream().map(formal).collect(joining(", ", "(", ") ")))
                + name
                + (parameters.isEmpty() ? "" : parameters.stream().map(formal).collect(joining(", ", " (", ")")));
    }

    private void entry(Routine entry, List<Parameter> parameters, List<String> directives) {
        out.append(".visible .entry ").append(entry.name()).append('(');
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            out.append(i == 0 ? "\n" : ",\n").append(INDENT).append(".param ");
            if (parameter.type() != null && parameter.size() <= Long.BYTES) {
                out.append(".b")
                        .append(parameter.size() * Byte.SIZE)
                        .append(' ')
                        .append(parameter.name());
            } else {
                array(parameter.name(), parameter.size(), parameter.alignment());
            }
        }
        out.append(")\n");
        for (String directive : directives) {
            out.append(directive).append('\n');
        }
        block(entry);
    }

    private void block(Routine routine) {
        out.append("{\n");
        registers(routine);
        declarations(INDENT, routine.declarations());
        for (Statement statement : routine.statements()) {
            if (statement instanceof Op op) {
                out.append(INDENT);
                op(op);
            } else {
                out.append(((Operand.Label) statement).name()).append(':');
            }
            out.append('\n');
        }
        out.append("}\n");
    }

    private void registers(Routine routine) {
        int[] counts = new int[2 * Long.SIZE + 1];
        List<Operand.Register> registers = routine.registers();
        for (int i = routine.parameters().size() + routine.results().size(); i < registers.size(); i++) {
            counts[registers.get(i).bits()]++;
        }
        for (int bits = 1; bits < counts.length; bits *= 2) {
            if (counts[bits] > 0) {
                out.append(INDENT).append(bits == 1 ? ".reg .pred " : ".reg .b" + bits + " ");
                out.append(prefix(bits)).append('<').append(counts[bits]).append(">;\n");
            }
        }
    }

    private void declarations(String indent, List<Operand.Declaration> declarations) {
        for (Operand.Declaration declaration : declarations) {
            out.append(indent);
            // A switch over types would cost a cold JVM more than all the rest of a small kernel.
            if (declaration instanceof Operand.Variable variable) {
                variable(indent, variable);
            } else if (declaration instanceof Operand.Opaque opaque) {
                out.append(".global .").append(opaque.type()).append(' ').append(opaque.name());
            } else if (declaration instanceof Operand.Labels labels) {
                list(out.append(labels.name()).append(": .branchtargets "), labels.labels());
            } else if (declaration instanceof Operand.Functions functions) {
                list(out.append(functions.name()).append(": .calltargets "), functions.functions());
            } else if (declaration instanceof Operand.Prototype prototype) {
                out.append(prototype.name()).append(": .callprototype ");
                out.append(signature(
                        prototype.resultBits(), "_", prototype.parameterBits(), bits -> ".reg .b" + bits + " _"));
            }
            out.append(";\n");
        }
        if (!declarations.isEmpty() || !indent.isEmpty()) {
            out.append('\n');
        }
    }

    private void variable(String indent, Operand.Variable variable) {
        out.append(variable.bytes() == 0 ? ".extern ." : ".")
                .append(variable.space().word())
                .append(' ');
        array(variable.name(), variable.bytes(), variable.alignment());
        List<Byte> initial = variable.initial();
        for (int i = 0; i < initial.size(); i++) {
            out.append(i == 0 ? " = {" : ",").append(i % BYTES_PER_LINE == 0 ? "\n" + indent + INDENT : " ");
            out.append(Byte.toUnsignedInt(initial.get(i))).append(i == initial.size() - 1 ? "}" : "");
        }
    }

    private void array(String name, int bytes, int alignment) {
        out.append(".align ").append(alignment).append(" .b8 ").append(name);
        out.append(bytes == 0 ? "[]" : "[" + bytes + "]");
    }

    private void op(Op op) {
        String layout = op.variant().layout();
        if (layout.indexOf('\n') >= 0) {
            layout = layout.replace("\n", "\n" + INDENT);
        }
        int done = 0;
        for (int mark = layout.indexOf('$'); mark >= 0; mark = layout.indexOf('$', done)) {
            out.append(layout, done, mark);
            done = mark + 2;
            if (layout.charAt(mark + 1) == 'm') {
                mnemonic(op);
            } else {
                int index = layout.charAt(mark + 1) - '0';
                while (layout.charAt(done) >= '0' && layout.charAt(done) <= '9') {
                    index = 10 * index + layout.charAt(done++) - '0';
                }
                op.operands().get(index).print(out);
            }
        }
        out.append(layout, done, layout.length());
    }

    private void mnemonic(Op op) {
        Guard guard = op.guard();
        if (guard != null) {
            out.append(guard.negated() ? "@!" : "@")
                    .append(guard.predicate().name())
                    .append(' ');
        }
        out.append(op.variant().mnemonic());
    }
}
