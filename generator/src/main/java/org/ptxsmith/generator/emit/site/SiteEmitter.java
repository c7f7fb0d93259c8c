package org.ptxsmith.generator.emit.site;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.emit.FormText;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.emit.Templates;
import org.ptxsmith.generator.emit.cpp.CppExample;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Spec;

/** Writes static pages that work from a folder. */
public final class SiteEmitter {
    /** The folder that the pages are in. */
    public static final String FOLDER = "site";

    /** An instruction in the index. */
    public record Link(String name, String page, String summary) {}

    /** A form on its instruction's page, with the calls of one of its variants. */
    public record Section(
            FormText text,
            String manual,
            String directive,
            String effect,
            String example,
            @Nullable String cpp,
            String java) {}

    private SiteEmitter() {}

    public static List<OutputFile> emit(Spec spec, Templates templates) {
        List<OutputFile> files = new ArrayList<>();
        NavigableMap<String, List<Link>> groups = new TreeMap<>();
        for (Instruction instruction : spec.instructions()) {
            Link link = new Link(instruction.name(), page(instruction), instruction.summary());
            groups.computeIfAbsent(instruction.group(), group -> new ArrayList<>())
                    .add(link);
            Map<String, Object> model = Map.of(
                    "instruction", link,
                    "group", instruction.group(),
                    "manual", instruction.manualUrl(),
                    "header", instruction.opcode() + ".cuh",
                    "forms",
                            instruction.forms().stream()
                                    .map(form -> section(instruction, form))
                                    .toList());
            files.add(new OutputFile(FOLDER + "/" + link.page(), templates.render("site/instruction.ftlh", model)));
        }
        files.add(
                new OutputFile(FOLDER + "/index.html", templates.render("site/index.ftlh", Map.of("groups", groups))));
        files.add(new OutputFile(FOLDER + "/style.css", templates.render("site/style.css.ftl", Map.of())));
        return files;
    }

    private static String page(Instruction instruction) {
        String name = instruction.callName().replace("::", "_");
        return (name.equals("index") ? "index_" : name) + ".html";
    }

    private static Section section(Instruction instruction, Form form) {
        Choice variant = Choice.any(form).first().orElseThrow();
        return new Section(
                FormText.of(form),
                form.manualUrl(),
                form.directive(),
                form.effect().meaning(),
                variant.toString(),
                CppExample.of(instruction, variant).orElse(null),
                JavaExample.of(instruction, variant));
    }
}
