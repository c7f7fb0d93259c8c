package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Vocabulary;

/** The numbers by which the tables of one set of headers name modifiers, state spaces and result structs. */
final class Numbering {
    private final Vocabulary vocabulary;
    private final List<String> words = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<List<String>> resultStructs = new ArrayList<>();

    /** The types come first, from 1, so that a type's number is also its modifier's. */
    Numbering(Spec spec) {
        vocabulary = spec.vocabulary();
        Stream<String> others = spec.instructions().stream()
                .flatMap(instruction -> instruction.modifiers().stream())
                .sorted();
        Stream.concat(vocabulary.types().keySet().stream(), others).distinct().forEach(word -> {
            words.add(word);
            numbers.put(word, words.size());
        });
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    List<String> words() {
        return words;
    }

    int word(String word) {
        return requireNonNull(numbers.get(word), word);
    }

    int space(StateSpace space) {
        return List.copyOf(vocabulary.spaces().keySet()).indexOf(space.name());
    }

    /** The number of the struct with these fields, from 1; or 0 for fewer than two results. */
    int resultStruct(List<String> fields) {
        if (fields.size() > 1 && !resultStructs.contains(fields)) {
            resultStructs.add(fields);
        }
        return resultStructs.indexOf(fields) + 1;
    }

    /** Those that have been asked for. */
    List<List<String>> resultStructs() {
        return resultStructs;
    }
}
