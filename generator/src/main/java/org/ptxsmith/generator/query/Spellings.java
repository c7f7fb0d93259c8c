package org.ptxsmith.generator.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Placement;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;

/** Looks up a variant or a special register by its spelling. */
public final class Spellings {
    /** What a spelling is. */
    public sealed interface Answer {}

    /** A variant, with a complete choice for each of its operand shapes. */
    public record Found(Instruction instruction, List<Choice> shapes) implements Answer {
        public String spelling() {
            return instruction.spelling(shapes.getFirst());
        }
    }

    /** No variant, and why. */
    public record Unknown(String reason) implements Answer {}

    private Spellings() {}

    /** Takes modifiers in any order, and a whole line of PTX as well. */
    public static Answer find(Spec spec, String query) {
        List<String> words = words(query);
        Optional<Instruction> register = register(spec, words);
        if (register.isPresent()) {
            return new Found(register.get(), shapes(register.get(), List.of(), spec.vocabulary()));
        }
        List<Instruction> named = named(spec, words);
        for (Instruction instruction : named) {
            List<Choice> shapes =
                    shapes(instruction, modifiers(instruction, words).orElseThrow(), spec.vocabulary());
            if (!shapes.isEmpty()) {
                return new Found(instruction, shapes);
            }
        }
        if (named.isEmpty()) {
            return new Unknown(unknownName(spec, words));
        }
        return new Unknown(NearMiss.explain(
                named.getFirst(), modifiers(named.getFirst(), words).orElseThrow(), spec.vocabulary()));
    }

    /** Whether the spec knows the name in the query, whatever its modifiers. */
    public static boolean namesInstruction(Spec spec, String query) {
        return register(spec, words(query)).isPresent()
                || !named(spec, words(query)).isEmpty();
    }

    /** The words of the spelling, without the guard and the operands. */
    public static List<String> words(String query) {
        String spelling = query.strip().replaceFirst("^@\\S+\\s+", "").split("[\\s;]", 2)[0];
        return List.of(spelling.split("\\.", -1));
    }

    private static Optional<Instruction> register(Spec spec, List<String> words) {
        String spelling = String.join(".", words);
        return spec.instruction(spelling)
                .or(() -> spec.instruction("%" + spelling))
                .or(() -> spec.instruction(spelling.replaceAll("^@|\\(\\)$", "")))
                .filter(Instruction::isRegister);
    }

    /** The longest name first: cp.async.wait_all is not a variant of cp.async. */
    private static List<Instruction> named(Spec spec, List<String> words) {
        return spec.instructions().stream()
                .filter(instruction -> !instruction.isRegister()
                        && modifiers(instruction, words).isPresent())
                .sorted(Comparator.comparingInt(
                        instruction -> -instruction.name().length()))
                .toList();
    }

    /** What is left of the words without the instruction's name, if they hold it. */
    private static Optional<List<String>> modifiers(Instruction instruction, List<String> words) {
        List<String> rest = new ArrayList<>(words);
        boolean named = words.getFirst().equals(instruction.opcode())
                && Stream.of(instruction.name().split("\\.", -1)).allMatch(rest::remove);
        return named ? Optional.of(rest) : Optional.empty();
    }

    private static List<Choice> shapes(Instruction instruction, List<String> modifiers, Vocabulary vocabulary) {
        return instruction.forms().stream()
                .flatMap(form -> Placement.place(form, modifiers, vocabulary).stream())
                .flatMap(variant -> variant.over(variant.form().shapeSlots()).stream())
                .toList();
    }

    private static String unknownName(Spec spec, List<String> words) {
        List<String> names = spec.instructions().stream().map(Instruction::name).toList();
        String spelling = String.join(".", words);
        if (spelling.startsWith("%")) {
            return "no special register is called " + spelling + Words.hint(spelling, names);
        }
        List<String> kin = names.stream()
                .filter(name -> name.startsWith(words.getFirst() + "."))
                .toList();
        for (int length = words.size(); length > (kin.isEmpty() ? 0 : 1); length--) {
            String start = String.join(".", words.subList(0, length));
            String hint = Words.hint(start, names);
            if (!hint.isEmpty()) {
                return "no instruction is called " + start + hint;
            }
        }
        return kin.isEmpty()
                ? "no instruction is called " + words.getFirst()
                : "no instruction is called " + spelling + "; did you mean " + Words.or(kin) + "?";
    }
}
