package org.ptxsmith.generator.spec;

import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.model.Words;

/** A piece of YAML with its place. Scalars are kept as they were typed, but on one line. */
sealed interface Node {
    /** A message lists this many choices at most. */
    int FEW_CHOICES = 19;

    Location location();

    record Scalar(String value, Location location) implements Node {}

    record Sequence(List<Node> nodes, Location location) implements Node {}

    record Entry(Scalar key, Node value) {
        String name() {
            return key.value();
        }
    }

    /** Its {@code errors} take each error after which reading can go on. */
    record Mapping(Map<String, Entry> byKey, Location location, Errors errors) implements Node {
        Collection<Entry> entries() {
            return byKey.values();
        }

        boolean has(String key) {
            return byKey.containsKey(key);
        }

        Optional<Node> find(String key) {
            Entry entry = byKey.get(key);
            return entry == null ? Optional.empty() : Optional.of(entry.value());
        }

        Node get(String key) {
            Entry entry = byKey.get(key);
            if (entry == null) {
                throw error("missing key " + key);
            }
            return entry.value();
        }

        /** What the reader makes of the value. Empty if there is none, or if it has an error, which is then reported. */
        <T> Optional<T> read(String key, Function<Node, T> reader) {
            return has(key) ? require(key, reader) : Optional.empty();
        }

        /** The same, for a key that must be there. */
        <T> Optional<T> require(String key, Function<Node, T> reader) {
            return errors.attempt(() -> reader.apply(get(key)));
        }

        /** The text under the key, or an empty string. */
        String text(String key) {
            return read(key, Node::text).orElse("");
        }

        boolean flag(String key) {
            return read(key, Node::flag).orElse(false);
        }

        /** The mapping under the key, or an empty one. */
        Mapping section(String key) {
            return has(key) && !get(key).isBlank() ? get(key).mapping() : empty();
        }

        /** The items under the key, or none. */
        List<Node> items(String key) {
            return has(key) ? get(key).items() : List.of();
        }

        Mapping empty() {
            return new Mapping(Map.of(), location, errors);
        }

        /** This mapping with another value under the key. */
        Mapping with(String key, Node value) {
            Map<String, Entry> changed = new LinkedHashMap<>(byKey);
            changed.put(key, new Entry(new Scalar(key, value.location()), value));
            return new Mapping(changed, location, errors);
        }

        /** This mapping with its keys as the function spells them. */
        Mapping spelled(Function<Node, String> spelling) {
            Map<String, Entry> changed = new LinkedHashMap<>();
            for (Entry entry : entries()) {
                Scalar key = new Scalar(spelling.apply(entry.key()), entry.key().location());
                if (changed.putIfAbsent(key.value(), new Entry(key, entry.value())) != null) {
                    errors.add(key.location(), "the key " + key.value() + " is given twice");
                }
            }
            return new Mapping(changed, location, errors);
        }

        /** Reports each other key. One that is a slip for a missing key counts as that, so that it gives one error. */
        private Mapping only(List<String> known) {
            if (known.containsAll(byKey.keySet())) {
                return this;
            }
            Map<String, Entry> kept = new LinkedHashMap<>(byKey);
            for (Entry entry : entries()) {
                if (!known.contains(entry.name())) {
                    // Between braces, a comma in bare text starts a key without a value.
                    String hint = entry.value().isBlank() && entry.name().contains(" ")
                            ? "; quote text that holds a comma"
                            : hint(entry.name(), known);
                    errors.add(entry.key().location(), "unknown key " + entry.name() + hint);
                    kept.remove(entry.name());
                    Words.nearest(entry.name(), known)
                            .ifPresent(meant -> kept.putIfAbsent(
                                    meant,
                                    new Entry(new Scalar(meant, entry.key().location()), entry.value())));
                }
            }
            return new Mapping(kept, location, errors);
        }
    }

    /** The choice that was most likely meant, or else all of them, if they are few. */
    static String hint(String word, Collection<String> choices) {
        String near = Words.hint(word, choices);
        return near.isEmpty() && !choices.isEmpty() && choices.size() <= FEW_CHOICES
                ? "; expected " + Words.or(List.copyOf(choices))
                : near;
    }

    default SpecException error(String cause) {
        return new SpecException(location(), cause);
    }

    /** Whether nothing is written here, as after a key whose items are all commented out. */
    default boolean isBlank() {
        return this instanceof Scalar scalar && scalar.value().isEmpty();
    }

    /** A scalar's text. */
    default String text() {
        if (!(this instanceof Scalar scalar)) {
            throw error("expected a single value here; quote text that starts with { or [");
        }
        return scalar.value();
    }

    /** A scalar's text, which must match the pattern. */
    default String text(Pattern pattern, String expected) {
        String text = text();
        if (!pattern.matcher(text).matches()) {
            throw error("expected " + expected + ", not \"" + text + "\"");
        }
        return text;
    }

    /** A scalar's text, which must say something. */
    default String sentence() {
        if (text().isEmpty()) {
            throw error("expected a sentence here");
        }
        return text();
    }

    /** A scalar without the dot that a word of PTX may have. */
    default Node undotted() {
        return new Scalar(Syntax.undotted(text()), location());
    }

    default boolean flag() {
        if (!text().equalsIgnoreCase("true") && !text().equalsIgnoreCase("false")) {
            throw error("expected true or false, not \"" + text() + "\"");
        }
        return Boolean.parseBoolean(text());
    }

    default int number() {
        return Integer.parseInt(text(Syntax.NUMBER, "a number"));
    }

    /** The items of a list. Anything else is a list of one. */
    default List<Node> items() {
        return this instanceof Sequence sequence ? sequence.nodes() : isBlank() ? List.of() : List.of(this);
    }

    default Mapping mapping() {
        if (!(this instanceof Mapping mapping)) {
            throw error("expected keys and values here, as in {key: value}");
        }
        return mapping;
    }

    /** A mapping with no other keys than these. */
    default Mapping mapping(String... keys) {
        return mapping().only(List.of(keys));
    }

    /** What the scalar names. */
    default <T> T oneOf(String what, Map<String, T> choices) {
        T found = choices.get(text());
        if (found == null) {
            throw error("unknown " + what + " " + text() + hint(text(), new TreeSet<>(choices.keySet())));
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
