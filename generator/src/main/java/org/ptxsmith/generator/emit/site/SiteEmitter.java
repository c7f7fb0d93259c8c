package org.ptxsmith.generator.emit.site;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.emit.Templates;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Parallel;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Vocabulary;

/** Writes static pages that work from a folder, with their script and the catalogue. */
public final class SiteEmitter {
    /** The folder that the pages are in. */
    public static final String FOLDER = "site";

    /** The folder within it in which a build may put the Javadoc of the bindings. */
    public static final String JAVADOC = "apidocs";

    private final Vocabulary vocabulary;
    private final Templates templates;
    private final String namespace;
    private final List<Entry> entries;
    private final Map<String, List<Link>> byOpcode = new HashMap<>();

    /** The Javadoc of the class {@code Ptx}, or an empty string if it is not there. */
    private final String javadoc;

    /** The output folder is looked at only for the Javadoc. */
    public SiteEmitter(Spec spec, String namespace, String packageName, Path out, Templates templates) {
        this.vocabulary = spec.vocabulary();
        this.templates = templates;
        this.namespace = namespace;
        this.entries = Parallel.map(spec.instructions(), instruction -> Entry.of(instruction, vocabulary.targets()));
        for (Entry entry : entries) {
            byOpcode.computeIfAbsent(family(entry.instruction()), _ -> new ArrayList<>())
                    .add(entry.link());
        }
        String page = JAVADOC + "/" + packageName.replace('.', '/') + "/Ptx.html";
        this.javadoc = Files.isRegularFile(out.resolve(FOLDER).resolve(page)) ? page : "";
    }

    /** What the instructions that link to each other have in common: {@code cp}, or {@code %tid}. */
    private static String family(Instruction instruction) {
        return instruction.name().split("\\.", -1)[0];
    }

    public List<OutputFile> emit() {
        // The long tasks come first, so that the many short ones can even out the cores.
        List<Supplier<List<OutputFile>>> tasks = new ArrayList<>(List.of(this::catalogue, this::overviews));
        entries.forEach(entry -> tasks.add(() -> List.of(page(entry))));
        return Parallel.map(tasks, Supplier::get).stream().flatMap(List::stream).toList();
    }

    private List<OutputFile> catalogue() {
        String catalogue = Catalogue.of(entries, vocabulary);
        return List.of(
                new OutputFile(FOLDER + "/catalogue.json", catalogue + "\n"),
                // A page that was opened from a file can load a script, but cannot fetch data.
                new OutputFile(FOLDER + "/catalogue.js", "const CATALOGUE = " + catalogue + ";\n"));
    }

    private List<OutputFile> overviews() {
        Map<String, List<Overview.Row>> groups = groups();
        return List.of(
                render("index.html", "index.ftlh", Map.of("groups", groups, "count", entries.size())),
                render(
                        "by-target.html",
                        "overview.ftlh",
                        Map.of(
                                "groups", groups,
                                "columns", Overview.columns(vocabulary),
                                "architectures", Overview.architectures(vocabulary))),
                render("whats-new.html", "news.ftlh", Map.of("releases", News.of(entries, vocabulary))),
                render("style.css", "style.css.ftl", Map.of()),
                render("site.js", "site.js.ftl", Map.of()));
    }

    /** By name, with the special registers last. */
    private Map<String, List<Overview.Row>> groups() {
        List<Entry> sorted = new ArrayList<>(entries);
        sorted.sort(Comparator.comparing((Entry entry) -> entry.instruction().isRegister())
                .thenComparing(entry -> entry.instruction().group()));
        Map<String, List<Overview.Row>> groups = new LinkedHashMap<>();
        for (Entry entry : sorted) {
            groups.computeIfAbsent(entry.instruction().group(), _ -> new ArrayList<>())
                    .add(Overview.row(entry, vocabulary.targets()));
        }
        return groups;
    }

    private OutputFile page(Entry entry) {
        Instruction instruction = entry.instruction();
        Map<String, Object> model = new HashMap<>(InstructionPage.model(entry, vocabulary));
        boolean hasJava = !instruction.forJava().forms().isEmpty();
        model.put("family", byOpcode.getOrDefault(family(instruction), List.of()));
        model.put("namespace", namespace);
        model.put("method", hasJava ? JavaExample.starter(instruction) : "");
        return render(entry.link().page(), "instruction.ftlh", model);
    }

    private OutputFile render(String file, String template, Map<String, ?> values) {
        Map<String, Object> model = new HashMap<>(values);
        model.put("javadoc", javadoc);
        return new OutputFile(FOLDER + "/" + file, templates.render("site/" + template, model));
    }
}
