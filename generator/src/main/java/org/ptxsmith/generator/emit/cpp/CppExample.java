package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.Examples;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;

/** A whole kernel that makes one call, and keeps its results. Its inputs are the kernel's parameters. */
public final class CppExample {
    private final Choice choice;
    private final List<String> parameters = new ArrayList<>();
    private final List<String> before = new ArrayList<>();
    private final List<String> after = new ArrayList<>();

    private CppExample(Choice choice) {
        this.choice = choice;
    }

    /** The kernel {@code example}, or empty if C++ cannot call the variant. */
    public static Optional<String> of(Instruction instruction, Choice choice) {
        return all(instruction, choice, false).stream().findFirst();
    }

    /** The kernel for the plain call, and the one for the guarded call if there is one, in either style. */
    public static List<String> all(Instruction instruction, Choice choice, boolean flat) {
        return Signature.of(choice).stream()
                .filter(signature -> !flat || signature.isFlat())
                .filter(Signature::takesItsSink)
                .map(signature -> new CppExample(choice).kernel(instruction, signature, flat))
                .toList();
    }

    /** How a call writes a modifier: {@code dot::L2_128B}. */
    public static String modifier(String word) {
        return "dot::" + CppNames.identifier(word);
    }

    private String kernel(Instruction instruction, Signature signature, boolean flat) {
        List<String> words = choice.words(slot -> slot.role() != Slot.Role.IMPLIED);
        String function = flat
                ? FlatFunction.name(instruction, choice)
                : CppNames.identifier(instruction.callName())
                        + (words.isEmpty()
                                ? ""
                                : words.stream().map(CppExample::modifier).collect(joining(", ", "<", ">")));
        String call = "ptx::" + function
                + signature.parameters().stream().map(this::argument).collect(joining(", ", "(", ")"));
        List<Operand.Register> returned = signature.returned();
        returned.forEach(result -> parameters.add(type(result) + "* " + CppNames.operand(result)));
        if (returned.size() > 1) {
            signature.fields().forEach(field -> after.add("*" + field + " = results." + field + ";"));
        }
        before.add((returned.isEmpty()
                        ? ""
                        : returned.size() == 1 ? "*" + signature.fields().get(0) + " = " : "auto results = ")
                + call + ";");
        return "extern \"C\" __global__ void example(" + String.join(", ", parameters) + ") {\n"
                + Stream.concat(before.stream(), after.stream())
                        .map(line -> "  " + line + "\n")
                        .collect(joining())
                + "}";
    }

    private String type(Operand.Register register) {
        RegisterType type = register.type().get(choice);
        return (requireNonNull(type.carrier()).parts() > 1 ? "ptx::" : "") + CppTypes.raw(type);
    }

    private String argument(Signature.Parameter parameter) {
        String name = parameter.name();
        if (parameter.role() == Signature.Role.SELECTOR && parameter.operand() instanceof Operand.Register result) {
            String selector = result.decoration().selectorEnds().get(0);
            return "ptx::" + (selector.startsWith("b") ? "bytes<" : "halves<") + Examples.indices("." + selector)
                    + ">()";
        }
        if (parameter.role() == Signature.Role.SINK) {
            return "ptx::" + name;
        }
        if (parameter.operand() instanceof Operand.Immediate immediate) {
            return "ptx::imm<" + immediate.values().get(choice).first() + ">";
        }
        if (parameter.operand() instanceof Operand.Address address) {
            // A kernel's pointer parameter is known to be global, so an address in another space comes in another way.
            StateSpace space = address.space().get(choice);
            boolean global =
                    space.name().equals(StateSpace.GENERIC) || space.words().contains("global");
            parameters.add((space.cpp() != null ? "ptx::" + space.cpp() + " " : global ? "void* " : "void** ") + name);
            return space.cpp() != null || global ? name : "*" + name;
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

    private String register(Operand.Register register, String name) {
        boolean isInput = register.direction() == Operand.Direction.IN;
        if (!register.isVector(choice)) {
            boolean byValue =
                    isInput && !Examples.comesFromMemory(register.type().get(choice));
            parameters.add((isInput && !byValue ? "const " : "") + type(register) + (byValue ? " " : "* ") + name);
            return byValue ? name : "*" + name;
        }
        parameters.add((isInput ? "const " : "") + type(register) + " (*" + name + ")["
                + register.count().get(choice) + "]");
        return "*" + name;
    }
}
