package org.ptxsmith.bindings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.cpp.CppExample;
import org.ptxsmith.generator.model.Operand;

/** The example kernel of a case, taken apart so that a test can change its parameters or call it twice. */
record Example(Catalog.Case one, List<Example.Parameter> parameters, String body) {
    /** A value; or a pointer to {@code count} elements, which for 0 is a pointer to a scalar. */
    record Parameter(String type, String name, boolean pointer, int count) {
        private static final Pattern DECLARATION = Pattern.compile("(.*?)(\\*)? (?:(\\w+)|\\(\\*(\\w+)\\)\\[(\\d+)])");

        static Parameter parse(String declaration) {
            Matcher parts = DECLARATION.matcher(declaration);
            assertThat(parts.matches()).as(declaration).isTrue();
            return parts.group(3) != null
                    ? new Parameter(parts.group(1), parts.group(3), parts.group(2) != null, 0)
                    : new Parameter(parts.group(1), parts.group(4), true, Integer.parseInt(parts.group(5)));
        }

        String declare(String as) {
            return count > 0 ? type + " (*" + as + ")[" + count + "]" : type + (pointer ? "* " : " ") + as;
        }

        /** A local variable of the type that it points to. */
        String declareTarget(String as) {
            return type + " " + as + (count > 0 ? "[" + count + "]" : "") + " = {};";
        }

        Parameter withType(String other) {
            return new Parameter((type.startsWith("const ") ? "const " : "") + other, name, pointer, count);
        }
    }

    private static final Pattern KERNEL = Pattern.compile("(?s)example\\(([^{]*)\\) \\{\n(.*)}");

    /** The plain call, and those with a guard, a selector or a sink. */
    static List<Example> all(Catalog.Case one) {
        return CppExample.all(one.instruction(), one.choice(), false).stream()
                .map(kernel -> parse(one, kernel))
                .toList();
    }

    static Example of(Catalog.Case one) {
        return all(one).getFirst();
    }

    static Example flat(Catalog.Case one) {
        return parse(one, CppExample.all(one.instruction(), one.choice(), true).getFirst());
    }

    private static Example parse(Catalog.Case one, String kernel) {
        MatchResult parts = KERNEL.matcher(kernel).results().findFirst().orElseThrow();
        List<Parameter> parameters = Stream.of(parts.group(1).split(", ", -1))
                .filter(declaration -> !declaration.isEmpty())
                .map(Parameter::parse)
                .toList();
        return new Example(one, parameters, parts.group(2));
    }

    /** The parameter that stands for an operand. Its name has a {@code _} after it if C++ has another use for the word. */
    Parameter parameter(Operand operand) {
        return parameters.stream()
                .filter(parameter -> parameter.name().matches("(?i)" + operand.name() + "_?"))
                .findFirst()
                .orElseThrow(() -> new AssertionError(one + " has no parameter for " + operand.name()));
    }

    Stream<Operand.Register> registers() {
        return one.choice().operands().stream()
                .filter(Operand.Register.class::isInstance)
                .map(Operand.Register.class::cast);
    }

    List<Parameter> results() {
        return registers()
                .filter(register -> register.direction() != Operand.Direction.IN && !isSink(register, 0))
                .map(this::parameter)
                .toList();
    }

    /** Whether the call has {@code _} for this element: for its first result, or at the start of a vector. */
    boolean isSink(Operand.Register register, int element) {
        if (body.matches("(?s).*ptx::sink\\b.*")) {
            return registers().findFirst().equals(Optional.of(register));
        }
        return element == 0
                && body.contains("ptx::sinks<0>(*" + parameter(register).name() + ")");
    }

    boolean isGuarded() {
        return body.contains("ptx::when(");
    }

    Example with(Parameter changed) {
        return new Example(
                one,
                parameters.stream()
                        .map(parameter -> parameter.name().equals(changed.name()) ? changed : parameter)
                        .toList(),
                body);
    }

    Example withBody(String changed) {
        return new Example(one, parameters, changed);
    }

    String kernel(String name) {
        return "extern \"C\" __global__ void " + name + rest();
    }

    /** The same as a function that is inlined. */
    String function(String name) {
        return "static __device__ __forceinline__ void " + name + rest();
    }

    private String rest() {
        return parameters.stream()
                        .map(parameter -> parameter.declare(parameter.name()))
                        .collect(joining(", ", "(", ") {\n"))
                + body + "}\n";
    }

    /** Whether a line of PTX is this case's instruction, and not one that fills or empties a scratch register. */
    boolean isInstruction(String line) {
        return bare(PtxText.outline(line)).equals(bare(one.outline()));
    }

    private static String bare(String outline) {
        return outline.replaceFirst("^@\\S+ ", "").replaceAll("%\\.[bh]\\d+|\\b_\\b", "%");
    }

    @Override
    public String toString() {
        return one + (isGuarded() ? " with a guard" : "");
    }
}
