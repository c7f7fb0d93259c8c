package org.ptxsmith.generator;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Words;
import org.ptxsmith.generator.query.Spellings;
import org.ptxsmith.generator.spec.Layer;
import org.ptxsmith.generator.spec.SpecException;
import org.ptxsmith.generator.spec.SpecFile;

/**
 * Reads just those of the built-in files that a question needs. The file of an instruction is named after it.
 *
 * <p>A user's instructions are all read and checked, but not held against the built-in ones that stay unread.
 */
public final class SpecParts {
    /** The files that all instructions depend on. */
    private static final List<String> VOCABULARY = List.of("isa", "spaces", "types");

    private static final String REGISTERS = "special-registers";

    /** After so many parts, as when a file of spellings is piped in, reading all is quicker. */
    private static final int MOST_READS = 10;

    private final List<SpecFile> files = SpecFile.builtIn();
    private final List<Path> folders;
    private @Nullable Spec whole;
    private int reads;

    /** The folders are laid over the built-in spec. */
    public SpecParts(List<Path> folders) {
        this.folders = folders;
    }

    /** A spec that answers these spellings as the whole one does. */
    public Spec forSpellings(List<String> spellings) {
        if (whole != null) {
            return whole;
        }
        Set<String> opcodes = new HashSet<>();
        Set<String> starts = new HashSet<>();
        for (String spelling : spellings) {
            List<String> words = Spellings.words(fileName(spelling));
            opcodes.add(words.getFirst().startsWith("%") ? REGISTERS : words.getFirst());
            for (int length = 1; length <= words.size(); length++) {
                starts.add(String.join(".", words.subList(0, length)));
            }
        }
        Predicate<String> hasOpcode = name -> opcodes.contains(name.split("\\.", -1)[0]);
        Spec spec = read(hasOpcode);
        if (whole != null || spellings.stream().allMatch(spelling -> Spellings.namesInstruction(spec, spelling))) {
            return spec;
        }
        // A register by another name, or a slip, for which the hint needs all names that are near.
        return read(name -> hasOpcode.test(name)
                || name.equals(REGISTERS)
                || starts.stream()
                        .anyMatch(start -> Words.nearest(start, List.of(name)).isPresent()));
    }

    private Spec read(Predicate<String> wanted) {
        SpecLoader loader = new SpecLoader(folders);
        if (++reads <= MOST_READS && loader.users().stream().allMatch(Layer::hasOnlyInstructions)) {
            try {
                return loader.over(chosen(wanted, loader.users()));
            } catch (SpecException _) {
                // The hints of its messages need every name.
                loader = new SpecLoader(folders);
            }
        }
        whole = loader.whole();
        return whole;
    }

    private List<SpecFile> chosen(Predicate<String> wanted, List<Layer> users) {
        Set<String> needed = new HashSet<>(VOCABULARY);
        for (Layer layer : users) {
            for (String extended : layer.extended()) {
                needed.add(fileName(extended));
            }
        }
        List<SpecFile> chosen = new ArrayList<>();
        for (SpecFile file : files) {
            String name = file.path()
                    .substring(file.path().lastIndexOf('/') + 1, file.path().lastIndexOf('.'));
            if (needed.contains(name) || wanted.test(name)) {
                chosen.add(file);
            }
        }
        return chosen;
    }

    private static String fileName(String spelling) {
        return spelling.replace("::", "_");
    }
}
