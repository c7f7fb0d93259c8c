package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.HostLibrary;
import org.ptxsmith.generator.model.HostLibrary.Enumeration;
import org.ptxsmith.generator.model.HostLibrary.Field;
import org.ptxsmith.generator.model.HostLibrary.Scalar;
import org.ptxsmith.generator.model.HostLibrary.Variable;
import org.ptxsmith.generator.model.Words;

/** Reads the functions, structs and enums of one host library. */
final class HostLibraryReader {
    private static final Pattern NAME = Pattern.compile("[A-Za-z]\\w*");
    private static final Pattern DECLARATION = Pattern.compile("\\w[\\w *]* [A-Za-z]\\w*(\\.\\w+)*");
    private static final Map<String, Scalar> BUILT_IN = Map.of(
            "char", Scalar.BYTE,
            "unsigned char", Scalar.BYTE,
            "int", Scalar.INT,
            "unsigned", Scalar.INT,
            "unsigned long long", Scalar.LONG,
            "uint64_t", Scalar.LONG,
            "size_t", Scalar.LONG,
            "float", Scalar.FLOAT);

    private final Node.Mapping root;
    private final Map<String, Scalar> scalars = new HashMap<>(BUILT_IN);

    private HostLibraryReader(Node.Mapping root) {
        this.root = root;
    }

    static HostLibrary read(Node.Mapping root) {
        return new HostLibraryReader(root.mapping(
                        "library",
                        "summary",
                        "header",
                        "property",
                        "files",
                        "status",
                        "typedefs",
                        "handles",
                        "functions",
                        "structs",
                        "enums"))
                .read();
    }

    private HostLibrary read() {
        Map<String, Scalar> aliases = new LinkedHashMap<>();
        for (Node.Entry typedef : root.section("typedefs").entries()) {
            aliases.put(name(typedef.key()), typedef.value().oneOf("C type", BUILT_IN));
        }
        root.items("handles").forEach(handle -> aliases.put(name(handle), Scalar.LONG));
        scalars.putAll(aliases);
        Map<String, Enumeration> enums = new LinkedHashMap<>();
        for (Node.Entry entry : root.section("enums").entries()) {
            enums.put(name(entry.key()), enumeration(entry));
            scalars.put(entry.name(), Scalar.INT);
        }
        Node.Mapping files = root.get("files").mapping("linux", "windows");
        return new HostLibrary(
                name(root.get("library")),
                root.get("summary").sentence(),
                root.get("header").text(),
                root.get("property").text(),
                files.items("linux").stream().map(Node::text).toList(),
                files.items("windows").stream().map(Node::text).toList(),
                root.get("status").oneOf("enum", enums),
                aliases,
                root.section("functions").entries().stream().map(this::function).toList(),
                root.section("structs").entries().stream().map(this::struct).toList(),
                List.copyOf(enums.values()));
    }

    private static String name(Node node) {
        return node.text(NAME, "a C identifier");
    }

    private static Enumeration enumeration(Node.Entry entry) {
        Map<String, Integer> constants = new LinkedHashMap<>();
        for (Node.Entry constant : entry.value().mapping().entries()) {
            if (constants.containsValue(constant.value().number())) {
                throw constant.value().error("another constant of " + entry.name() + " has this value");
            }
            constants.put(name(constant.key()), constant.value().number());
        }
        return new Enumeration(entry.name(), constants);
    }

    private HostLibrary.Function function(Node.Entry entry) {
        Node.Mapping body = entry.value().mapping("symbol", "takes", "trivial");
        List<String> symbols =
                body.items("symbol").stream().map(HostLibraryReader::name).toList();
        List<Variable> parameters = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Node node : body.items("takes")) {
            Variable parameter = variable(node);
            if (parameter.name().contains(".") || !names.add(parameter.name())) {
                throw node.error("a parameter needs a plain name of its own, not " + parameter.name());
            }
            parameters.add(parameter);
        }
        return new HostLibrary.Function(
                name(entry.key()),
                symbols.isEmpty() ? List.of(entry.name()) : symbols,
                parameters,
                body.flag("trivial"));
    }

    private HostLibrary.Struct struct(Node.Entry entry) {
        Node.Mapping body = entry.value().mapping("size", "alignment", "fields");
        int size = body.get("size").number();
        int alignment = body.get("alignment").number();
        if (Integer.bitCount(alignment) != 1 || size % alignment != 0) {
            throw body.get("alignment").error("expected a power of two that divides the size");
        }
        List<Field> fields = new ArrayList<>();
        int end = 0;
        for (Node.Entry member : body.section("fields").entries()) {
            Field field = new Field(member.key().number(), variable(member.value()));
            int bytes = field.variable().scalar().bytes();
            if (field.offset() < end
                    || field.offset() % bytes != 0
                    || field.offset() + bytes > size
                    || bytes > alignment) {
                throw member.key()
                        .error("a field must be aligned, follow the one before it, and lie within the struct");
            }
            end = field.offset() + bytes;
            fields.add(field);
        }
        return new HostLibrary.Struct(name(entry.key()), size, alignment, fields);
    }

    private Variable variable(Node node) {
        String text = node.text(DECLARATION, "a C type and a name, such as \"const char* name\"");
        String type = text.substring(0, text.lastIndexOf(' '));
        String base = type.replace("const", "").replace("*", "").strip();
        Scalar scalar = scalars.get(base);
        boolean isPointer = type.endsWith("*")
                && (scalar != null
                        || base.equals("void")
                        || root.section("structs").has(base));
        if (scalar == null && !isPointer) {
            throw node.error("unknown C type " + base
                    + Words.hint(base, scalars.keySet().stream().sorted().toList()));
        }
        return new Variable(
                type, text.substring(type.length() + 1), scalar == null || isPointer ? Scalar.POINTER : scalar);
    }
}
