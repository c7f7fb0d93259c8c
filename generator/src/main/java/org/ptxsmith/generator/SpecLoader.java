package org.ptxsmith.generator;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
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
import org.ptxsmith.generator.spec.SpecFile;
import org.ptxsmith.generator.spec.SpecReader;

/**
 * Reads specs, and checks what users have written. The built-in spec cannot change after the build that checked it, which
 * reads {@code spec/} as a user's folder.
 */
public final class SpecLoader {
    private SpecLoader() {}

    /** A spec, and the test for the instructions that a user's files may have broken. */
    private record Loaded(Spec spec, Set<String> usersFiles, Predicate<Instruction> changed) {}

    static Spec load(List<Path> folders) {
        Loaded loaded = read(folders);
        if (!folders.isEmpty()) {
            Errors errors = new Errors();
            CudaPtxCheck.check(loaded.spec(), loaded.usersFiles(), loaded.changed(), errors);
            CarryChains.check(loaded.spec(), errors);
            errors.throwIfAny();
        }
        return loaded.spec();
    }

    /** For a command that is to say which instructions a spec lacks: the C++ calls that stand on those may not fit. */
    public static Spec loadInstructions(List<Path> folders) {
        return read(folders).spec();
    }

    private static Loaded read(List<Path> folders) {
        Errors errors = new Errors();
        List<SpecFile> builtIn = SpecFile.builtIn();
        List<List<SpecFile>> layers = new ArrayList<>(List.of(builtIn));
        Set<String> usersFiles = new HashSet<>();
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new UsageException(
                        "the spec folder " + folder + (Files.exists(folder) ? " is a file" : " does not exist"));
            }
            List<SpecFile> files = SpecFile.under(folder, errors);
            files.forEach(file -> usersFiles.add(file.name()));
            layers.add(files);
        }
        Spec spec = SpecReader.read(layers, errors);
        boolean sameVocabulary = folders.isEmpty() || spec.vocabulary().equals(new BuiltInParts(builtIn).vocabulary());
        Predicate<Instruction> changed = instruction -> !sameVocabulary || hasFormIn(usersFiles, instruction);
        if (!folders.isEmpty()) {
            check(spec, changed, errors);
        }
        errors.throwIfAny();
        return new Loaded(spec, usersFiles, changed);
    }

    private static boolean hasFormIn(Set<String> files, Instruction instruction) {
        return instruction.forms().stream()
                .anyMatch(form -> files.contains(form.location().file()));
    }

    /** The names of all instructions must differ, but only the calls of a changed one can be at fault. */
    private static void check(Spec spec, Predicate<Instruction> changed, Errors errors) {
        SizeCheck.check(spec, errors);
        Spec sound = spec.with(Parallel.map(
                spec.instructions(), one -> changed.test(one) ? checked(one, spec.vocabulary(), errors) : one));
        CppCheck.names(sound, errors);
        JavaCheck.names(sound, errors);
    }

    /** Returns the instruction with just its sound forms. */
    private static Instruction checked(Instruction instruction, Vocabulary vocabulary, Errors errors) {
        Instruction sound = instruction.withForms(instruction.forms().stream()
                .filter(form -> FormCheck.passes(form, errors))
                .toList());
        CppCheck.calls(sound, vocabulary, errors);
        JavaCheck.calls(sound, errors);
        return sound;
    }
}
