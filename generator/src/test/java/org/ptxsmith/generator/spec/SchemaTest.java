package org.ptxsmith.generator.spec;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * Keeps the JSON Schema from drifting. For each kind of mapping in it, the test finds one in a real file and spoils that. The
 * reader's messages then tell which keys it takes there, which it needs, and which words; the schema must say the same.
 */
class SchemaTest {
    private static final JsonNode SCHEMA = JsonMapper.shared().readTree(Path.of("../spec/spec.schema.json"));
    private static final String STRANGE = "zzzzzzzz";
    private static final Pattern EXPECTED =
            Pattern.compile(STRANGE + "; expected (.*)|expected (.*), not \"" + STRANGE);

    /** A mapping in a document, and the part of the schema that describes it. */
    private record Sample(JsonNode document, ObjectNode mapping, JsonNode schema) {}

    private static final List<SpecFile> FILES = Stream.of("../spec", "../examples/maven/src/main/ptx")
            .flatMap(folder -> SpecFile.under(Path.of(folder), new Errors()).stream())
            .toList();
    private static final List<SpecFile> VOCABULARY = FILES.stream()
            .filter(file -> Set.of(
                            "isa.yaml", "types.yaml", "spaces.yaml", "floating-point/rcp.yaml", "cuda-ptx/tags.yaml")
                    .contains(file.path()))
            .toList();
    private static final Map<String, Sample> SAMPLES = new LinkedHashMap<>();

    @BeforeAll
    static void findASampleOfEachDefinition() {
        for (SpecFile file : FILES) {
            for (Node root : Yaml.parse(file, new Errors())) {
                JsonNode document = json(root);
                walk(document, document, SCHEMA, "");
            }
        }
    }

    private static JsonNode json(Node node) {
        if (node instanceof Node.Mapping mapping) {
            ObjectNode object = JsonNodeFactory.instance.objectNode();
            mapping.entries().forEach(entry -> object.set(entry.name(), json(entry.value())));
            return object;
        }
        if (node instanceof Node.Sequence) {
            ArrayNode array = JsonNodeFactory.instance.arrayNode();
            node.items().forEach(item -> array.add(json(item)));
            return array;
        }
        return JsonNodeFactory.instance.stringNode(node.text());
    }

    private static JsonNode resolved(JsonNode schema) {
        return schema.has("$ref") ? SCHEMA.at(schema.get("$ref").asString().substring(1)) : schema;
    }

    private static List<String> strings(JsonNode list) {
        return list.valueStream().map(JsonNode::asString).toList();
    }

    private static void walk(JsonNode document, JsonNode value, JsonNode schema, String name) {
        if (schema.has("$ref")) {
            walk(
                    document,
                    value,
                    resolved(schema),
                    schema.get("$ref").asString().replace("#/definitions/", ""));
        } else if (schema.has("anyOf")) {
            schema.get("anyOf").forEach(branch -> walk(document, value, branch, name));
        } else if (value.isArray() && schema.has("items")) {
            value.forEach(item -> walk(document, item, schema.get("items"), name));
        } else if (value instanceof ObjectNode object && fits(object, schema)) {
            SAMPLES.putIfAbsent(name, new Sample(document, object, schema));
            object.forEachEntry((key, child) -> walk(
                    document,
                    child,
                    schema.path("properties").has(key)
                            ? schema.get("properties").get(key)
                            : schema.get("additionalProperties"),
                    name + "." + key));
        }
    }

    private static boolean fits(ObjectNode object, JsonNode schema) {
        return schema.has("additionalProperties")
                && strings(schema.path("required")).stream().allMatch(object::has)
                && (!isClosed(schema)
                        || schema.get("properties").propertyNames().containsAll(object.propertyNames()));
    }

    private static boolean isClosed(JsonNode schema) {
        return schema.path("additionalProperties").isBoolean();
    }

