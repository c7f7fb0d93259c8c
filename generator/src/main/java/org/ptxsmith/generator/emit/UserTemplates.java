package org.ptxsmith.generator.emit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.query.UsageException;
import org.ptxsmith.generator.spec.Errors;
import org.ptxsmith.generator.spec.SpecFile;

/** A user's folder of templates. One that replaces none of ours adds the file with its own path. */
public record UserTemplates(List<SpecFile> files) {
    public static final UserTemplates NONE = new UserTemplates(List.of());

    /** Added files may lie anywhere in the output folder, so a later run finds the stale ones through this list. */
    private static final String LIST = ".ptxsmith-added";

    public static UserTemplates in(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new UsageException("the template folder " + folder + " does not exist");
        }
        Errors errors = new Errors();
        List<SpecFile> files = SpecFile.under(folder, folder.toString(), List.of(".ftl", ".ftlh", ".ftlx"), errors);
        files.stream()
                .filter(file -> adds(file) && file.path().startsWith("cpp/"))
                .forEach(file -> errors.add(
                        new Location(file.name(), 1, 1),
                        "no built-in template has this path; a new header goes under include/,"
                                + " and the name of a library of macros starts with _"));
        errors.throwIfAny();
        return new UserTemplates(files);
    }

    private static boolean adds(SpecFile file) {
        return !Templates.isBuiltIn(file.path()) && !("/" + file.path()).contains("/_");
    }

    /** The added files, after the list of them. */
    public List<OutputFile> emit(Templates templates) {
        List<OutputFile> added = files.stream()
                .filter(UserTemplates::adds)
                .map(file -> new OutputFile(outputPath(file.path()), templates.render(file.path(), Map.of())))
                .toList();
        String list =
                added.stream().map(OutputFile::path).collect(joining("\n", "# " + OutputFile.BANNER + "\n", "\n"));
        return added.isEmpty()
                ? added
                : Stream.concat(Stream.of(new OutputFile(LIST, list)), added.stream())
                        .toList();
    }

    /** {@code a.js.ftl} gives {@code a.js}, and {@code a.ftlh} gives {@code a.html}. */
    private static String outputPath(String template) {
        String stem = template.substring(0, template.lastIndexOf('.'));
        if (stem.lastIndexOf('.') > stem.lastIndexOf('/')) {
            return stem;
        }
        return stem + (template.endsWith("h") ? ".html" : template.endsWith("x") ? ".xml" : ".txt");
    }

    /** The files that the last run added to the folder, and then the list of them. */
    public static List<String> addedEarlier(Path out) {
        Path list = out.resolve(LIST);
        List<String> paths = new ArrayList<>();
        try {
            byte[] bytes = Files.isRegularFile(list) ? Files.readAllBytes(list) : new byte[0];
            if (OutputFile.startsWithBanner(bytes)) {
                new String(bytes, UTF_8)
                        .lines()
                        .skip(1)
                        .filter(line -> !line.isBlank())
                        .forEach(paths::add);
                paths.add(LIST);
            }
        } catch (IOException error) {
            throw new OutputException("cannot read " + list + ": " + error, error);
        }
        return paths;
    }
}
