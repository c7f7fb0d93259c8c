package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.CudaPtx;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;

/** Reads the {@code cuda_ptx} sections. Whether their calls fit the instructions is checked once those are sound. */
final class CudaPtxReader {
    /** The section of one file. It is inherited if a later layer has instructions of its own. */
    record Section(Node.Mapping body, boolean inherited) {}

    private static final Pattern PROTOTYPE = Pattern.compile("(\\w+) ([a-z][\\w{}?]*) ?\\((.*)\\)");
    private static final Pattern NAME_PART = Pattern.compile("\\{(\\w+)(\\??)}|\\w+");
    private static final Pattern TYPED =
            Pattern.compile("(const )?(\\w+)([*&]?) ([a-z]\\w*)(?:\\[([1-9]\\d{0,3}|[A-Z]\\w*)])?");
    private static final Pattern NAME = Pattern.compile("\\w+");
    private static final Pattern WORDS = Pattern.compile(Syntax.WORD + "(?:\\." + Syntax.WORD + ")*+");
    private static final Pattern SPELLING = Pattern.compile(Syntax.WORD + "(?:\\.\\$?" + Syntax.WORD + ")*+");

    private final Vocabulary vocabulary;
    private final Map<String, CudaPtx.Tag> tags;
    private final Node.Mapping entry;
    private final Node prototype;
    private final Node.Mapping shared;
    private final Set<String> usedSlots = new HashSet<>();

    private CudaPtxReader(Vocabulary vocabulary, Map<String, CudaPtx.Tag> tags, Node entry, Section section) {
        this.vocabulary = vocabulary;
        this.tags = tags;
        this.entry = entry.mapping("call", "ptx", "slots");
        this.prototype = this.entry.get("call");
        this.shared = section.body().section("slots");
    }

    static Node.Mapping checkKeys(Node.Mapping root) {
        return root.mapping("cuda_ptx").get("cuda_ptx").mapping("tags", "slots", "calls", "registers");
    }

    static CudaPtx read(List<Section> sections, Vocabulary vocabulary, Errors errors) {
        Map<String, CudaPtx.Tag> tags = new LinkedHashMap<>();
        for (Section section : sections) {
            errors.attempt(() -> section.body().section("tags").entries().stream()
                            .map(CudaPtxReader::tag)
                            .toList())
                    .ifPresent(read -> read.forEach(tag -> tags.put(tag.kind(), tag)));
        }
        List<CudaPtx.Call> calls = new ArrayList<>();
        List<CudaPtx.Register> registers = new ArrayList<>();
        for (Section section : sections) {
            for (Node entry : section.body().items("calls")) {
                errors.attempt(() -> new CudaPtxReader(vocabulary, tags, entry, section).call(section.inherited()))
                        .ifPresent(calls::add);
            }
            for (Node name : section.body().items("registers")) {
                errors.attempt(() -> new CudaPtx.Register(name.text(), name.location()))
                        .ifPresent(registers::add);
            }
        }
        return new CudaPtx(List.copyOf(tags.values()), List.copyOf(calls), List.copyOf(registers));
    }

    private static CudaPtx.Tag tag(Node.Entry entry) {
        Map<String, String> words = named(entry.value(), Syntax.MODIFIER);
        for (String name : words.keySet()) {
            if (!Syntax.IDENTIFIER.matcher(name).matches()) {
                throw entry.value().error(name + " cannot name a tag; write {name: word}");
            }
        }
        return new CudaPtx.Tag(entry.key().text(Syntax.IDENTIFIER, "a name"), words);
    }

    /** Words by their names: a mapping, or a list of words that give their own. */
    private static Map<String, String> named(Node node, Pattern pattern) {
        Map<String, String> words = new LinkedHashMap<>();
        if (node instanceof Node.Mapping mapping) {
            mapping.entries()
                    .forEach(one -> words.put(
                            one.key().text(NAME, "a name"),
                            one.value().undotted().text(pattern, "a word of PTX")));
        } else {
            Syntax.words(node, pattern).forEach(word -> words.put(word.replaceAll(":+|\\.", "_"), word));
        }
        if (words.isEmpty()) {
            throw node.error("expected at least one word");
        }
        return words;
    }

    private CudaPtx.Call call(boolean inherited) {
        Matcher parts = PROTOTYPE.matcher(prototype.text());
        if (!parts.matches()) {
            throw prototype.error("expected a prototype, such as \"u32 name(sem, u32* addr)\"");
        }
        List<CudaPtx.Name> names = names(parts.group(2));
        String result = type(parts.group(1), true);
        List<CudaPtx.Parameter> parameters = parts.group(3).isBlank()
                ? List.of()
                : Stream.of(parts.group(3).split(",", -1))
                        .map(text -> parameter(text.strip()))
                        .toList();
        Set<String> seen = new HashSet<>();
        for (CudaPtx.Parameter parameter : parameters) {
            if (!(parameter instanceof CudaPtx.FixedTag) && !seen.add(parameter.name())) {
                throw prototype.error("two parameters are called " + parameter.name());
            }
        }
        List<String> spelling = List.of(
                entry.get("ptx").text(SPELLING, "a mnemonic without operands").split("\\.", -1));
        Map<String, List<String>> variables = variables(spelling, parameters);
        for (Node.Entry slot : entry.section("slots").entries()) {
            if (!usedSlots.contains(slot.name())) {
                throw slot.key().error("neither the name nor the mnemonic uses the slot " + slot.name());
            }
        }
        return new CudaPtx.Call(names, result, parameters, spelling, variables, inherited, entry.location());
    }

