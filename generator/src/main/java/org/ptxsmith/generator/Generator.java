package org.ptxsmith.generator;

import java.util.Map;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ptxsmith.generator.check.FormCheck;
import org.ptxsmith.generator.check.SizeCheck;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.emit.OutputFolder;
import org.ptxsmith.generator.emit.TemplateModel;
import org.ptxsmith.generator.emit.Templates;
import org.ptxsmith.generator.emit.UserTemplates;
import org.ptxsmith.generator.emit.cpp.CarryChains;
import org.ptxsmith.generator.emit.cpp.CppCheck;
import org.ptxsmith.generator.emit.cpp.CppEmitter;
import org.ptxsmith.generator.emit.cudaptx.CudaPtxCheck;
import org.ptxsmith.generator.emit.cudaptx.CudaPtxEmitter;
import org.ptxsmith.generator.emit.java.HostEmitter;
import org.ptxsmith.generator.emit.java.JavaCheck;
import org.ptxsmith.generator.emit.java.JavaEmitter;
import org.ptxsmith.generator.emit.java.RuntimeEmitter;
import org.ptxsmith.generator.emit.site.SiteEmitter;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Selection;
import org.ptxsmith.generator.query.UsageException;
import org.ptxsmith.generator.spec.Errors;
import org.ptxsmith.generator.spec.SpecFile;
import org.ptxsmith.generator.spec.SpecReader;

/** Turns a spec into files. Nothing is written until every file has been made. */
public final class Generator {
    /** The generated files, and the paths at and below which other generated files are stale. */
    public record Product(List<OutputFile> files, List<String> folders) {}

    private Generator() {}

    /**
     * Reads the built-in spec with the folders laid over it, and checks it.
     *
     * @throws SpecException with every error that it found
     */
    public static Spec load(List<Path> folders) {
        Errors errors = new Errors();
        List<List<SpecFile>> layers = new ArrayList<>(List.of(SpecFile.builtIn()));
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new UsageException(
                        "the spec folder " + folder + (Files.exists(folder) ? " is a file" : " does not exist"));
            }
            layers.add(SpecFile.under(folder, errors));
        }
        Spec spec = SpecReader.read(layers, errors);
        if (!folders.isEmpty()) {
            SizeCheck.check(spec, errors);
        }
        List<Instruction> sound = spec.instructions().stream()
                .map(instruction -> instruction.withForms(instruction.forms().stream()
                        .filter(form -> FormCheck.passes(form, errors))
                        .toList()))
                .toList();
        CppCheck.check(spec.with(sound), errors);
        JavaCheck.check(spec.with(sound), errors);
        errors.throwIfAny();
        CudaPtxCheck.check(spec, errors);
        CarryChains.check(spec, errors);
        errors.throwIfAny();
        return spec;
    }

    /** Makes the files for the folder {@code out}, and writes nothing. */
    public static Product generate(Path out, Options options) {
        Set<Options.Output> outputs = options.parsedOutputs();
        Options.Style style = options.parsedStyle();
        UserTemplates own = options.templates() == null ? UserTemplates.NONE : UserTemplates.in(options.templates());
        Selection selection = Selection.of(load(options.specs()), options.only(), options.target(), options.isa());
        Spec spec = selection.forms();
        Templates templates = own.files().isEmpty()
                ? new Templates()
                : new Templates(
                        own.files(), Map.of("ptx", TemplateModel.of(spec, options.namespace(), options.packageName())));

        List<OutputFile> files = new ArrayList<>(own.emit(templates));
        List<String> folders = new ArrayList<>(UserTemplates.addedEarlier(out));
        if (outputs.contains(Options.Output.CPP)) {
            CppEmitter cpp = new CppEmitter(selection, options.namespace(), templates);
            files.addAll(style == Options.Style.FLAT ? cpp.flat() : cpp.composed());
            if (style == Options.Style.COMPOSED) {
                files.add(CudaPtxEmitter.emit(spec, options.namespace(), templates));
            }
            folders.addAll(CppEmitter.FOLDERS);
        }
        if (outputs.contains(Options.Output.JAVA)) {
            files.addAll(new JavaEmitter(spec, options.packageName()).emit());
            // All of it, since the package may have been another.
            folders.add("java");
        }
        if (outputs.contains(Options.Output.SITE)) {
            files.addAll(SiteEmitter.emit(spec, templates));
            folders.add(SiteEmitter.FOLDER);
        }
        if (outputs.contains(Options.Output.RUNTIME)) {
            files.addAll(RuntimeEmitter.emit(spec.vocabulary()));
            files.addAll(HostEmitter.emit(spec));
            folders.addAll(List.of(RuntimeEmitter.FOLDER, HostEmitter.FOLDER));
        }
        return new Product(files.stream().map(OutputFile::withBanner).toList(), folders);
    }

    /** Brings the folder up to date, unless {@code dryRun}, and returns what was out of date. */
    public static OutputFolder.Changes update(Path out, Options options, boolean dryRun) {
        Product product = generate(out, options);
        OutputFolder folder = new OutputFolder(out);
        OutputFolder.Changes changes = folder.compare(product.files(), product.folders());
        if (!dryRun) {
            folder.apply(changes);
        }
        return changes;
    }
}
