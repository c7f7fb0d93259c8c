package org.ptxsmith.generator;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.emit.OutputFolder;
import org.ptxsmith.generator.emit.TemplateModel;
import org.ptxsmith.generator.emit.Templates;
import org.ptxsmith.generator.emit.UserTemplates;
import org.ptxsmith.generator.emit.cpp.CppEmitter;
import org.ptxsmith.generator.emit.cudaptx.CudaPtxEmitter;
import org.ptxsmith.generator.emit.java.HostEmitter;
import org.ptxsmith.generator.emit.java.JavaEmitter;
import org.ptxsmith.generator.emit.java.RuntimeEmitter;
import org.ptxsmith.generator.emit.site.SiteEmitter;
import org.ptxsmith.generator.model.Parallel;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Selection;

/** Turns a spec into files. Nothing is written until every file has been made. */
public final class Generator {
    /** The generated files, and the paths at and below which other generated files are stale. */
    public record Product(List<OutputFile> files, List<String> folders) {}

    private Generator() {}

    /**
     * Reads the built-in spec with the folders laid over it, and checks what they change.
     *
     * @throws SpecException with every error that it found
     */
    public static Spec load(List<Path> folders) {
        return new SpecLoader(folders).whole();
    }

    /** Makes the files for the folder {@code out}, and writes nothing. */
    public static Product generate(Path out, Options options) {
        Set<Options.Output> outputs = options.parsedOutputs();
        Options.Style style = options.parsedStyle();
        UserTemplates own = options.templates() == null ? UserTemplates.NONE : UserTemplates.in(options.templates());
        Selection selection = Selection.of(
                new SpecLoader(options.specs()).forOutputs(), options.only(), options.target(), options.isa());
        Spec spec = selection.forms();
        Templates templates = own.files().isEmpty()
                ? new Templates()
                : new Templates(
                        own.files(), Map.of("ptx", TemplateModel.of(spec, options.namespace(), options.packageName())));

        List<OutputFile> files = new ArrayList<>(own.emit(templates));
        List<String> folders = new ArrayList<>(UserTemplates.addedEarlier(out));
        List<Product> parts = Parallel.map(List.copyOf(outputs), output -> switch (output) {
            case CPP -> cpp(selection, style, options.namespace(), templates);
            // All of java/ is ours, since the package may have been another.
            case JAVA -> new Product(new JavaEmitter(spec, options.packageName()).emit(), List.of("java"));
            case SITE ->
                new Product(
                        new SiteEmitter(spec, options.namespace(), options.packageName(), out, templates).emit(),
                        List.of(SiteEmitter.FOLDER));
            case RUNTIME -> runtime(spec);
        });
        for (Product part : parts) {
            files.addAll(part.files());
            folders.addAll(part.folders());
        }
        return new Product(files.stream().map(OutputFile::withBanner).toList(), folders);
    }

    private static Product cpp(Selection selection, Options.Style style, String namespace, Templates templates) {
        CppEmitter cpp = new CppEmitter(selection, namespace, templates);
        if (style == Options.Style.FLAT) {
            return new Product(cpp.flat(), CppEmitter.FOLDERS);
        }
        List<OutputFile> files = new ArrayList<>(cpp.composed());
        files.add(CudaPtxEmitter.emit(selection.forms(), namespace, templates));
        return new Product(files, CppEmitter.FOLDERS);
    }

    private static Product runtime(Spec spec) {
        List<OutputFile> files = new ArrayList<>(RuntimeEmitter.emit(spec.vocabulary()));
        files.addAll(HostEmitter.emit(spec));
        return new Product(files, List.of(RuntimeEmitter.FOLDER, HostEmitter.FOLDER));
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