    private Optional<Node> slot(String name) {
        usedSlots.add(name);
        return entry.section("slots").find(name).or(() -> shared.find(name));
    }

    /** Writes out each {@code {slot}} and {@code {slot?}} of a name. */
    private List<CudaPtx.Name> names(String pattern) {
        if (!NAME_PART.matcher(pattern).replaceAll("").isEmpty()) {
            throw prototype.error("a slot in a name is written {slot} or {slot?}");
        }
        List<CudaPtx.Name> names = List.of(new CudaPtx.Name("", List.of()));
        for (Matcher part = NAME_PART.matcher(pattern); part.find(); ) {
            List<CudaPtx.Name> endings = new ArrayList<>();
            String slot = part.group(1);
            if (slot == null || !part.group(2).isEmpty()) {
                endings.add(new CudaPtx.Name(slot == null ? part.group() : "", List.of()));
            }
            if (slot != null) {
                slot(slot)
                        .map(node -> named(node, WORDS))
                        .orElse(Map.of(slot, slot))
                        .forEach((name, words) ->
                                endings.add(new CudaPtx.Name("_" + name, List.of(words.split("\\.", -1)))));
            }
            if ((long) names.size() * endings.size() > Limits.CALL_NAMES) {
                throw prototype.error("a prototype stands for at most " + Limits.show(Limits.CALL_NAMES) + " names");
            }
            names = names.stream()
                    .flatMap(start -> endings.stream()
                            .map(end -> new CudaPtx.Name(
                                    start.function() + end.function(),
                                    Stream.concat(start.words().stream(), end.words().stream())
                                            .toList())))
                    .toList();
        }
        return names;
    }

    private CudaPtx.Parameter parameter(String text) {
        List<String> constants = tags.values().stream()
                .flatMap(tag -> tag.words().keySet().stream().map(tag::constant))
                .toList();
        if (constants.contains(text)) {
            return new CudaPtx.FixedTag(text);
        }
        Matcher parts = TYPED.matcher(tags.containsKey(text) ? text + " " + text : text);
        if (!parts.matches()) {
            throw prototype.error(
                    "\"" + text + "\" is neither a tag nor a type with a name" + Words.hint(text, constants));
        }
        boolean isConst = parts.group(1) != null;
        String type = parts.group(2);
        String mark = parts.group(3);
        String name = parts.group(4);
        String length = parts.group(5);
        if (length != null && mark.isEmpty()) {
            return new CudaPtx.Array(name, type(type, false), isConst, length);
        }
        if (length == null && mark.equals("*")) {
            return new CudaPtx.Pointer(name, type(type, true), isConst);
        }
        if (length != null || isConst) {
            throw prototype.error("\"" + text + "\": only a pointer or an array is const, and an array holds values");
        }
        if (mark.equals("&")) {
            return new CudaPtx.Reference(name, type(type, false));
        }
        CudaPtx.Tag tag = tags.get(type);
        if (tag != null) {
            return new CudaPtx.OpenTag(name, tag, slot(name).isPresent());
        }
        return type.equals("n32") ? new CudaPtx.Constant(name) : new CudaPtx.Value(name, type(type, false));
    }

    private String type(String word, boolean mayBeVoid) {
        boolean known =
                vocabulary.types().containsKey(word) && vocabulary.type(word).cpp() != null;
        if (!known && !CudaPtx.isGeneric(word) && !(mayBeVoid && word.equals(CudaPtx.VOID))) {
            throw prototype.error(word + " is not a type that C++ has here");
        }
        return word;
    }

    /** What each {@code $x} of the mnemonic may be. Tags and lengths say nothing unless the mnemonic has them. */
    private Map<String, List<String>> variables(List<String> spelling, List<CudaPtx.Parameter> parameters) {
        Node line = entry.get("ptx");
        Map<String, List<String>> variables = new LinkedHashMap<>();
        for (CudaPtx.Parameter parameter : parameters) {
            if (parameter instanceof CudaPtx.OpenTag open) {
                variables.put(open.name(), tagWords(open));
            }
            if (parameter instanceof CudaPtx.Typed typed
                    && CudaPtx.isGeneric(typed.type())
                    && spelling.contains("$" + typed.type())) {
                List<String> types = listed(typed.type());
                types.forEach(word -> type(word, false));
                variables.put(typed.type(), types);
            }
            if (parameter instanceof CudaPtx.Array array && CudaPtx.isGeneric(array.length())) {
                variables.put(array.length(), listed(array.length()));
            }
        }
        for (String variable : variables.keySet()) {
            if (!spelling.contains("$" + variable)) {
                throw line.error("the mnemonic lacks $" + variable);
            }
        }
        for (String word : spelling) {
            if (word.startsWith("$") && !variables.containsKey(word.substring(1))) {
                throw line.error(word + " is not a tag, a type or a length of the parameters");
            }
        }
        return variables;
    }

    private List<String> listed(String variable) {
        Node list = slot(variable).orElseThrow(() -> entry.error("slots must list the words for " + variable));
        return List.copyOf(named(list, Syntax.MODIFIER).values());
    }

    private List<String> tagWords(CudaPtx.OpenTag open) {
        List<String> all = List.copyOf(open.tag().words().values());
        List<String> words = open.limited() ? listed(open.name()) : all;
        for (String word : words) {
            if (!all.contains(word)) {
                throw slot(open.name())
                        .orElseThrow()
                        .error("no " + open.tag().kind() + " tag stands for ." + word + Words.hint(word, all));
            }
        }
        return words;
    }
}