    /** What the reader says of the sample's document after the change. */
    private static String errors(Sample sample, Consumer<ObjectNode> change) {
        ObjectNode before = sample.mapping().objectNode().setAll(sample.mapping());
        change.accept(sample.mapping());
        SpecFile spoiled =
                new SpecFile("spoiled.yaml", "spoiled.yaml", sample.document().toString());
        sample.mapping().removeAll().setAll(before);
        try {
            Errors errors = new Errors();
            SpecReader.read(List.of(new Layer(VOCABULARY, errors), new Layer(List.of(spoiled), errors)), errors);
            errors.throwIfAny();
            return "";
        } catch (SpecException error) {
            return error.getMessage();
        }
    }

    private static Set<String> expected(String errors) {
        Set<String> words = new TreeSet<>();
        for (Matcher list = EXPECTED.matcher(errors); list.find(); ) {
            words.addAll(List.of(list.group(list.group(1) == null ? 2 : 1).split(", | or (?=\\w+$)", -1)));
        }
        return words;
    }

    @Test
    void everyFileIsValidAsAnEditorReadsIt() {
        Schema schema =
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(SCHEMA);

        assertThat(FILES)
                .allSatisfy(
                        file -> assertThat(schema.validate(YAMLMapper.shared().readTree(file.text())))
                                .as(file.name())
                                .isEmpty());
        assertThat(schema.validate(YAMLMapper.shared().readTree("{extend: rcp, forms: [{syntax: rcp, neds: {}}]}")))
                .isNotEmpty();
    }

    @Test
    void eachKindOfMappingHasASample() {
        SCHEMA.get("definitions")
                .forEachEntry((name, schema) ->
                        assertThat(SAMPLES.containsKey(name)).as(name).isEqualTo(schema.has("additionalProperties")));
    }

    @Test
    void bothKnowTheSameKeys() {
        SAMPLES.forEach((name, sample) -> {
            Set<String> keys = new TreeSet<>();
            if (isClosed(sample.schema())) {
                keys.addAll(sample.schema().get("properties").propertyNames());
            }
            if (name.equals("vocabularyFile")) {
                // A file that is of no other kind is also told the key that marks each of those.
                SCHEMA.get("anyOf")
                        .forEach(kind -> strings(resolved(kind).path("required")).stream()
                                .limit(1)
                                .forEach(keys::add));
            }
            String errors = errors(sample, mapping -> mapping.put(STRANGE, "1"));
            assertThat(errors.contains("unknown key") ? expected(errors) : Set.of())
                    .as(name + ": " + errors)
                    .isEqualTo(keys);
        });
    }

    @Test
    void bothNeedTheSameKeys() {
        SAMPLES.forEach((name, sample) -> {
            List<String> required = strings(sample.schema().path("required"));
            for (String key : List.copyOf(sample.schema().path("properties").propertyNames())) {
                if (sample.mapping().has(key)) {
                    String errors = errors(sample, mapping -> mapping.remove(key));
                    // Without the key that marks its kind, a file is of another kind.
                    boolean marks = name.endsWith("File") && required.indexOf(key) == 0;
                    assertThat(marks || errors.contains("missing key " + key))
                            .as(name + " without " + key + ": " + errors)
                            .isEqualTo(required.contains(key));
                }
            }
        });
    }

    @Test
    void bothKnowTheSameWords() {
        List<String> tried = new ArrayList<>();
        SAMPLES.forEach((name, sample) -> sample.schema().path("properties").forEachEntry((key, property) -> {
            JsonNode schema = resolved(property);
            if (schema.has("enum") || schema.equals(SCHEMA.at("/definitions/flag"))) {
                tried.add(key);
                // Which keys an operand may have depends on its kind.
                Map<String, String> kind = key.equals("written")
                        ? Map.of("address", "global")
                        : key.equals("symbol") ? Map.of() : Map.of("in", "u32");
                String errors = errors(sample, mapping -> {
                    if (name.equals("operand")) {
                        mapping.removeAll();
                        kind.forEach(mapping::put);
                    }
                    mapping.put(key, STRANGE);
                });
                assertThat(expected(errors))
                        .as(name + "." + key + ": " + errors)
                        .containsExactlyInAnyOrderElementsOf(
                                schema.has("enum") ? strings(schema.get("enum")) : List.of("true", "false"));
            }
        }));
        assertThat(tried).contains("effect", "symbol", "kind", "costly");
    }
}
