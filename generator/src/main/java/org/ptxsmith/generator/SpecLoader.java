package org.ptxsmith.generator;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ptxsmith.generator.check.FormCheck;
import org.ptxsmith.generator.check.SizeCheck;
import org.ptxsmith.generator.emit.cpp.CarryChains;
import org.ptxsmith.generator.emit.cpp.CppCheck;
import org.ptxsmith.generator.emit.cudaptx.CudaPtxCheck;
import org.ptxsmith.generator.emit.java.JavaCheck;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Parallel;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.query.UsageException;
import org.ptxsmith.generator.spec.Errors;
import org.ptxsmith.generator.spec.Layer;
import org.ptxsmith.generator.spec.SpecFile;
import org.ptxsmith.generator.spec.SpecReader;

/**
 * Reads specs, and checks what users have written. The built-in spec cannot change after the build that checked it, which
 * reads {@code spec/} as a user's folder.
 */
public final class SpecLoader {
    private final Errors errors = new Errors();
    private final List<Layer> users = new ArrayList<>();
    private final Set<String> usersFiles = new HashSet<>();
    private final boolean changesVocabulary;

    /** Parses the folders that are laid over the built-in spec. */
    SpecLoader(List<Path> folders) {
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new UsageException(
                        "the spec folder " + folder + (Files.exists(folder) ? " is a file" : " does not exist"));
            }
            Layer layer = new Layer(SpecFile.under(folder, errors), errors);
            users.add(layer);
            usersFiles.addAll(layer.fileNames());
        }
        changesVocabulary = users.stream().anyMatch(Layer::hasVocabulary);
    }

    /** For a command that is to say which instructions a spec lacks: the C++ calls that stand on those may not fit. */
    public static Spec loadInstructions(List<Path> folders) {
        return new SpecLoader(folders).over(SpecFile.builtIn());
    }

    List<Layer> users() {
        return users;
    }

    Spec whole() {
        return whole(SpecFile.builtIn());
    }

    /** Without the built-in disagreements with the assembler, which are an eighth of the text and in no output. */
    Spec forOutputs() {
        return whole(SpecFile.builtIn().stream()
                .filter(file -> !file.path().equals("disagreements.yaml"))
                .toList());
    }

    private Spec whole(List<SpecFile> builtIn) {
        Spec spec = over(builtIn);
        if (!users.isEmpty()) {
            CudaPtxCheck.check(spec, usersFiles, this::isChanged, errors);
            CarryChains.check(spec, errors);
            errors.throwIfAny();
        }
        return spec;
    }

    /** The folders over these of the built-in files, with their instructions checked. */
    Spec over(List<SpecFile> builtIn) {
        List<Layer> layers = new ArrayList<>(List.of(new Layer(builtIn, errors)));
        layers.addAll(users);
        Spec spec = SpecReader.read(layers, errors);
        if (!users.isEmpty()) {
            check(spec);
        }
        errors.throwIfAny();
        return spec;
    }

    private boolean isChanged(Instruction instruction) {
        return changesVocabulary
                || instruction.forms().stream()
                        .anyMatch(form -> usersFiles.contains(form.location().file()));
    }

    /** The names of all instructions must differ, but only the calls of a changed one can be at fault. */
    private void check(Spec spec) {
        SizeCheck.check(spec, errors);
        Spec sound = spec.with(
                Parallel.map(spec.instructions(), one -> isChanged(one) ? checked(one, spec.vocabulary()) : one));
        CppCheck.names(sound, errors);
        JavaCheck.names(sound, errors);
    }

    /** Returns the instruction with just its sound forms. */
    private Instruction checked(Instruction instruction, Vocabulary vocabulary) {
        Instruction sound = instruction.withForms(instruction.forms().stream()
                .filter(form -> FormCheck.passes(form, errors))
                .toList());
        CppCheck.calls(sound, vocabulary, errors);
        JavaCheck.calls(sound, errors);
        return sound;
    }
}
