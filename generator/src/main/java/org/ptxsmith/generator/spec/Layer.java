package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ptxsmith.generator.model.Parallel;

/** The parsed files of one spec folder. */
public final class Layer {
    record Document(SpecFile file, Node root) {
        boolean has(String key) {
            return root instanceof Node.Mapping mapping && mapping.has(key);
        }
    }

    private final List<Document> documents = new ArrayList<>();

    /** A file that is no YAML is reported and left out. */
    public Layer(List<SpecFile> files, Errors errors) {
        for (List<Document> ofFile : Parallel.map(files, file -> parse(file, errors))) {
            documents.addAll(ofFile);
        }
    }

    private static List<Document> parse(SpecFile file, Errors errors) {
        List<Document> parsed = new ArrayList<>();
        for (Node root : errors.attempt(() -> Yaml.parse(file, errors)).orElse(List.of())) {
            parsed.add(new Document(file, root));
        }
        return parsed;
    }

    List<Document> documents() {
        return documents;
    }

    /** The files, as locations name them. */
    public Set<String> fileNames() {
        Set<String> names = new HashSet<>();
        for (Document document : documents) {
            names.add(document.file().name());
        }
        return names;
    }

    /** A layer that has all of the vocabulary is a spec of its own, such as a copy of the built-in one. */
    boolean isWhole() {
        return has("versions") && has("targets") && has("carriers") && has("types") && has("spaces");
    }

    /** Whether it has any of what all instructions depend on. */
    public boolean hasVocabulary() {
        return VocabularyReader.SECTIONS.stream().anyMatch(this::has);
    }

    private boolean has(String key) {
        return documents.stream().anyMatch(document -> document.has(key));
    }

    /** Whether it does nothing but add, replace and extend instructions. */
    public boolean hasOnlyInstructions() {
        return documents.stream().allMatch(document -> document.has("instruction") || document.has("extend"));
    }

    /** The names of the instructions that it adds forms to. */
    public Set<String> extended() {
        Set<String> names = new HashSet<>();
        for (Document document : documents) {
            if (document.has("extend") && document.root().mapping().get("extend") instanceof Node.Scalar name) {
                names.add(name.value());
            }
        }
        return names;
    }
}
