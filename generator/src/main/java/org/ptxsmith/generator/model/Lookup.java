package org.ptxsmith.generator.model;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A property of an operand, tabulated over the slots that it depends on.
 *
 * @param radices how many values each of those slots has, "absent" included
 * @param values one per combination, the last slot changing fastest; empty where the spec gives none
 * @param distinct each of the values once
 */
public record Lookup<T>(List<Integer> slots, List<Integer> radices, List<Optional<T>> values, List<T> distinct) {
    public Lookup(List<Integer> slots, List<Integer> radices, List<Optional<T>> values) {
        this(slots, radices, values, distinct(values));
    }

    public static <T> Lookup<T> of(T value) {
        return new Lookup<>(List.of(), List.of(), List.of(Optional.of(value)));
    }

    private static <T> List<T> distinct(List<Optional<T>> values) {
        Set<T> distinct = new LinkedHashSet<>();
        for (Optional<T> value : values) {
            if (value.isPresent()) {
                distinct.add(value.get());
            }
        }
        return List.copyOf(distinct);
    }

    public Optional<T> find(Choice choice) {
        int index = 0;
        for (int i = 0; i < slots.size(); i++) {
            index = index * radices.get(i) + choice.value(slots.get(i));
        }
        return values.get(index);
    }

    /** The value for a legal choice of a checked spec. */
    public T get(Choice choice) {
        return find(choice).orElseThrow();
    }
}
