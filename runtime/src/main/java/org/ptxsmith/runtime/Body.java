package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.ptxsmith.runtime.table.Needs;

/** A kernel while it is being built: its parameters, registers and lines, and what they need of a target. */
final class Body {
    private static final Map<Integer, String> PREFIXES =
            Map.of(1, "%p", 8, "%rb", 16, "%rs", 32, "%r", 64, "%rd", 128, "%rq");

    private final List<String> parameters = new ArrayList<>();
    private final List<String> directives = new ArrayList<>();
    private final List<String> variables = new ArrayList<>();
    private final NavigableMap<Integer, Integer> registerCounts = new TreeMap<>();
    private final List<String> lines = new ArrayList<>();
    private final Map<Needs, String> users = new LinkedHashMap<>();
    private final Set<Chain> unfinished = new LinkedHashSet<>();
    private boolean built;

    /** Declares a parameter, and returns its name. */
    String parameter(int bytes) {
        String name = "param" + parameters.size();
        parameters.add(
                bytes > Long.BYTES
                        ? ".param .align " + bytes + " .b8 " + name + "[" + bytes + "]"
                        : ".param .b" + bytes * Byte.SIZE + " " + name);
        return name;
    }

    void directive(String text) {
        checkOpen();
        directives.add(text);
    }

    /** Declares a variable in a state space. */
    Value variable(String space, int bytes, int alignment) {
        checkOpen();
        String name = space + "_" + variables.size();
        variables.add("." + space + " .align " + alignment + " .b8 " + name + "[" + bytes + "];");
        return new Value(this, name);
    }

    Value register(int bits) {
        return new Value(this, PREFIXES.get(bits) + (registerCounts.merge(bits, 1, Integer::sum) - 1));
    }

    /** Adds an instruction whose first operand is a new register, and returns that. */
    Value compute(int bits, String mnemonic, String inputs) {
        Value result = register(bits);
        add(mnemonic + " " + result.text() + ", " + inputs + ";");
        return result;
    }

    void add(String line) {
        checkOpen();
        lines.add(line);
    }

    void require(Needs needs, String instruction) {
        users.putIfAbsent(needs, instruction);
    }

    Set<Chain> unfinished() {
        checkOpen();
        return unfinished;
    }

    private void checkOpen() {
        if (built) {
            throw new IllegalStateException("this kernel has been built; nothing more can be added to it");
        }
    }

    Kernel build(String name) {
        built = true;
        if (!unfinished.isEmpty()) {
            throw new IllegalStateException("unfinished in the kernel " + name + ": "
                    + unfinished.stream().map(Chain::toString).collect(joining(", "))
                    + "; a chain ends in its last type with the operands, or in emit(...)");
        }
        StringBuilder text = new StringBuilder(".visible .entry " + name + "(");
        text.append(parameters.stream().map(parameter -> "\n    " + parameter).collect(joining(",")))
                .append(")\n");
        directives.forEach(directive -> text.append(directive).append('\n'));
        text.append("{\n");
        registerCounts.forEach((bits, count) -> text.append("    .reg ")
                .append(bits == 1 ? ".pred " : ".b" + bits + " ")
                .append(PREFIXES.get(bits) + "<" + count + ">;\n"));
        variables.forEach(variable -> text.append("    ").append(variable).append('\n'));
        text.append('\n');
        lines.forEach(line -> text.append("    ").append(line).append('\n'));
        return new Kernel(name, text.append("    ret;\n}\n").toString(), users);
    }
}
