package org.ptxsmith.generator.spec;

import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.model.Words;

/** A piece of YAML with its place. Scalars are kept as they were typed. */
sealed interface Node {
    Location location();

    record Scalar(String value, Location location) implements Node {}

    record Sequence(List<Node> nodes, Location location) implements Node {}

    record Entry(Scalar key, Node value) {
        String name() {
            return key.value();
        }
    }

    record Mapping(Map<String, Entry> byKey, Location location) implements Node {
        Collection<Entry> entries() {
            return byKey.values();
        }

        boolean has(String key) {
            return byKey.containsKey(key);
        }

        Optional<Node> find(String key) {
            return Optional.ofNullable(byKey.get(key)).map(Entry::value);
        }

        Node get(String key) {
            return find(key).orElseThrow(() -> error("missing key " + key));
        }

        /** The text under the key, or an empty string. */
        String text(String key) {
            return find(key).map(Node::text).orElse("");
        }

        boolean flag(String key) {
            return find(key).map(Node::flag).orElse(false);
        }

        /** The mapping under the key, or an empty one. */
        Mapping section(String key) {
            return find(key).map(Node::mapping).orElseGet(() -> new Mapping(Map.of(), location));
        }

        /** The items under the key, or none. */
        List<Node> items(String key) {
            return find(key).map(Node::items).orElse(List.of());
        }
    }

    default SpecException error(String cause) {
        return new SpecException(location(), cause);
    }

    /** A scalar's text, on one line. */
    default String text() {
        if (!(this instanceof Scalar scalar)) {
            throw error("expected a single value here; quote text that starts with { or [");
        }
        return scalar.value().strip().replaceAll("\\s+", " ");
    }

    /** A scalar's text, which must match the pattern. */
    default String text(Pattern pattern, String expected) {
        String text = text();
        if (!pattern.matcher(text).matches()) {
            throw error("expected " + expected + ", not \"" + text + "\"");
        }
        return text;
    }

    default boolean flag() {
        return oneOf("value", Map.of("true", true, "false", false));
    }

    default int number() {
        return Integer.parseInt(text(Syntax.NUMBER, "a number"));
    }

    /** The items of a list. Anything else is a list of one. */
    default List<Node> items() {
        return this instanceof Sequence sequence ? sequence.nodes() : List.of(this);
    }

    default Mapping mapping() {
        if (!(this instanceof Mapping mapping)) {
            throw error("expected keys and values here");
        }
        return mapping;
    }

    /** A mapping with no other keys than these. */
    default Mapping mapping(String... keys) {
        List<String> known = List.of(keys);
        for (Entry entry : mapping().entries()) {
            if (!known.contains(entry.name())) {
                String hint = Words.hint(entry.name(), known);
                throw entry.key()
                        .error("unknown key " + entry.name()
                                + (hint.isEmpty() ? "; expected " + Words.or(known) : hint));
            }
        }
        return mapping();
    }

    /** What the scalar names. */
    default <T> T oneOf(String what, Map<String, T> choices) {
        T found = choices.get(text());
        if (found == null) {
            throw error("unknown " + what + " " + text() + Words.hint(text(), new TreeSet<>(choices.keySet())));
        }
        return found;
    }

    /** The constant that the scalar names in lower case. */
    default <T extends Enum<T>> T oneOf(String what, Class<T> type) {
        Map<String, T> constants = new HashMap<>();
        EnumSet.allOf(type).forEach(constant -> constants.put(constant.name().toLowerCase(Locale.ROOT), constant));
        return oneOf(what, constants);
    }
}
