package org.ptxsmith.generator.emit.cpp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.emit.Templates;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Selection;
import org.ptxsmith.generator.query.UsageException;

/** Writes a header for each opcode, {@code ptx.cuh}, and the support headers that they include. */
public final class CppEmitter {
    /** The folders that the headers are in. */
    public static final List<String> FOLDERS = List.of("include/ptxsmith", "include/ptxsmith/detail");

    /** The most variants that the flat style writes. */
    public static final int MAX_FLAT = 20_000;

    private static final List<String> SUPPORT = List.of("target", "traits", "operands", "registers");
    private static final List<String> COMPOSED_SUPPORT =
            List.of("vocabulary", "arguments", "table", "placement", "resolve", "holders", "text", "call", "tie");

    /**
     * An instruction of the composed style, as the template writes it.
     *
     * @param explainsInHost whether the host pass has its messages, since a caller may take a struct of results apart
     */
    public record Op(
            String name,
            String mnemonic,
            String function,
            List<String> comment,
            List<Entries.View> entries,
            List<String> table,
            List<String> messages,
            boolean explainsInHost,
            List<Shapes.View> shapes) {}

    private final Selection selection;
    private final Spec spec;
    private final String namespace;
    private final Templates templates;
    private final Numbering numbering;
    private final List<OutputFile> files = new ArrayList<>();
    private final List<String> opcodes = new ArrayList<>();

    public CppEmitter(Selection selection, String namespace, Templates templates) {
        if (!Stream.of(namespace.split("::", -1))
                .allMatch(part -> part.matches("[A-Za-z_]\\w*")
                        && CppNames.identifier(part).equals(part))) {
            throw new UsageException("\"" + namespace + "\" is not a C++ namespace");
        }
        this.selection = selection;
        this.spec = selection.forms();
        this.namespace = namespace;
        this.templates = templates;
        this.numbering = new Numbering(spec);
    }

    /** One function for each instruction, which takes its modifiers as template arguments. */
    public List<OutputFile> composed() {
        spec.byOpcode().forEach((opcode, instructions) -> {
            if (instructions.get(0).isRegister()) {
                flatHeader(opcode, instructions, true);
            } else {
                composedHeader(opcode, instructions);
            }
        });
        return finish(Stream.concat(SUPPORT.stream(), COMPOSED_SUPPORT.stream()).toList());
    }

    /** One plain function for each chosen variant. */
    public List<OutputFile> flat() {
        AtomicLong variants = new AtomicLong();
        selection.forEachSpelling(spelling -> {
            if (variants.incrementAndGet() > MAX_FLAT) {
                throw new UsageException(
                        "the flat style writes at most 20,000 variants; choose fewer with --only, such as --only 'ld.global.*32'");
            }
        });
        spec.byOpcode().forEach((opcode, instructions) -> flatHeader(opcode, instructions, false));
        return finish(SUPPORT);
    }

    private void composedHeader(String opcode, List<Instruction> instructions) {
        NavigableSet<LongVector> longVectors = new TreeSet<>();
        List<Op> ops = instructions.stream()
                .flatMap(instruction -> op(instruction, longVectors).stream())
                .toList();
        if (!ops.isEmpty()) {
            opcodes.add(opcode);
            render("opcode", opcode, Map.of("instructions", ops, "macros", LongVector.define(longVectors), "ties", false));
        }
    }

    private Optional<Op> op(Instruction instruction, NavigableSet<LongVector> longVectors) {
        String function = CppNames.identifier(instruction.callName());
        List<List<Signature>> byForm =
                instruction.forms().stream().map(Signature::of).toList();
        List<Signature> signatures = byForm.stream().flatMap(List::stream).toList();
        if (signatures.isEmpty()) {
            return Optional.empty();
        }
        List<String> calls = signatures.stream()
                .map(signature -> signature.describe(function))
                .distinct()
                .toList();
        Messages messages = new Messages(instruction, calls, spec.vocabulary());
        Shapes shapes = new Shapes(instruction, spec.vocabulary(), longVectors);
        Table table = new Table(instruction, numbering, messages);
        for (int i = 0; i < byForm.size(); i++) {
            table.add(instruction.forms().get(i), byForm.get(i), shapes::add);
        }

        return Optional.of(new Op(
                function,
                instruction.name(),
                CppNames.declarator(function),
                Comments.instruction(instruction, calls),
                Entries.of(signatures, false),
                table.lines(),
                messages.texts().stream().map(CppNames::literal).toList(),
                signatures.stream().anyMatch(signature -> signature.returned().size() > 1),
                shapes.views()));
    }

    private void flatHeader(String opcode, List<Instruction> instructions, boolean lazy) {
        List<FlatFunction.View> functions = new ArrayList<>();
        for (Instruction instruction : instructions) {
            for (Form form : instruction.forms()) {
                selection.visit(instruction, form, variant -> {
                    variant.over(form.shapeSlots()).stream()
                            .flatMap(shape -> Signature.of(shape).stream())
                            .filter(Signature::isFlat)
                            .forEach(signature ->
                                    functions.add(FlatFunction.of(instruction, signature, numbering, lazy)));
                    return true;
                });
            }
        }
        opcodes.add(opcode);
        render("flat", opcode, Map.of("functions", functions));
    }

    /** The support headers come last, since they declare the result structs that the others have asked for. */
    private List<OutputFile> finish(List<String> support) {
        render("ptx", "ptx", Map.of("opcodes", opcodes));
        Map<String, Object> model = new SupportModel(spec, numbering).values();
        support.forEach(name -> render("detail/" + name, "detail/" + name, model));
        return List.copyOf(files);
    }

    private void render(String template, String header, Map<String, ?> values) {
        Map<String, Object> model = new HashMap<>(values);
        model.put("namespace", namespace);
        files.add(new OutputFile(
                FOLDERS.get(0) + "/" + header + ".cuh", templates.render("cpp/" + template + ".cuh.ftl", model)));
    }
}
