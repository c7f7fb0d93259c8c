package org.ptxsmith.generator.emit.cpp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.emit.Templates;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Parallel;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.query.Selection;
import org.ptxsmith.generator.query.UsageException;

/** Writes a header for each opcode, {@code ptx.cuh}, and the support headers that they include. */
public final class CppEmitter {
    /** The folders that the headers are in. */
    public static final List<String> FOLDERS = List.of("include/ptxsmith", "include/ptxsmith/detail");

    /** The most variants that the flat style writes. */
    public static final int MAX_FLAT = 20_000;

    /** A header with more statements keeps them in a file of their own. */
    private static final int FEW_STATEMENTS = 24;

    private static final List<String> SUPPORT = List.of("target", "traits", "operands", "registers");
    private static final List<String> COMPOSED_SUPPORT = List.of(
            "splicing",
            "modifiers",
            "stand_ins",
            "vocabulary",
            "arguments",
            "table",
            "placement",
            "resolution",
            "binding",
            "resolve",
            "results",
            "holders",
            "text",
            "pieces",
            "call",
            "detour",
            "tie");

    /**
     * An instruction of the composed style, as the template writes it.
     *
     * @param takesOnlyValues whether no call has a vector, or a result by reference
     * @param mayBeResult for each position of an argument, whether some call has a result there
     * @param results the most that a call returns. The fewer, the more a pass without the instruction can skip: with none,
     *     all of it; with one, the messages. Several may be taken apart, which no stand-in for them would survive
     * @param condition true in the passes that have the instruction
     * @param missing the undefined function that stands for it in the others
     */
    public record Op(
            String name,
            String function,
            List<String> comment,
            List<Entries.View> entries,
            List<String> table,
            List<String> messages,
            boolean takesOnlyValues,
            List<Boolean> mayBeResult,
            int results,
            String condition,
            String missing) {}

    /** The asm statements of a header. */
    private record Code(List<Shape.View> shapes, List<LongVector.Macro> macros) {
        Map<String, Object> values() {
            boolean hasPieces = shapes.stream()
                    .flatMap(shape -> shape.branches().stream())
                    .anyMatch(branch -> branch.statement().contains(AsmStatement.WITH_PIECES));
            return Map.of("shapes", shapes, "macros", macros, "hasPieces", hasPieces);
        }
    }

