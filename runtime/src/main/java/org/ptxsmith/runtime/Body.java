package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.ptxsmith.runtime.table.Needs;

/** A kernel or a device function while it is being built: its registers and lines, and what they need of a target. */
final class Body {
    static final String SAMPLER = "samplerref";

    private static final Map<Integer, String> PREFIXES =
            Map.of(1, "%p", 8, "%rb", 16, "%rs", 32, "%r", 64, "%rd", 128, "%rq");

    private final List<String> parameters = new ArrayList<>();
    private final List<String> directives = new ArrayList<>();
    private final List<String> declarations = new ArrayList<>();
    private final List<String> functions = new ArrayList<>();
    private final Map<String, String> opaqueTypes = new LinkedHashMap<>();
    private final NavigableMap<Integer, Integer> registerCounts = new TreeMap<>();
    private final Deque<String> lines = new ArrayDeque<>();
    private final Map<Needs, String> users = new LinkedHashMap<>();
    private final Set<Chain> unfinished = new LinkedHashSet<>();
    private final Set<String> unplaced = new LinkedHashSet<>();
    private int labels;
    private String guard = "";
    private boolean built;

    /** Declares a parameter, and returns its name. */
    String parameter(int bytes) {
        return bytes > Long.BYTES ? arrayParameter(bytes, bytes) : parameter(".b" + bytes * Byte.SIZE, "");
    }

    String arrayParameter(int bytes, int alignment) {
        return parameter(".align " + alignment + " .b8", "[" + bytes + "]");
    }

    private String parameter(String type, String length) {
        checkOpen();
        String name = "param" + parameters.size();
        parameters.add(".param " + type + " " + name + length);
        return name;
    }

    /** Declares a variable of an opaque type in the module. */
    Value opaque(String type, String name) {
        checkOpen();
        if (opaqueTypes.putIfAbsent(name, type) != null) {
            throw new IllegalArgumentException(name + " has been declared already");
        }
        return new Value(this, name);
    }

    void directive(String text) {
        checkOpen();
        directives.add(text);
    }

    /** Declares a variable in a state space. */
    Value variable(String space, int bytes, int alignment) {
        checkOpen();
        String name = space + "_" + declarations.size();
        declarations.add("." + space + " .align " + alignment + " .b8 " + name + "[" + bytes + "];");
        return new Value(this, name);
    }

    /** Declares a list or a prototype, under a label of its own. */
    Value declare(String directive) {
        checkOpen();
        String name = "$list" + declarations.size();
        declarations.add(name + ": " + directive.strip() + ";");
        return new Value(this, name);
    }

    Value label() {
        String name = "$label" + labels++;
        unplaced.add(name);
        return new Value(this, name);
    }

    void place(String label) {
        if (!unplaced.remove(label)) {
            throw new IllegalArgumentException("the label " + label + " has been placed already");
        }
        add(label + ":");
    }

    /** Takes in a device function. Its name starts with {@code $f}, until the kernel puts its own name there. */
    Value define(Body function, String results, String parameterList) {
        checkOpen();
        String block = function.block("a device function");
        if (!function.parameters.isEmpty()
                || !function.directives.isEmpty()
                || !function.functions.isEmpty()
                || !function.opaqueTypes.isEmpty()) {
            throw new IllegalArgumentException(
                    "a device function cannot have kernel parameters, directives, functions, textures or surfaces of its own");
        }
        String name = "$f" + functions.size();
        functions.add((".func " + results + name + " " + parameterList).strip() + "\n" + block + "\n");
        function.users.forEach(users::putIfAbsent);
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

    void addFirst(String line) {
        lines.addFirst(line);
    }

    /** What stands before an instruction that may have an effect: a guard and a space, or nothing. */
    String guard() {
        return guard;
    }

    void guarded(String newGuard, Runnable code) {
        if (!guard.isEmpty()) {
            throw new IllegalStateException("an instruction has one guard; combine the conditions into one predicate");
        }
        guard = newGuard;
        try {
            code.run();
        } finally {
            guard = "";
        }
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
        String text = String.join("", functions) + ".visible .entry " + name + "("
                + parameters.stream().map(parameter -> "\n    " + parameter).collect(joining(",")) + ")\n"
                + directives.stream().map(directive -> directive + "\n").collect(joining())
                + block("the kernel " + name);
        if (opaqueTypes.containsKey(name)) {
            throw new IllegalArgumentException(name + " is the name of both the kernel and a variable");
        }
        String variables = opaqueTypes.entrySet().stream()
                .map(variable -> ".global ." + variable.getValue() + " " + variable.getKey() + ";\n")
                .collect(joining());
        return new Kernel(name, variables + text.replace("$f", name + "$f"), users, opaqueTypes.containsValue(SAMPLER));
    }

    private String block(String what) {
        built = true;
        if (!unfinished.isEmpty()) {
            throw new IllegalStateException("unfinished in " + what + ": "
                    + unfinished.stream().map(Chain::toString).collect(joining(", "))
                    + "; a chain ends in its last type with the operands, or in emit(...)");
        }
        if (!unplaced.isEmpty()) {
            throw new IllegalStateException("never placed in " + what + ": " + String.join(", ", unplaced));
        }
        StringBuilder text = new StringBuilder("{\n");
        registerCounts.forEach((bits, count) -> text.append("    .reg ")
                .append(bits == 1 ? ".pred " : ".b" + bits + " ")
                .append(PREFIXES.get(bits) + "<" + count + ">;\n"));
        declarations.forEach(
                declaration -> text.append("    ").append(declaration).append('\n'));
        text.append('\n');
        lines.forEach(line ->
                text.append(line.endsWith(":") ? "" : "    ").append(line).append('\n'));
        return text.append("    ret;\n}\n").toString();
    }
}
