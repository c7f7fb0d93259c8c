package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Parallel;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;

/** The YAML of each instruction, as the layers so far have defined, replaced and extended it. */
final class InstructionFiles {
    private record Definition(Node.Mapping root, String group) {
        Optional<Instruction> read(Vocabulary vocabulary) {
            return root.errors()
                    .attempt(() -> new InstructionReader(root, vocabulary).read(group))
                    .flatMap(instruction -> instruction);
        }
    }

    private final NavigableMap<String, Definition> byName = new TreeMap<>();
    private final List<Node.Mapping> extensions = new ArrayList<>();
    private boolean changed;

    /** Outside a folder of its own, an instruction stays in the group of the one that it replaces. */
    void add(Node.Mapping root, String folder) {
        String name = root.get("instruction").text();
        Definition replaced = byName.get(name);
        String group = folder.isEmpty()
                ? replaced == null ? "Other" : replaced.group()
                : folder.substring(0, 1).toUpperCase(Locale.ROOT)
                        + folder.substring(1).replace('-', ' ');
        byName.put(name, new Definition(root, group));
        changed = true;
    }

    void extend(Node.Mapping extension) {
        extensions.add(extension);
        changed = true;
    }

    /**
     * Applies the layer's extensions, which may stand before what they extend.
     *
     * @return whether the layer changed any instruction
     */
    boolean endLayer() {
        extensions.forEach(extension -> extension
                .require("extend", name -> extended(name, extension))
                .ifPresent(definition -> byName.put(extension.text("extend"), definition)));
        extensions.clear();
        boolean any = changed;
        changed = false;
        return any;
    }

    private Definition extended(Node name, Node.Mapping extension) {
        Definition base = byName.get(name.text());
        if (base == null) {
            String hint = Words.hint(name.text(), byName.keySet());
            throw name.error("there is no instruction " + name.text() + " to extend"
                    + (hint.isEmpty() ? "; a new one starts with instruction:" : hint));
        }
        if (extension.get("forms").items().isEmpty()) {
            throw extension.get("forms").error("expected at least one form to add to " + name.text());
        }
        List<Node> forms = new ArrayList<>(base.root().items("forms"));
        for (Node form : extension.items("forms")) {
            // The instruction's mark was a promise about the forms that it had.
            forms.add(
                    form instanceof Node.Mapping fields && !fields.has("simulated")
                            ? fields.with("simulated", new Node.Scalar("false", form.location()))
                            : form);
        }
        return new Definition(
                base.root().with("forms", new Node.Sequence(forms, base.root().location())), base.group());
    }

    /** The instructions, in order of their names. */
    List<Instruction> read(Vocabulary vocabulary) {
        return Parallel.map(List.copyOf(byName.values()), definition -> definition.read(vocabulary)).stream()
                .flatMap(Optional::stream)
                .toList();
    }
}
