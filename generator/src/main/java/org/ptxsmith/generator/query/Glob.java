package org.ptxsmith.generator.query;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Spec;

/**
 * One {@code only} filter. It may name instructions ({@code cp.async}, {@code mbarrier*}) or variants
 * ({@code ld.global.*.u32}), with underscores for dots if need be. Without a wildcard, modifiers come in any order.
 */
final class Glob {
    private final String text;
    private final Pattern pattern;
    private final String start;
    private final String exact;

    Glob(String text, Spec spec) {
        this.text = text;
        this.start = text.split("[*?_]", -1)[0];
        this.exact = Spellings.find(spec, text) instanceof Spellings.Found found ? found.spelling() : "";
        this.pattern = Pattern.compile(text.replaceAll("\\*+", "*")
                .chars()
                .mapToObj(c -> switch (c) {
                    case '*' -> ".*";
                    case '?' -> ".";
                    case '_' -> "(?:_|\\.|::?)";
                    default -> Pattern.quote(Character.toString(c));
                })
                .collect(joining()));
    }

    String text() {
        return text;
    }

    boolean names(Instruction instruction) {
        return Stream.of(instruction.name(), instruction.opcode(), instruction.callName())
                .anyMatch(pattern.asMatchPredicate());
    }

    boolean mayMatchVariantsOf(Instruction instruction) {
        return start.startsWith(instruction.opcode()) || instruction.name().startsWith(start);
    }

    boolean matches(Instruction instruction, Choice variant) {
        String spelling = instruction.spelling(variant);
        return spelling.equals(exact) || pattern.matcher(spelling).matches();
    }
}