    /** An instruction with just the forms that C++ can call, and the signatures of each. */
    private record Callable(
            Instruction instruction, List<List<Signature>> byForm, Padding padding, List<Shape> shapes) {
        static Callable of(Instruction whole, Vocabulary vocabulary) {
            Instruction instruction = whole.forCpp();
            List<List<Signature>> byForm =
                    instruction.forms().stream().map(Signature::of).toList();
            List<Signature> signatures = byForm.stream().flatMap(List::stream).toList();
            List<Shape> exact = Shape.of(instruction, signatures, Padding.NONE, vocabulary);
            Padding padding =
                    Padding.of(exact.stream().mapToInt(Shape::statementCount).sum());
            return new Callable(
                    instruction,
                    byForm,
                    padding,
                    padding == Padding.NONE ? exact : Shape.of(instruction, signatures, padding, vocabulary));
        }

        List<Signature> signatures() {
            return byForm.stream().flatMap(List::stream).toList();
        }
    }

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
        List<Instruction> instructions = spec.instructions().stream()
                .filter(instruction -> !instruction.isRegister())
                .toList();
        List<Callable> callable = Parallel.map(instructions, one -> Callable.of(one, spec.vocabulary())).stream()
                .filter(one -> !one.signatures().isEmpty())
                .toList();
        List<String> headers = callable.stream()
                .map(one -> one.instruction().opcode())
                .distinct()
                .sorted()
                .toList();
        Shapes shapes = new Shapes(
                callable.stream().flatMap(one -> one.shapes().stream()).toList());
        for (String opcode : headers) {
            List<Callable> own = callable.stream()
                    .filter(one -> one.instruction().opcode().equals(opcode))
                    .toList();
            List<Op> ops = own.stream().map(one -> op(one, shapes)).toList();
            Availability reach = Signature.reach(own.stream().flatMap(one -> one.signatures().stream()));
            header(opcode, ops, reach, shapes);
        }
        shapes.commonHeaders()
                .forEach(common ->
                        render("detail/common", common, code(common, shapes).values()));
        List<Instruction> registers =
                spec.instructions().stream().filter(Instruction::isRegister).toList();
        if (!registers.isEmpty()) {
            flatHeader(Instruction.REGISTERS, registers, true);
        }
        CarryChains.emit(spec, namespace, templates).ifPresent(chains -> {
            files.add(chains);
            opcodes.add("chains");
        });
        return finish(Stream.concat(SUPPORT.stream(), COMPOSED_SUPPORT.stream()).toList());
    }

    /** One plain function for each chosen variant. */
    public List<OutputFile> flat() {
        AtomicLong variants = new AtomicLong();
        selection.forEachSpelling(_ -> {
            if (variants.incrementAndGet() > MAX_FLAT) {
                throw new UsageException(
                        "the flat style writes at most 20,000 variants; choose fewer with --only, such as --only 'ld.global.*32'");
            }
        });
        spec.byOpcode().forEach((opcode, instructions) -> flatHeader(opcode, instructions, false));
        return finish(SUPPORT);
    }

    private static Code code(String header, Shapes shapes) {
        NavigableSet<LongVector> longVectors = new TreeSet<>();
        List<Shape.View> views = shapes.views(header, longVectors::add);
        return new Code(views, LongVector.define(longVectors));
    }

    private void header(String opcode, List<Op> ops, Availability reach, Shapes shapes) {
        Code code = code(opcode, shapes);
        boolean apart = code.shapes().stream()
                        .mapToInt(shape -> shape.branches().size())
                        .sum()
                > FEW_STATEMENTS;
        Map<String, Object> values = new HashMap<>(code.values());
        values.putAll(
                Map.of("opcode", opcode, "instructions", ops, "apart", apart, "condition", Guards.condition(reach)));
        values.put("common", shapes.commonHeaders(opcode));
        opcodes.add(opcode);
        render("opcode", opcode, values);
        if (apart) {
            render("detail/statements", "detail/" + opcode + "_statements", values);
        }
    }

    private Op op(Callable callable, Shapes shapes) {
        Instruction instruction = callable.instruction();
        String function = CppNames.identifier(instruction.callName());
        List<Signature> signatures = callable.signatures();
        List<List<Signature>> byForm =
                callable.byForm().stream().map(Signature::calls).toList();
        List<Signature> distinct = byForm.stream().flatMap(List::stream).toList();
        List<String> calls = Comments.calls(function, distinct);
        Messages messages = new Messages(instruction, calls, spec.vocabulary());
        Table table = new Table(instruction, numbering, messages, callable.padding());
        for (int i = 0; i < instruction.forms().size(); i++) {
            table.add(instruction.forms().get(i), byForm.get(i), shapes);
        }
        Availability reach = Signature.reach(signatures.stream());
        return new Op(
                function,
                CppNames.declarator(function),
                Comments.instruction(instruction, calls),
                Entries.of(signatures, instruction.ties()),
                table.lines(),
                messages.texts().stream().map(CppNames::literal).toList(),
                distinct.stream()
                        .flatMap(signature -> signature.parameters().stream())
                        .noneMatch(parameter -> parameter.vector() || parameter.role() == Signature.Role.OUTPUT),
                IntStream.range(0, most(distinct, Signature::parameters))
                        .mapToObj(i -> distinct.stream().anyMatch(signature -> signature.hasResultAt(i)))
                        .toList(),
                most(distinct, Signature::returned),
                Guards.condition(reach),
                Guards.missing(function, reach));
    }

    private static int most(List<Signature> signatures, Function<Signature, List<?>> items) {
        return signatures.stream().map(items).mapToInt(List::size).max().orElseThrow();
    }

    private void flatHeader(String opcode, List<Instruction> instructions, boolean lazy) {
        List<FlatFunction.View> functions = new ArrayList<>();
        for (Instruction instruction : instructions) {
            for (Form form : instruction.forms()) {
                selection.visit(instruction, form, variant -> {
                    variant.over(form.shapeSlots()).stream()
                            .flatMap(shape -> Signature.of(shape).stream())
                            .filter(signature -> signature.isFlat() && signature.takesItsSink())
                            .forEach(signature ->
                                    functions.add(FlatFunction.of(instruction, signature, numbering, lazy)));
                    return true;
                });
            }
        }
        opcodes.add(opcode);
        render("flat", opcode, Map.of("functions", functions, "lazy", lazy));
    }

    /** The support headers come last, since they declare the result structs that the others have asked for. */
    private List<OutputFile> finish(List<String> support) {
        render("ptx", "ptx", Map.of("opcodes", opcodes.stream().sorted().toList()));
        Map<String, Object> model = new SupportModel(spec, numbering).values();
        support.forEach(name -> render("detail/" + name, "detail/" + name, model));
        return List.copyOf(files);
    }

    private void render(String template, String header, Map<String, ?> values) {
        Map<String, Object> model = new HashMap<>(values);
        model.put("namespace", namespace);
        files.add(new OutputFile(
                FOLDERS.getFirst() + "/" + header + ".cuh", templates.render("cpp/" + template + ".cuh.ftl", model)));
    }
}
