package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Vocabulary;

/** Reads layers of spec files. What a later layer defines replaces what an earlier one has under that name. */
public final class SpecReader {
    private record InstructionFile(Node.Mapping root, String group) {}

    private final Errors errors;
    private final Map<String, Map<String, Node.Entry>> sections = new HashMap<>();
    private final NavigableMap<String, InstructionFile> instructions = new TreeMap<>();
    private final List<Node.Mapping> registerFiles = new ArrayList<>();

    private final List<Node> disagreements = new ArrayList<>();
    private final List<CudaPtxReader.Section> cudaPtx = new ArrayList<>();
    private final CarryChainReader chains = new CarryChainReader();

    private SpecReader(Errors errors) {
        this.errors = errors;
    }

    /**
     * Reads what can be read. An instruction with an error is reported and left out.
     *
     * @throws SpecException if the errors are in what all instructions depend on
     */
    public static Spec read(List<List<SpecFile>> layers, Errors errors) {
        SpecReader reader = new SpecReader(errors);
        for (List<SpecFile> layer : layers) {
            Map<SpecFile, List<Node>> documents = new LinkedHashMap<>();
            layer.forEach(file -> documents.put(
                    file,
                    errors.attempt(() -> Yaml.parse(file.name(), file.text())).orElse(List.of())));
            if (isWhole(documents.values().stream().flatMap(List::stream).toList())) {
                reader = new SpecReader(errors);
            }
            reader.lay(documents);
        }
        return reader.build();
    }

    /** A layer that has all of the vocabulary is a spec of its own, such as a copy of the built-in one. */
    private static boolean isWhole(List<Node> documents) {
        return Stream.of("versions", "targets", "carriers", "types", "spaces")
                .allMatch(section -> documents.stream()
                        .anyMatch(document -> document instanceof Node.Mapping root && root.has(section)));
    }

    private void lay(Map<SpecFile, List<Node>> documents) {
        Map<String, Location> defined = new HashMap<>();
        int earlier = cudaPtx.size();
        List<Node.Entry> earlierChains = chains.entries();
        documents.forEach((file, roots) ->
                roots.forEach(root -> errors.attempt(() -> sort(file, root.mapping(), defined))));
        if (!defined.isEmpty()) {
            cudaPtx.subList(0, earlier).replaceAll(section -> new CudaPtxReader.Section(section.body(), true));
            chains.markOverlaid(earlierChains);
        }
    }

    private Node sort(SpecFile file, Node.Mapping root, Map<String, Location> defined) {
        if (root.has("instruction") || root.has("forms")) {
            Node name = InstructionReader.checkKeys(root).get("instruction");
            Location earlier = defined.putIfAbsent(name.text(), name.location());
            if (earlier != null) {
                throw name.error(name.text() + " is already defined at " + earlier);
            }
            instructions.put(name.text(), new InstructionFile(root, title(file.folder())));
        } else if (root.has("registers")) {
            registerFiles.add(root.mapping("registers", "read"));
        } else if (root.has("disagreements")) {
            disagreements.addAll(root.mapping("disagreements").items("disagreements"));
        } else if (root.has("chains")) {
            chains.add(root.mapping("chains").section("chains"));
        } else if (root.has("cuda_ptx")) {
            cudaPtx.add(new CudaPtxReader.Section(CudaPtxReader.checkKeys(root), false));
        } else {
            root.mapping("instruction", "registers", "versions", "targets", "carriers", "types", "spaces", "ordered");
            for (Node.Entry section : root.entries()) {
                sections.computeIfAbsent(section.name(), name -> new LinkedHashMap<>())
                        .putAll(section.value().mapping().byKey());
            }
        }
        return root;
    }

    private static String title(String folder) {
        return folder.isEmpty()
                ? "Other"
                : folder.substring(0, 1).toUpperCase(Locale.ROOT)
                        + folder.substring(1).replace('-', ' ');
    }

    private Spec build() {
        Optional<Vocabulary> read = errors.attempt(() -> new VocabularyReader(sections).read());
        if (read.isEmpty()) {
            errors.throwIfAny();
        }
        Vocabulary vocabulary = read.orElseThrow();
        List<Instruction> all = new ArrayList<>();
        for (InstructionFile file : instructions.values()) {
            errors.attempt(() -> new InstructionReader(file.root(), vocabulary, errors).read(file.group()))
                    .flatMap(instruction -> instruction)
                    .ifPresent(all::add);
        }
        Map<String, Instruction> registers = new LinkedHashMap<>();
        for (Node.Mapping file : registerFiles) {
            for (Node entry : file.items("registers")) {
                errors.attempt(() -> RegisterReader.read(entry, file.get("read"), vocabulary))
                        .orElse(List.of())
                        .forEach(register -> registers.put(register.name(), register));
            }
        }
        all.addAll(registers.values());
        List<Disagreement> explained = disagreements.stream()
                .flatMap(node -> errors.attempt(() -> new DisagreementReader(vocabulary).read(node)).stream())
                .toList();
        return new Spec(
                vocabulary,
                List.copyOf(all),
                explained,
                CudaPtxReader.read(cudaPtx, vocabulary, errors),
                chains.read(vocabulary, errors));
    }
}
