package org.ptxsmith.runtime.table;

import java.util.List;

/**
 * A property of an operand, for each combination of the slots that it depends on.
 *
 * @param slots the index of each of those slots, then how many values it has
 * @param values the last slot changes fastest
 */
public record Lookup<T>(List<Integer> slots, List<T> values) {
    public static <T> Lookup<T> of(T value) {
        return new Lookup<>(List.of(), List.of(value));
    }

    T get(int[] chosen) {
        int index = 0;
        for (int i = 0; i < slots.size(); i += 2) {
            index = index * slots.get(i + 1) + chosen[slots.get(i)];
        }
        return values.get(index);
    }
}
