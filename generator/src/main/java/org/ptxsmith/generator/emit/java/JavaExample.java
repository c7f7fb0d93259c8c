package org.ptxsmith.generator.emit.java;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.emit.Examples;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;

/** One {@code Ptx.kernel(...)} expression that makes one call, and keeps its results. */
public final class JavaExample {
    private JavaExample() {}

    /** The choice is complete. For an obsolete form this is a comment, which says that there is no call. */
    public static String of(Instruction instruction, Choice choice) {
        if (choice.form().availability().isObsolete()) {
            return "// No call: the builder writes no ISA version that is old enough.";
        }
        Ending ending = new Ending(choice, choice);
        List<String> lines = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        boolean branches = choice.has(Operand.Symbol.Kind.LABEL) || choice.has(Operand.Symbol.Kind.LABELS);
        if (branches) {
            lines.add("var end = k.label();");
        }
        for (Operand operand : ending.parameters()) {
            if (operand instanceof Operand.Immediate immediate) {
                long value = immediate.values().get(choice).first();
                arguments.add(value + (value == (int) value ? "" : "L"));
            } else {
                arguments.add(JavaNames.member(operand.name()));
                lines.add("var " + JavaNames.member(operand.name()) + " = " + source(operand, choice) + ";");
            }
        }
        String call = instruction.isRegister()
                ? "k." + JavaNames.reader(instruction, choice.form()) + "()"
                : "k." + JavaNames.member(instruction.callName()) + "()" + chain(ending) + "." + ending.method() + "("
                        + String.join(", ", arguments) + ")";
        List<Operand.Register> results = ending.results();
        lines.add((results.isEmpty()
                        ? ""
                        : "var "
                                + (results.size() == 1
                                        ? JavaNames.member(results.get(0).name())
                                        : "results") + " = ")
                + call + ";");
        for (Operand operand : choice.operands()) {
            if (operand instanceof Operand.Register register && register.direction() != Operand.Direction.IN) {
                String name = JavaNames.member(operand.name());
                lines.add("k.store(k.pointerParam(), "
                        + (results.size() > 1 && results.contains(register) ? "results." + name + "()" : name) + ");");
            }
        }
        if (branches) {
            lines.add("k.place(end);");
        }
        return "Ptx.kernel(\"example\", k -> {\n"
                + lines.stream().map(line -> "    " + line + "\n").collect(joining()) + "})";
    }

    /** Every modifier but the last type and those that are always there; then the steps that are no modifiers. */
    private static String chain(Ending ending) {
        List<String> words = new ArrayList<>(ending.choice().words(slot -> slot.role() != Slot.Role.IMPLIED));
        List<String> types = ending.types();
        if (!types.isEmpty()) {
            words.remove(words.lastIndexOf(types.get(types.size() - 1)));
        }
        ending.freeSteps(Set.of()).forEach(step -> words.add(step.word()));
        String into = ending.results().stream()
                .map(result -> result.decoration().plainest())
                .filter(selector -> !selector.isEmpty())
                .map(selector -> "." + JavaNames.into(selector.charAt(1)) + "(" + Examples.indices(selector) + ")")
                .collect(joining());
        return words.stream().map(word -> "." + JavaNames.member(word) + "()").collect(joining()) + into;
    }

    private static String symbol(Operand.Symbol symbol, Choice choice) {
        String results = choice.has(Operand.Symbol.Kind.RESULTS) ? "Type.U32" : "";
        String parameters = "java.util.List.of(" + (choice.has(Operand.Symbol.Kind.ARGUMENTS) ? "Type.U32" : "") + ")";
        String function = "Ptx.function(" + parameters + ", java.util.List.of(" + results + "), (f, in) -> java.util.List.of("
                + (results.isEmpty() ? "" : "f.u32(1)") + "))";
        return switch (symbol.kind()) {
            case LABEL -> "end";
            case LABELS -> "k.branchTargets(end)";
            case FUNCTION -> "k.symbol(" + function + ")";
            case FUNCTIONS -> "k.callTargets(" + function + ")";
            case PROTOTYPE -> "k.prototype(" + parameters + ", java.util.List.of(" + results + "))";
            case RESULTS -> "k.results(k.variable(k.u32(0)))";
            case ARGUMENTS -> "k.arguments(k.param(Type.U32))";
            case VARIABLE -> variable(symbol.space(), choice);
            case TEXTURE -> "k.texture(\"exampleTexture\")";
            case SAMPLER -> "k.sampler(\"exampleSampler\")";
            case SURFACE -> "k.surface(\"exampleSurface\")";
        };
    }

    /** A variable is declared in a space without its sub-qualifier. */
    private static String variable(@Nullable Lookup<StateSpace> spaces, Choice choice) {
        String space =
                spaces == null ? "shared" : spaces.get(choice).words().get(0).replaceFirst("::.*", "");
        return space.equals("param")
                ? "k.arrayParam(32, 8)"
                : "k.allocate(Space." + JavaNames.constant(space) + ", 32, 8)";
    }

    private static String source(Operand operand, Choice choice) {
        if (operand instanceof Operand.Symbol symbol) {
            return symbol(symbol, choice);
        }
        if (operand instanceof Operand.Register register) {
            String type =
                    "Type." + JavaNames.constant(register.type().get(choice).name());
            if (register.isVector(choice)) {
                return "k.load(k.pointerParam(), " + type + ", "
                        + register.count().get(choice) + ")";
            }
            return Examples.comesFromMemory(register.type().get(choice))
                    ? "k.load(k.pointerParam(), " + type + ")"
                    : "k.param(" + type + ")";
        }
        StateSpace space = ((Operand.Address) operand).space().get(choice);
        String constant = "Space." + JavaNames.constant(space.name());
        if (choice.namesVariable((Operand.Address) operand)) {
            return "k.allocate(" + constant + ", 32, 32)";
        }
        return space.words().contains("global") ? "k.pointerParam()" : "k.pointerParam(" + constant + ")";
    }
}
