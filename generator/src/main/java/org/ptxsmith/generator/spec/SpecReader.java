package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Vocabulary;

/** Reads layers of spec files. What a later layer defines replaces what an earlier one has under that name. */
public final class SpecReader {
    /** A file of special registers, with the names that its layer has defined. */
    private record RegisterFile(Node.Mapping root, Map<String, Location> defined) {}

    private final Errors errors;
    private final Map<String, Map<String, Node.Entry>> sections = new HashMap<>();
    private final InstructionFiles instructions = new InstructionFiles();
    private final List<RegisterFile> registerFiles = new ArrayList<>();

    private final List<List<Node>> disagreements = new ArrayList<>();
    private final List<CudaPtxReader.Section> cudaPtx = new ArrayList<>();
    private final CarryChainReader chains = new CarryChainReader();
    private final Map<String, Node.Mapping> libraries = new TreeMap<>();

    private SpecReader(Errors errors) {
        this.errors = errors;
    }

    /**
     * Reads what can be read. A form with an error is reported and left out.
     *
     * @throws SpecException if the errors are in what all instructions depend on
     */
    public static Spec read(List<Layer> layers, Errors errors) {
        SpecReader reader = new SpecReader(errors);
        Map<String, Set<String>> builtIn = new HashMap<>();
        for (Layer layer : layers) {
            if (layer.isWhole()) {
                reader = new SpecReader(errors);
            }
            reader.lay(layer.documents());
            if (builtIn.isEmpty()) {
                reader.sections.forEach((name, entries) -> builtIn.put(name, Set.copyOf(entries.keySet())));
            }
        }
        return reader.build(builtIn);
    }

    private void lay(List<Layer.Document> documents) {
        Map<String, Location> defined = new HashMap<>();
        disagreements.add(new ArrayList<>());
        int earlier = cudaPtx.size();
        List<Location> earlierChains = chains.locations();
        for (Layer.Document document : documents) {
            errors.attempt(() -> sort(document.file(), document.root().mapping(), defined));
        }
        if (instructions.endLayer()) {
            cudaPtx.subList(0, earlier).replaceAll(section -> new CudaPtxReader.Section(section.body(), true));
            chains.markOverlaid(earlierChains);
        }
    }

    private Node sort(SpecFile file, Node.Mapping root, Map<String, Location> defined) {
        if (root.has("extend")) {
            instructions.extend(root.mapping("extend", "forms"));
        } else if (root.has("instruction") || root.has("forms")) {
            Node.Mapping checked = InstructionReader.checkKeys(root);
            Node name = checked.get("instruction");
            define("instruction", name.text(), name.location(), defined);
            instructions.add(checked, file.folder());
        } else if (root.has("registers")) {
            registerFiles.add(new RegisterFile(root.mapping("registers", "read"), defined));
        } else if (root.has("disagreements")) {
            disagreements
                    .get(disagreements.size() - 1)
                    .addAll(root.mapping("disagreements").items("disagreements"));
        } else if (root.has("chains")) {
            chains.add(defineAll("chains", root.mapping("chains").section("chains"), defined));
        } else if (root.has("cuda_ptx")) {
            cudaPtx.add(new CudaPtxReader.Section(CudaPtxReader.checkKeys(root), false));
        } else if (root.has("library")) {
            Node name = root.get("library");
            define("library", name.text(), name.location(), defined);
            libraries.put(name.text(), root);
        } else {
            Node.Mapping known = root.mapping(
                    "instruction",
                    "extend",
                    "registers",
                    "disagreements",
                    "chains",
                    "cuda_ptx",
                    "library",
                    "versions",
                    "targets",
                    "carriers",
                    "types",
                    "spaces",
                    "ordered");
            for (String name : VocabularyReader.SECTIONS) {
                known.read(name, _ -> VocabularyReader.spelled(name, known.section(name)))
                        .ifPresent(section -> sections.computeIfAbsent(name, _ -> new LinkedHashMap<>())
                                .putAll(defineAll(name, section, defined).byKey()));
            }
        }
        return root;
    }

    /** Within one layer, which of two definitions wins would hang on the names of their files. */
    private void define(String kind, String name, Location location, Map<String, Location> defined) {
        Location earlier = defined.putIfAbsent(kind + " " + name, location);
        if (earlier != null) {
            errors.add(location, name + " is already defined at " + earlier);
        }
    }

    private Node.Mapping defineAll(String kind, Node.Mapping section, Map<String, Location> defined) {
        section.entries()
                .forEach(entry -> define(kind, entry.name(), entry.key().location(), defined));
        return section;
    }

    private Spec build(Map<String, Set<String>> builtIn) {
        Vocabulary vocabulary = new VocabularyReader(sections, builtIn, errors).read();
        List<Instruction> all = new ArrayList<>(instructions.read(vocabulary));
        all.addAll(registers(vocabulary).values());
        return new Spec(
                vocabulary,
                List.copyOf(all),
                disagreements(vocabulary),
                CudaPtxReader.read(cudaPtx, vocabulary, errors),
                chains.read(vocabulary, errors),
                libraries.values().stream()
                        .flatMap(root -> errors.attempt(() -> HostLibraryReader.read(root)).stream())
                        .toList());
    }

    /** A disagreement has no name, so it replaces the one that has its example. */
    private List<Disagreement> disagreements(Vocabulary vocabulary) {
        List<Disagreement> all = new ArrayList<>();
        for (List<Node> layer : disagreements) {
            List<Disagreement> read = layer.stream()
                    .flatMap(node -> errors.attempt(() -> new DisagreementReader(vocabulary).read(node)).stream())
                    .toList();
            all.removeIf(
                    earlier -> read.stream().anyMatch(later -> later.example().equals(earlier.example())));
            all.addAll(read);
        }
        return List.copyOf(all);
    }

    private Map<String, Instruction> registers(Vocabulary vocabulary) {
        Map<String, Instruction> registers = new LinkedHashMap<>();
        for (RegisterFile file : registerFiles) {
            for (Node entry : file.root().items("registers")) {
                for (Instruction register : errors.attempt(
                                () -> RegisterReader.read(entry, file.root().get("read"), vocabulary))
                        .orElse(List.of())) {
                    define("register", register.name(), register.location(), file.defined());
                    registers.put(register.name(), register);
                }
            }
        }
        return registers;
    }
}
