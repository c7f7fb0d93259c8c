package org.ptxsmith.generator.spec;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.CarryChain;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Vocabulary;

/** Collects the carry chains of all layers, and reads them. A later one replaces an earlier one of its name. */
final class CarryChainReader {
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9_]*_chain");
    private static final Pattern SPELLING = Pattern.compile("\\w++(?:\\.[\\w:]++)*+");

    private final Map<String, Node.Entry> byName = new LinkedHashMap<>();
    private final Set<Location> overlaid = new HashSet<>();

    void add(Node.Mapping chains) {
        byName.putAll(chains.byKey());
    }

    List<Location> locations() {
        return byName.values().stream().map(named -> named.key().location()).toList();
    }

    /** Notes that a later layer than that of these chains defines instructions. */
    void markOverlaid(List<Location> earlier) {
        overlaid.addAll(earlier);
    }

    List<CarryChain> read(Vocabulary vocabulary, Errors errors) {
        return byName.values().stream()
                .flatMap(named -> errors.attempt(() -> read(named, vocabulary)).stream())
                .toList();
    }

    private CarryChain read(Node.Entry named, Vocabulary vocabulary) {
        Node.Mapping entry = named.value().mapping("summary", "first", "steps", "types");
        List<String> steps = entry.get("steps").items().stream()
                .map(CarryChainReader::spelling)
                .toList();
        if (steps.isEmpty() || steps.size() > 2) {
            throw entry.get("steps").error("expected one instruction, or one for the even and one for the odd words");
        }
        List<RegisterType> types = entry.get("types").items().stream()
                .map(type -> word(type, vocabulary))
                .distinct()
                .toList();
        if (types.isEmpty()) {
            throw entry.get("types").error("expected at least one type");
        }
        return new CarryChain(
                named.key().text(NAME, "a name in lower case that ends in _chain"),
                entry.get("summary").sentence(),
                spelling(entry.get("first")),
                steps,
                types,
                overlaid.contains(named.key().location()),
                named.key().location());
    }

    private static String spelling(Node node) {
        return node.text(SPELLING, "an instruction with its modifiers, and without its type");
    }

    private static RegisterType word(Node node, Vocabulary vocabulary) {
        RegisterType type = node.undotted().oneOf("type", vocabulary.types());
        if (type.kind() != RegisterType.Kind.UNSIGNED
                || type.carrier() == null
                || type.carrier().scratch() != null) {
            throw node.error("the words of a chain are unsigned integers that fill a register, not ." + type.name());
        }
        return type;
    }
}
