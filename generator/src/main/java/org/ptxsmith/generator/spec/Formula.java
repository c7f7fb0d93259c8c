package org.ptxsmith.generator.spec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Slot;

/**
 * A property of an operand as the spec writes it, before it is tabulated.
 *
 * @param slots the indices of the slots that it depends on
 * @param value its value, given the value of each of those slots
 */
record Formula<T>(NavigableSet<Integer> slots, Function<Map<Integer, Integer>, Optional<T>> value) {
    static <T> Formula<T> constant(T value) {
        return new Formula<>(new TreeSet<>(), _ -> Optional.of(value));
    }

    /** A function of one slot's value. It is asked once for each, though a table may have many rows with that value. */
    static <T> Formula<T> of(int slot, Function<Integer, Optional<T>> value) {
        Map<Integer, Optional<T>> known = new HashMap<>();
        return new Formula<>(
                new TreeSet<>(Set.of(slot)), chosen -> known.computeIfAbsent(requireNonNull(chosen.get(slot)), value));
    }

    /** Reads a {@code by} table, or else one of its leaves. */
    static <T> Formula<T> read(Node node, Slots form, Function<Node, Formula<T>> leaf) {
        if (!(node instanceof Node.Mapping table)) {
            return leaf.apply(node);
        }
        int index = form.index(table.get("by").text(), table.get("by"));
        Slot slot = form.get(index);
        Map<String, Formula<T>> rows = new HashMap<>();
        NavigableSet<Integer> slots = new TreeSet<>(Set.of(index));
        for (Node.Entry entry : table.entries()) {
            if (!entry.name().equals("by")) {
                Formula<T> row = read(entry.value(), form, leaf);
                slots.addAll(row.slots());
                for (String written : entry.name().split("\\|", -1)) {
                    String word = Syntax.undotted(written.strip());
                    if (rows.put(word, row) != null) {
                        throw entry.key().error("the table has " + word + " twice");
                    }
                    boolean found = word.equals("else")
                            || word.equals("absent")
                            || slot.words().contains(word);
                    form.tableWords().merge(new Node.Scalar(word, entry.key().location()), found, Boolean::logicalOr);
                }
            }
        }
        return new Formula<>(slots, chosen -> {
            int value = requireNonNull(chosen.get(index));
            Formula<T> row = rows.getOrDefault(value == Slot.ABSENT ? "absent" : slot.word(value), rows.get("else"));
            return row == null ? Optional.empty() : row.value().apply(chosen);
        });
    }

    <R> Formula<R> combine(Formula<T> other, BiFunction<T, T, Optional<R>> operation) {
        NavigableSet<Integer> both = new TreeSet<>(slots);
        both.addAll(other.slots);
        return new Formula<>(
                both,
                chosen -> value.apply(chosen)
                        .flatMap(left -> other.value.apply(chosen).flatMap(right -> operation.apply(left, right))));
    }

    Lookup<T> tabulate(Slots form, Node at) {
        List<Integer> order = List.copyOf(slots);
        List<Integer> radices = new ArrayList<>();
        double rows = 1;
        for (int slot : order) {
            radices.add(form.get(slot).words().size() + 1);
            rows *= form.get(slot).words().size() + 1;
        }
        if (rows > Limits.OPERAND_COMBINATIONS) {
            throw at.error(Limits.tooManyCombinations());
        }
        List<Optional<T>> values = new ArrayList<>();
        Map<Integer, Integer> chosen = new HashMap<>();
        for (int row = 0; row < rows; row++) {
            boolean possible = true;
            for (int i = order.size() - 1, rest = row; i >= 0; rest /= radices.get(i--)) {
                chosen.put(order.get(i), rest % radices.get(i));
                possible &= (form.get(order.get(i)).values() & Slot.bit(rest % radices.get(i))) != 0;
            }
            values.add(possible ? value.apply(chosen) : Optional.empty());
        }
        return new Lookup<>(order, List.copyOf(radices), List.copyOf(values));
    }
}
