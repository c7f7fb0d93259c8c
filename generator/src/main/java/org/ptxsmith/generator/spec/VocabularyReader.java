package org.ptxsmith.generator.spec;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Carrier;
import org.ptxsmith.generator.model.IsaSpan;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Products;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Vocabulary;

/** Reads the versions, targets, types and state spaces. */
final class VocabularyReader {
    static final List<String> SECTIONS = List.of("versions", "targets", "carriers", "types", "spaces", "ordered");

    private static final Set<Integer> REGISTER_BITS = Set.of(8, 16, 32, 64, 128);
    private static final Pattern TARGET = Pattern.compile("sm_(\\d{2,3})([af]?)");
    private static final Pattern CPP_TYPE = Pattern.compile("\\w++(?: \\w++)*+");
    private static final Pattern CUDA_VERSION = Pattern.compile("\\d{1,2}\\.\\d{1,2}");

    private final Map<String, Map<String, Node.Entry>> sections;
    private final Map<String, Set<String>> builtIn;
    private final Errors errors;
    private boolean failed;

    /** The Java runtime was built with the names that each section has in the {@code builtIn} spec. */
    VocabularyReader(Map<String, Map<String, Node.Entry>> sections, Map<String, Set<String>> builtIn, Errors errors) {
        this.builtIn = builtIn;
        this.sections = sections;
        this.errors = errors;
    }

    /** A section, with each key in the spelling by which later layers replace it. */
    static Node.Mapping spelled(String name, Node.Mapping section) {
        return switch (name) {
            case "targets" -> section.spelled(key -> Syntax.target(key).text());
            case "types" -> Syntax.undottedKeys(section);
            default -> section;
        };
    }

    /** Throws all errors so far if an entry cannot be read, since each use of it would be another. */
    Vocabulary read() {
        NavigableMap<IsaVersion, String> toolkits = new TreeMap<>();
        Map<String, IsaVersion> releases = new LinkedHashMap<>();
        each("versions", entry -> {
            Node.Mapping fields = entry.value().mapping("cuda", "also");
            IsaVersion isa = version(entry.key());
            toolkits.put(isa, fields.read("cuda", VocabularyReader::cuda).orElse(""));
            fields.read("cuda", VocabularyReader::cuda).ifPresent(cuda -> releases.put(cuda, isa));
            fields.items("also").forEach(node -> releases.put(cuda(node), isa));
            return isa;
        });
        List<Target> targets =
                each("targets", this::target).values().stream().sorted().toList();
        Map<String, Carrier> carriers = each("carriers", this::carrier);
        Map<String, RegisterType> types = each("types", entry -> type(entry, carriers));
        Map<String, StateSpace> spaces = each("spaces", entry -> space(entry, carriers));
        Map<String, List<String>> ordered = each("ordered", entry -> Syntax.words(entry.value(), Syntax.MODIFIER));
        Map<String, Products.Chip> chips = each("targets", VocabularyReader::chip);
        if (failed) {
            errors.throwIfAny();
        }
        return new Vocabulary(toolkits, targets, carriers, types, spaces, ordered, new Products(releases, chips));
    }

    private static String cuda(Node node) {
        return node.text(CUDA_VERSION, "a CUDA version");
    }

    private static Products.Chip chip(Node.Entry target) {
        Node.Mapping fields = target.value().mapping();
        return new Products.Chip(
                fields.text("architecture"),
                fields.items("gpus").stream().map(Node::text).toList(),
                fields.find("dropped").map(VocabularyReader::cuda).orElse(""));
    }

    static IsaVersion version(Node node) {
        return IsaVersion.parse(node.text())
                .orElseThrow(() -> node.error("expected an ISA version such as 7.0, not \"" + node.text() + "\""));
    }

    private Map<String, Node.Entry> section(String name) {
        return sections.getOrDefault(name, Map.of());
    }

    private boolean isAdded(String section, Node.Entry entry) {
        return !builtIn.getOrDefault(section, Set.of()).contains(entry.name());
    }

    private <T> Map<String, T> each(String section, Function<Node.Entry, T> read) {
        Map<String, T> values = new LinkedHashMap<>();
        section(section)
                .forEach((name, entry) ->
                        errors.attempt(() -> read.apply(entry)).ifPresent(value -> values.put(name, value)));
        failed |= values.size() < section(section).size();
        return Collections.unmodifiableMap(values);
    }

