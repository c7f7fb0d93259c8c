package org.ptxsmith.generator.emit.java;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.emit.Blanks;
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
        return of(instruction, choice, new Blanks.Filled(choice));
    }

    /** The method of {@code Ptx} that starts a call. */
    public static String starter(Instruction instruction) {
        return JavaNames.member(instruction.callName());
    }

    /** The same, for all variants that have this one's kinds of operands. */
    public static String of(Instruction instruction, Choice choice, Blanks blanks) {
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
                arguments.add(blanks.by(
                        immediate,
                        variant -> literal(immediate.values().get(variant).first())));
            } else {
                arguments.add(JavaNames.member(operand.name()));
                String source = operand instanceof Operand.Symbol symbol
                        ? symbol(symbol, choice, blanks)
                        : blanks.by(operand, variant -> source(operand, variant));
                lines.add("var " + JavaNames.member(operand.name()) + " = " + source + ";");
            }
        }
        String call = instruction.isRegister()
                ? "k." + JavaNames.reader(instruction, choice.form()) + "()"
                : "k." + starter(instruction) + "()" + chain(ending, blanks) + "(" + String.join(", ", arguments) + ")";
        List<Operand.Register> results = ending.results();
        lines.add((results.isEmpty()
                        ? ""
                        : "var "
                                + (results.size() == 1
                                        ? JavaNames.member(results.getFirst().name())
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

    private static String literal(long value) {
        return value + (value == (int) value ? "" : "L");
    }

    /** The modifiers that a call writes, then the steps that are no modifiers, then the last type. */
    private static String chain(Ending ending, Blanks blanks) {
        Choice choice = ending.choice();
        List<Integer> slots = new ArrayList<>(Examples.writtenSlots(choice.form()));
        String method = ending.method();
        for (int i = slots.size() - 1; i >= 0; i--) {
            if (choice.form().slots().get(slots.get(i)).isType() && choice.value(slots.get(i)) != Slot.ABSENT) {
                method = blanks.word(slots.remove(/* index */ i), JavaNames::member);
                break;
            }
        }
        List<String> steps = new ArrayList<>(blanks.words(slots, JavaExample::step));
        ending.freeSteps(Set.of()).forEach(step -> steps.add(step(step.word())));
        String into = ending.results().stream()
                .map(result -> result.decoration().plainest())
                .filter(selector -> !selector.isEmpty())
                .map(selector -> "." + JavaNames.into(selector.charAt(1)) + "(" + Examples.indices(selector) + ")")
                .collect(joining());
        return String.join("", steps) + into + "." + method;
    }

    private static String step(String word) {
        return "." + JavaNames.member(word) + "()";
    }

    private static String symbol(Operand.Symbol symbol, Choice choice, Blanks blanks) {
        String results = choice.has(Operand.Symbol.Kind.RESULTS) ? "Type.U32" : "";
        String parameters = "java.util.List.of(" + (choice.has(Operand.Symbol.Kind.ARGUMENTS) ? "Type.U32" : "") + ")";
        String function = "Ptx.function(" + parameters + ", java.util.List.of(" + results
                + "), (f, in) -> java.util.List.of(" + (results.isEmpty() ? "" : "f.u32(1)") + "))";
        return switch (symbol.kind()) {
            case LABEL -> "end";
            case LABELS -> "k.branchTargets(end)";
            case FUNCTION -> "k.symbol(" + function + ")";
            case FUNCTIONS -> "k.callTargets(" + function + ")";
            case PROTOTYPE -> "k.prototype(" + parameters + ", java.util.List.of(" + results + "))";
            case RESULTS -> "k.results(k.variable(k.u32(0)))";
            case ARGUMENTS -> "k.arguments(k.param(Type.U32))";
            case VARIABLE -> blanks.by(symbol, variant -> variable(symbol.space(), variant));
            case TEXTURE -> "k.texture(\"exampleTexture\")";
            case SAMPLER -> "k.sampler(\"exampleSampler\")";
            case SURFACE -> "k.surface(\"exampleSurface\")";
        };
    }

    /** A variable is declared in a space without its sub-qualifier. */
    private static String variable(@Nullable Lookup<StateSpace> spaces, Choice choice) {
        String space = spaces == null
                ? "shared"
                : spaces.get(choice).words().getFirst().replaceFirst("::.*", "");
        return space.equals("param")
                ? "k.arrayParam(32, 8)"
                : "k.allocate(Space." + JavaNames.constant(space) + ", 32, 8)";
    }

    private static String source(Operand operand, Choice choice) {
        if (operand instanceof Operand.Register register) {
            String type =
                    "Type." + JavaNames.constant(register.type().get(choice).heldAs());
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
