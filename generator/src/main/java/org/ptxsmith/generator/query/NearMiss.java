package org.ptxsmith.generator.query;

import java.util.Comparator;
import java.util.List;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Placement;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.RuleText;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;

/** Says why a set of modifiers is no variant of an instruction. */
final class NearMiss {
    private record Miss(int faults, String reason) {}

    private NearMiss() {}

    static String explain(Instruction instruction, List<String> words, Vocabulary vocabulary) {
        String name = instruction.name();
        List<String> known = instruction.modifiers();
        for (String word : words) {
            if (!known.contains(word)) {
                List<String> types =
                        known.stream().filter(vocabulary.types()::containsKey).toList();
                return vocabulary.types().containsKey(word) && !types.isEmpty()
                        ? name + " takes " + Words.dotted(types)
                        : name + " has no ." + word
                                + Words.nearest(word, known)
                                        .map(near -> "; did you mean ." + near + "?")
                                        .orElse("");
            }
        }
        return instruction.forms().stream()
                .flatMap(form -> Placement.place(form, words, vocabulary).stream())
                .map(choice -> miss(name, choice))
                .min(Comparator.comparingInt(Miss::faults))
                .map(Miss::reason)
                .orElseGet(() -> clash(instruction, words, vocabulary));
    }

    private static Miss miss(String name, Choice choice) {
        Form form = choice.form();
        List<Integer> empty = form.mnemonicSlots().stream()
                .filter(slot -> choice.values(slot) == 0)
                .toList();
        if (!empty.isEmpty()) {
            return new Miss(2 * empty.size(), new RuleText(form.slots()).missing(name, empty.getFirst()));
        }
        return new Miss(
                1,
                choice.outcomes(Rule.Illegal.class)
                        .map(Rule.Illegal::message)
                        .findFirst()
                        .orElse(name + " has no operands that go with these modifiers"));
    }

    /** Each word is known, but no form has places for all. */
    private static String clash(Instruction instruction, List<String> words, Vocabulary vocabulary) {
        int placed = 0;
        while (hasPlaces(instruction, words.subList(0, placed + 1), vocabulary)) {
            placed++;
        }
        String word = words.get(placed);
        return placed == 0
                ? instruction.name() + " does not take ." + word + " as its first type"
                : instruction.name() + " does not take ." + word + " after ."
                        + String.join(".", words.subList(0, placed));
    }

    private static boolean hasPlaces(Instruction instruction, List<String> words, Vocabulary vocabulary) {
        return instruction.forms().stream()
                .anyMatch(form -> Placement.place(form, words, vocabulary).isPresent());
    }
}
