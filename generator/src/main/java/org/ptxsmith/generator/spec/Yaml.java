package org.ptxsmith.generator.spec;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.Location;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;

/** Parses YAML from its tokens, since Jackson's trees lose positions and turn 8.10 into 8.1. */
final class Yaml {
    private static final YAMLAnchorReplayingFactory FACTORY = new YAMLAnchorReplayingFactory();
    private static final Pattern PLACE = Pattern.compile("line (\\d+), column (\\d+)");

    private final String file;
    private final JsonParser parser;

    private Yaml(String file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    /** The documents of a file; none if it has only comments. */
    static List<Node> parse(String file, String text) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            Yaml yaml = new Yaml(file, parser);
            List<Node> documents = new ArrayList<>();
            while (parser.nextToken() != null) {
                Node document = yaml.node();
                if (!(document instanceof Node.Scalar scalar && scalar.value().isEmpty())) {
                    documents.add(document);
                }
            }
            return documents;
        } catch (JacksonException error) {
            throw syntaxError(file, error);
        }
    }

    /** The parser's message has lines of cause, and indented lines that quote the file and give the place. */
    private static SpecException syntaxError(String file, JacksonException error) {
        String message = error.getOriginalMessage();
        TokenStreamLocation near = error.getLocation();
        Location location = PLACE.matcher(message)
                .results()
                .map(place -> new Location(file, Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2))))
                .reduce((first, second) -> second)
                .orElse(near == null ? new Location(file, 1, 1) : at(file, near));
        String cause = message.lines()
                .filter(line -> !line.isBlank() && !line.startsWith(" "))
                .collect(joining(", "));
        return new SpecException(location, "not valid YAML: " + cause);
    }

    private static Location at(String file, TokenStreamLocation place) {
        return new Location(file, Math.max(1, place.getLineNr()), Math.max(1, place.getColumnNr()));
    }

    private Node node() {
        Location location = at(file, parser.currentTokenLocation());
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Node> nodes = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                nodes.add(node());
            }
            return new Node.Sequence(nodes, location);
        }
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Node.Entry> entries = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                Node.Scalar key = new Node.Scalar(parser.currentName(), at(file, parser.currentTokenLocation()));
                parser.nextToken();
                if (entries.put(key.value(), new Node.Entry(key, node())) != null) {
                    throw key.error("the key " + key.value() + " is given twice");
                }
            }
            return new Node.Mapping(entries, location);
        }
        return new Node.Scalar(parser.getString(), location);
    }
}
