package org.ptxsmith.generator.model;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/**
 * What all instructions share: versions, targets, types and state spaces.
 *
 * @param toolkits each ISA version with the first CUDA version that writes it, or an empty string
 * @param ordered the lists of modifiers whose order in a spelling means something, besides types and spaces
 * @param orders the order class of each word that has one
 */
public record Vocabulary(
        NavigableMap<IsaVersion, String> toolkits,
        List<Target> targets,
        Map<String, Carrier> carriers,
        Map<String, RegisterType> types,
        Map<String, StateSpace> spaces,
        Map<String, List<String>> ordered,
        Products products,
        Map<String, Integer> orders) {
    /** The order class of the types. */
    public static final int TYPES = 1;

    /** The order class of the state spaces. */
    public static final int SPACES = 2;

    public Vocabulary(
            NavigableMap<IsaVersion, String> toolkits,
            List<Target> targets,
            Map<String, Carrier> carriers,
            Map<String, RegisterType> types,
            Map<String, StateSpace> spaces,
            Map<String, List<String>> ordered,
            Products products) {
        this(toolkits, targets, carriers, types, spaces, ordered, products, orders(types, spaces, ordered));
    }

    private static Map<String, Integer> orders(
            Map<String, RegisterType> types, Map<String, StateSpace> spaces, Map<String, List<String>> ordered) {
        Map<String, Integer> orders = new HashMap<>();
        for (String type : types.keySet()) {
            orders.put(type, TYPES);
        }
        for (StateSpace space : spaces.values()) {
            for (String word : space.words()) {
                orders.putIfAbsent(word, SPACES);
            }
        }
        int order = SPACES;
        for (List<String> words : ordered.values()) {
            order++;
            for (String word : words) {
                orders.putIfAbsent(word, order);
            }
        }
        return orders;
    }

    /** Finds a target by its name, with or without {@code sm_}. */
    public Optional<Target> target(String name) {
        String whole = name.startsWith("sm_") ? name : "sm_" + name;
        for (Target target : targets) {
            if (target.name().equals(whole)) {
                return Optional.of(target);
            }
        }
        return Optional.empty();
    }

    public RegisterType type(String name) {
        return requireNonNull(types.get(name), name);
    }

    public Optional<StateSpace> spaceOf(String word) {
        for (StateSpace space : spaces.values()) {
            if (space.words().contains(word)) {
                return Optional.of(space);
            }
        }
        return Optional.empty();
    }

    /** The order class of a modifier: words of one class keep their order. It is 0 for a word that may go anywhere. */
    public int orderOf(String word) {
        return orders.getOrDefault(word, 0);
    }
}
