package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.model.Words;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds nodes from the parser's events, since a library's trees lose positions and turn 8.10 into 8.1. */
final class Yaml {
    private static final LoadSettings SETTINGS = LoadSettings.builder().build();
    private static final String MERGE = "<<";

    /** An anchored node, with its characters and its depth when all aliases in it are written out. */
    private record Anchored(Node node, long characters, int depth) {}

    private final String file;
    private final Errors errors;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long characters;
    private long aliased;
    private int deepest;

    private Yaml(SpecFile file, Errors errors) {
        this.file = file.name();
        this.errors = errors;
        this.events = new Parse(SETTINGS).parseString(file.text()).iterator();
    }

    /**
     * The documents of a file; none if it has only comments. Their mappings report to {@code errors}.
     *
     * @throws SpecException if the rest of the file cannot be read
     */
    static List<Node> parse(SpecFile file, Errors errors) {
        try {
            return new Yaml(file, errors).documents();
        } catch (MarkedYamlEngineException error) {
            Location place =
                    error.getProblemMark().map(mark -> at(file.name(), mark)).orElse(new Location(file.name(), 1, 1));
            String context =
                    error.getContext() == null || error.getContext().isEmpty() ? "" : error.getContext() + ", ";
            throw new SpecException(place, "not valid YAML: " + oneLine(context + error.getProblem()) + hint(error));
        } catch (ReaderException error) {
            String before = file.text().substring(0, Math.max(0, file.text().indexOf(error.getCodePoint())));
            Location place = new Location(
                    file.name(), before.split("\n", -1).length, before.length() - before.lastIndexOf('\n'));
            throw new SpecException(place, notText(error.getCodePoint()));
        } catch (YamlEngineException | IllegalArgumentException error) {
            throw new SpecException(
                    new Location(file.name(), 1, 1), "not valid YAML: " + oneLine(String.valueOf(error.getMessage())));
        }
    }

    private static String hint(MarkedYamlEngineException error) {
        String problem = error.getProblem();
        if (problem.contains("TAB")) {
            return "";
        }
        return problem.contains("mapping values")
                        || problem.contains("expected ','")
                        || problem.contains("cannot start any token")
                ? "; check the indentation and brackets, and quote text that holds ': ', a bracket, % or @"
                : problem.contains("<block end>") ? "; check the indentation" : "";
    }

    private static Location at(String file, Mark mark) {
        return new Location(file, mark.getLine() + 1, mark.getColumn() + 1);
    }

    private List<Node> documents() {
        List<Node> documents = new ArrayList<>();
        while (events.hasNext()) {
            if (events.next() instanceof NodeEvent first) {
                Node document = node(first, 1);
                if (!document.isBlank()) {
                    documents.add(document);
                }
                anchors.clear();
            }
        }
        return documents;
    }

    private Node node(NodeEvent event, int depth) {
        Location location = at(file, event.getStartMark().orElseThrow());
        if (event instanceof AliasEvent alias) {
            return alias(alias.getAlias().getValue(), location, depth);
        }
        long before = characters++;
        int deepestOutside = deepest;
        deepest = 0;
        reach(depth, location);
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar.getValue(), location)
                : event.getEventId() == Event.ID.SequenceStart ? sequence(location, depth) : mapping(location, depth);
        if (event.getAnchor().isPresent()) {
            anchors.put(event.getAnchor().get().getValue(), new Anchored(node, characters - before, deepest - depth));
        }
        deepest = Math.max(deepest, deepestOutside);
        return node;
    }

    private void reach(int depth, Location location) {
        if (depth > Limits.NESTING) {
            throw new SpecException(location, "lists and mappings nest at most " + Limits.NESTING + " deep");
        }
        deepest = Math.max(deepest, depth);
    }

    private Node alias(String name, Location location, int depth) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            String hint = Words.hint(name, anchors.keySet());
            throw new SpecException(
                    location,
                    "no value before this has the anchor &" + name
                            + (hint.isEmpty() ? "; quote text that starts with *" : hint));
        }
        reach(depth + anchored.depth(), location);
        characters += anchored.characters();
        aliased += anchored.characters();
        if (aliased > Limits.ALIAS_CHARACTERS) {
            throw new SpecException(
                    location,
                    "the aliases of a file stand for at most " + Limits.show(Limits.ALIAS_CHARACTERS) + " characters");
        }
        return anchored.node();
    }

    private Node scalar(String value, Location location) {
        characters += value.length();
        if (value.length() > Limits.VALUE_CHARACTERS) {
            throw new SpecException(
                    location, "a value has at most " + Limits.show(Limits.VALUE_CHARACTERS) + " characters");
        }
        String text = oneLine(value);
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            if (!isText(text.codePointAt(i))) {
                errors.add(location, notText(text.codePointAt(i)));
                break;
            }
        }
        return new Node.Scalar(text, location);
    }

    /** What would end a comment or a string, or turn the direction of the code around it, is no text. */
    private static boolean isText(int point) {
        return !Character.isISOControl(point)
                && (point < Character.MIN_SURROGATE || point > Character.MAX_SURROGATE)
                && (point < 0x202A || point > 0x202E)
                && (point < 0x2066 || point > 0x2069);
    }

    private static String notText(int point) {
        return String.format(Locale.ROOT, "the character U+%04X is not text; remove it", point);
    }

    /** The words, with one space between them. */
    private static String oneLine(String value) {
        StringBuilder line = new StringBuilder(value.length());
        boolean gap = false;
        for (int i = 0; i < value.length(); i++) {
            char next = value.charAt(i);
            if (Character.isWhitespace(next)) {
                gap = !line.isEmpty();
            } else {
                if (gap) {
                    line.append(' ');
                }
                line.append(next);
                gap = false;
            }
        }
        return line.toString();
    }

    private Node sequence(Location location, int depth) {
        List<Node> nodes = new ArrayList<>();
        while (events.next() instanceof NodeEvent item) {
            nodes.add(node(item, depth + 1));
        }
        return new Node.Sequence(nodes, location);
    }

    /** A key of the mapping itself wins over a merged one, and one of an earlier merge over a later. */
    private Node mapping(Location location, int depth) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        Map<String, Location> written = new HashMap<>();
        while (events.next() instanceof NodeEvent first) {
            Node name = node(first, depth + 1);
            Node value = node((NodeEvent) events.next(), depth + 1);
            if (!(name instanceof Node.Scalar key)) {
                errors.add(name.location(), "a key is a single value; quote text that starts with { or [");
                continue;
            }
            Location earlier = written.putIfAbsent(key.value(), key.location());
            if (earlier != null) {
                errors.add(
                        key.location(), "the key " + key.value() + " is given twice, first on line " + earlier.line());
            } else if (key.value().equals(MERGE)) {
                value.items()
                        .forEach(merged -> errors.attempt(merged::mapping)
                                .ifPresent(mapping -> mapping.byKey().forEach(entries::putIfAbsent)));
            } else {
                entries.put(key.value(), new Node.Entry(key, value));
            }
        }
        return new Node.Mapping(entries, location, errors);
    }
}
