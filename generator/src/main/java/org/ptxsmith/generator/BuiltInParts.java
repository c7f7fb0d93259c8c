package org.ptxsmith.generator;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;
import org.ptxsmith.generator.query.Spellings;
import org.ptxsmith.generator.spec.Errors;
import org.ptxsmith.generator.spec.SpecFile;
import org.ptxsmith.generator.spec.SpecReader;

/** Reads just those of the built-in files that a question needs. The file of an instruction is named after it. */
public final class BuiltInParts {
    /** The files that all instructions depend on. */
    private static final List<String> VOCABULARY = List.of("isa", "spaces", "types");

    private static final String REGISTERS = "special-registers";

    private final List<SpecFile> files;

    public BuiltInParts() {
        this(SpecFile.builtIn());
    }

    BuiltInParts(List<SpecFile> files) {
        this.files = files;
    }

    Vocabulary vocabulary() {
        return read(name -> false).vocabulary();
    }

    /** A spec that answers these spellings as the whole one does. */
    public Spec forSpellings(List<String> spellings) {
        Set<String> opcodes = new HashSet<>();
        Set<String> starts = new HashSet<>();
        for (String spelling : spellings) {
            List<String> words = Spellings.words(spelling.replace("::", "_"));
            opcodes.add(words.get(0).startsWith("%") ? REGISTERS : words.get(0));
            for (int length = 1; length <= words.size(); length++) {
                starts.add(String.join(".", words.subList(0, length)));
            }
        }
        Predicate<String> hasOpcode = name -> opcodes.contains(name.split("\\.", -1)[0]);
        Spec spec = read(hasOpcode);
        if (spellings.stream().allMatch(spelling -> Spellings.namesInstruction(spec, spelling))) {
            return spec;
        }
        // A register by another name, or a slip, for which the hint needs all names that are near.
        return read(name -> hasOpcode.test(name)
                || name.equals(REGISTERS)
                || starts.stream()
                        .anyMatch(start -> Words.nearest(start, List.of(name)).isPresent()));
    }

    private Spec read(Predicate<String> wanted) {
        List<SpecFile> chosen = new ArrayList<>();
        for (SpecFile file : files) {
            String name = file.path()
                    .substring(file.path().lastIndexOf('/') + 1, file.path().lastIndexOf('.'));
            if (VOCABULARY.contains(name) || wanted.test(name)) {
                chosen.add(file);
            }
        }
        return SpecReader.read(List.of(chosen), new Errors());
    }
}