    /** The name under the key, which must be an entry of the section. */
    private @Nullable String reference(Node.Mapping fields, String key, String section) {
        return fields.find(key)
                .map(node -> node.undotted().oneOf("name", section(section)).name())
                .orElse(null);
    }

    private static @Nullable String cppName(Node.Mapping fields, String key) {
        return fields.find(key).map(node -> node.text(CPP_TYPE, "a C++ name")).orElse(null);
    }

    private Target target(Node.Entry entry) {
        Matcher name = TARGET.matcher(entry.name());
        if (!name.matches()) {
            throw entry.key().error("expected a target such as sm_90a, not \"" + entry.name() + "\"");
        }
        Node.Mapping fields = entry.value().mapping("isa", "family", "renamed", "architecture", "gpus", "dropped");
        IsaVersion until = fields.find("renamed")
                .map(node -> version(Syntax.target(node)
                        .oneOf("target", section("targets"))
                        .value()
                        .mapping()
                        .get("isa")))
                .orElse(IsaVersion.NEVER);
        IsaVersion since = version(fields.get("isa"));
        if (!section("versions").containsKey(since.toString())) {
            throw NeedsReader.unknown(since, fields.get("isa"));
        }
        return new Target(
                Integer.parseInt(name.group(1)),
                name.group(2),
                new IsaSpan(since, until),
                fields.read("family", node -> node.text(Syntax.IDENTIFIER, "a name such as sm_10x"))
                        .orElse(null),
                Integer.parseInt(fields.find("renamed")
                        .map(Node::text)
                        .orElse(entry.name())
                        .replaceAll("\\D", "")));
    }

    private Carrier carrier(Node.Entry entry) {
        Node.Mapping fields = entry.value()
                .mapping(
                        "constraint",
                        "cpp",
                        "parts",
                        "scratch",
                        "before",
                        "after",
                        "wider",
                        "wider_result",
                        "implicit");
        boolean implicit = fields.flag("implicit");
        if (!fields.has("scratch") && (implicit || fields.has("before") || fields.has("after"))) {
            throw fields.error("missing key scratch");
        }
        Optional<Carrier.Scratch> scratch = fields.find("scratch")
                .map(type -> new Carrier.Scratch(
                        type.text(),
                        fields.get("before").text(),
                        fields.get("after").text(),
                        implicit));
        return new Carrier(
                entry.key().text(Pattern.compile("[a-z]"), "one letter"),
                fields.get("constraint").text(Pattern.compile("[hrlfd]"), "h, r, l, f or d"),
                fields.get("cpp").text(CPP_TYPE, "a C++ name"),
                fields.find("parts").map(Node::number).orElse(1),
                scratch.orElse(null),
                reference(fields, "wider", "carriers"),
                reference(fields, "wider_result", "carriers"));
    }

    private RegisterType type(Node.Entry entry, Map<String, Carrier> carriers) {
        Node.Mapping fields = entry.value().mapping("kind", "bits", "carrier", "cpp", "packed");
        int bits = fields.get("bits").number();
        boolean added = isAdded("types", entry);
        if (added && fields.has("carrier") && !REGISTER_BITS.contains(bits)) {
            throw fields.get("bits")
                    .error("a register has 8, 16, 32, 64 or 128 bits; a narrower element has no carrier");
        }
        return new RegisterType(
                entry.key().text(Syntax.IDENTIFIER, "the name of a type"),
                fields.get("kind").oneOf("kind", RegisterType.Kind.class),
                bits,
                fields.find("carrier")
                        .map(node -> node.oneOf("carrier", carriers))
                        .orElse(null),
                cppName(fields, "cpp"),
                Objects.requireNonNullElse(reference(fields, "packed", "types"), entry.name()),
                added ? "b" + bits : entry.name());
    }

    private StateSpace space(Node.Entry entry, Map<String, Carrier> carriers) {
        Node.Mapping fields = entry.value().mapping("words", "carrier", "convert", "cpp", "within");
        return new StateSpace(
                entry.key().text(Syntax.IDENTIFIER, "the name of a state space"),
                fields.find("words")
                        .map(node -> Syntax.words(node, Syntax.MODIFIER))
                        .orElse(List.of()),
                fields.get("carrier").oneOf("carrier", carriers),
                cppName(fields, "convert"),
                cppName(fields, "cpp"),
                reference(fields, "within", "spaces"),
                isAdded("spaces", entry));
    }
}
