package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.Blanks;
import org.ptxsmith.generator.emit.Examples;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.StateSpace;

/** A whole kernel that makes one call, and keeps its results. Its inputs are the kernel's parameters. */
public final class CppExample {
    private final Choice choice;
    private final Blanks blanks;
    private final List<String> parameters = new ArrayList<>();
    private final List<String> before = new ArrayList<>();
    private final List<String> after = new ArrayList<>();

    private CppExample(Choice choice, Blanks blanks) {
        this.choice = choice;
        this.blanks = blanks;
    }

    /** The kernel {@code example}, or empty if C++ cannot call the variant. */
    public static Optional<String> of(Instruction instruction, Choice choice) {
        return of(instruction, choice, new Blanks.Filled(choice));
    }

    /** The same, for all variants that have this one's kinds of operands. */
    public static Optional<String> of(Instruction instruction, Choice choice, Blanks blanks) {
        List<Signature> signatures = Signature.of(choice);
        return signatures.isEmpty()
                ? Optional.empty()
                : Optional.of(new CppExample(choice, blanks).kernel(instruction, signatures.getFirst(), false));
    }

    /** The kernel for the plain call, and the one for the guarded call if there is one, in either style. */
    public static List<String> all(Instruction instruction, Choice choice, boolean flat) {
        return Signature.of(choice).stream()
                .filter(signature -> !flat || signature.isFlat())
                .filter(Signature::takesItsSink)
                .map(signature ->
                        new CppExample(choice, new Blanks.Filled(choice)).kernel(instruction, signature, flat))
                .toList();
    }

    /** How a call writes a modifier: {@code dot::L2_128B}. */
    public static String modifier(String word) {
        return "dot::" + CppNames.identifier(word);
    }

    private String kernel(Instruction instruction, Signature signature, boolean flat) {
        List<String> modifiers = blanks.words(Examples.writtenSlots(choice.form()), CppExample::modifier);
        String function = flat
                ? FlatFunction.name(instruction, choice)
                : CppNames.identifier(instruction.callName()) + blanks.list("<", modifiers, ">");
        String call = "ptx::" + function
                + signature.parameters().stream().map(this::argument).collect(joining(", ", "(", ")"));
        List<Operand.Register> returned = signature.returned();
        returned.forEach(result ->
                parameters.add(blanks.by(result, variant -> type(result, variant)) + "* " + CppNames.operand(result)));
        if (returned.size() > 1) {
            signature.fields().forEach(field -> after.add("*" + field + " = results." + field + ";"));
        }
        before.add((returned.isEmpty()
                        ? ""
                        : returned.size() == 1 ? "*" + signature.fields().getFirst() + " = " : "auto results = ")
                + call + ";");
        return "extern \"C\" __global__ void example(" + String.join(", ", parameters) + ") {\n"
                + Stream.concat(before.stream(), after.stream())
                        .map(line -> "  " + line + "\n")
                        .collect(joining())
                + "}";
    }

    private static String type(Operand.Register register, Choice variant) {
        RegisterType type = register.type().get(variant);
        return (requireNonNull(type.carrier()).parts() > 1 ? "ptx::" : "") + CppTypes.raw(type);
    }

    private String argument(Signature.Parameter parameter) {
        String name = parameter.name();
        if (parameter.role() == Signature.Role.SELECTOR && parameter.operand() instanceof Operand.Register result) {
            String selector = result.decoration().selectorEnds().getFirst();
            return "ptx::" + (selector.startsWith("b") ? "bytes<" : "halves<") + Examples.indices("." + selector)
                    + ">()";
        }
        if (parameter.role() == Signature.Role.SINK) {
            return "ptx::" + name;
        }
        if (parameter.operand() instanceof Operand.Immediate immediate) {
            return blanks.by(
                    immediate,
                    variant -> "ptx::imm<" + immediate.values().get(variant).first() + ">");
        }
        if (parameter.operand() instanceof Operand.Address address) {
            parameters.add(blanks.by(address, variant -> pointer(address.space().get(variant))) + " " + name);
            return blanks.by(address, variant -> isIndirect(address.space().get(variant)) ? "*" : "") + name;
        }
        if (parameter.operand() instanceof Operand.Register register) {
            String value = register(register, name);
            return parameter.role() == Signature.Role.SUNK ? "ptx::sinks<0>(" + value + ")" : value;
        }
        if (parameter.role() == Signature.Role.GUARD) {
            parameters.add("bool active");
            return "ptx::when(active)";
        }
        return "ptx::" + name;
    }

    private static String pointer(StateSpace space) {
        return space.cpp() != null ? "ptx::" + space.cpp() : isIndirect(space) ? "void**" : "void*";
    }

    /** A kernel's pointer parameter is known to be global, so an address in another space comes in another way. */
    private static boolean isIndirect(StateSpace space) {
        return space.cpp() == null
                && !space.name().equals(StateSpace.GENERIC)
                && !space.words().contains("global");
    }

    private String register(Operand.Register register, String name) {
        parameters.add(blanks.by(register, variant -> declaration(register, name, variant)));
        return blanks.by(register, variant -> isByValue(register, variant) ? "" : "*") + name;
    }

    private static String declaration(Operand.Register register, String name, Choice variant) {
        if (isByValue(register, variant)) {
            return type(register, variant) + " " + name;
        }
        String pointee = (register.direction() == Operand.Direction.IN ? "const " : "") + type(register, variant);
        return register.isVector(variant)
                ? pointee + " (*" + name + ")[" + register.count().get(variant) + "]"
                : pointee + "* " + name;
    }

    private static boolean isByValue(Operand.Register register, Choice variant) {
        return register.direction() == Operand.Direction.IN
                && !register.isVector(variant)
                && !Examples.comesFromMemory(register.type().get(variant));
    }
}
