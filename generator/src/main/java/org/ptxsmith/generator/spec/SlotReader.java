package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;

/**
 * Reads the slots of a form's mnemonic.
 *
 * @param callable the instruction's forms that are not obsolete. They decide what a caller may leave out
 */
record SlotReader(FormSource source, List<FormSource> callable, Vocabulary vocabulary) {
    Slot read(String word, boolean optional) {
        Optional<Node> listed = source.inherited("slots", word);
        List<String> words =
                listed.map(node -> Syntax.words(node, Syntax.MODIFIER)).orElse(List.of(word));
        Node at = listed.orElse(source.syntax());
        if (words.isEmpty() || words.size() > Slot.MAX_WORDS) {
            throw at.error("a slot holds 1 to " + Slot.MAX_WORDS + " words, and " + word + " has " + words.size());
        }
        int order = words.stream()
                .mapToInt(vocabulary::orderOf)
                .filter(found -> found != 0)
                .min()
                .orElse(0);
        if (order == Vocabulary.TYPES) {
            words = types(words, at);
        }
        for (String other : words) {
            if (vocabulary.orderOf(other) != order) {
                throw item(at, other)
                        .error("the slot " + word + " mixes " + other + " with state spaces or other ordered words");
            }
        }
        boolean implied = order != Vocabulary.TYPES
                && listed.isEmpty()
                && !optional
                && callable.stream()
                        .allMatch(other -> other.line().requires(word)
                                && other.inherited("slots", word).isEmpty());
        return new Slot(
                word, optional ? Slot.Role.OPTIONAL : implied ? Slot.Role.IMPLIED : Slot.Role.REQUIRED, words, order);
    }

    /** Reports each word that is no type, and goes on with the type that was meant. */
    private List<String> types(List<String> words, Node list) {
        List<String> known = new ArrayList<>();
        for (String word : words) {
            if (vocabulary.types().containsKey(word)) {
                known.add(word);
            } else {
                source.fields()
                        .errors()
                        .add(
                                item(list, word).location(),
                                "unknown type " + word
                                        + Words.hint(word, vocabulary.types().keySet()));
                Words.nearest(word, vocabulary.types().keySet())
                        .filter(meant -> !words.contains(meant) && !known.contains(meant))
                        .ifPresent(known::add);
            }
        }
        return known;
    }

    private static Node item(Node list, String word) {
        return list.items().stream()
                .filter(item -> item.undotted().text().equals(word))
                .findFirst()
                .orElse(list);
    }
}
