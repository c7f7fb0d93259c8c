package org.ptxsmith.generator.emit.cudaptx;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.emit.Templates;
import org.ptxsmith.generator.emit.Wrap;
import org.ptxsmith.generator.emit.cpp.CppEmitter;
import org.ptxsmith.generator.emit.cpp.CppNames;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.CudaPtx;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Spec;

/** Writes the header with those of cuda::ptx's calls that the spec has the forms for. */
public final class CudaPtxEmitter {
    static final String HEADER = "cuda_ptx";

    private static final int WIDTH = 118;
    private static final Pattern BREAK = Pattern.compile("(?<=,| :) (?!#)");

    /** One value of a tag. Its number is that of its modifier, or a negative one if no instruction has that. */
    public record Enumerator(String name, String constant, String number) {}

    /** A kind of tag. */
    public record Tag(String kind, List<Enumerator> values) {}

    /** What a C++ type or a size stands for. */
    public record Meaning(String of, String modifier) {}

    /** A function; or, if it has uses, the body of a macro that defines one function for each of them. */
    public record Definition(List<String> lines, List<String> uses) {}

    /** A special register. If it has a type, our own function returns another one. */
    public record Register(String function, String type) {}

    private final Spec spec;
    private final String namespace;
    private final Set<String> modifiers;

    private CudaPtxEmitter(Spec spec, String namespace) {
        this.spec = spec;
        this.namespace = namespace;
        this.modifiers = spec.instructions().stream()
                .filter(instruction -> !instruction.isRegister())
                .flatMap(instruction -> instruction.modifiers().stream())
                .collect(toSet());
    }

    public static OutputFile emit(Spec spec, String namespace, Templates templates) {
        return new OutputFile(
                CppEmitter.FOLDERS.getFirst() + "/" + HEADER + ".cuh",
                templates.render("cpp/" + HEADER + ".cuh.ftl", new CudaPtxEmitter(spec, namespace).model()));
    }

    private Map<String, Object> model() {
        NavigableMap<String, List<Definition>> byInstruction = new TreeMap<>();
        List<Instruction> called = new ArrayList<>();
        for (CudaPtx.Call call : spec.cudaPtx().calls()) {
            Overload.instruction(call, spec).ifPresent(instruction -> {
                for (Definition definition : definitions(Overload.of(call, instruction, spec))) {
                    called.add(instruction);
                    append(byInstruction.computeIfAbsent(instruction.name(), _ -> new ArrayList<>()), definition);
                }
            });
        }
        List<Instruction> registers = spec.cudaPtx().registers().stream()
                .flatMap(register -> spec.instruction(register.name()).stream())
                .filter(register -> !register.forCpp().forms().isEmpty())
                .toList();
        List<RegisterType> types = spec.cudaPtx().calls().stream()
                .flatMap(call -> call.variables().values().stream().flatMap(List::stream))
                .distinct()
                .filter(word ->
                        modifiers.contains(word) && spec.vocabulary().types().containsKey(word))
                .sorted()
                .map(spec.vocabulary()::type)
                .toList();
        return Map.of(
                "namespace", namespace,
                "headers",
                        Stream.concat(called.stream(), registers.stream())
                                .map(Instruction::opcode)
                                .distinct()
                                .sorted()
                                .toList(),
                "exactTypes", types.stream().flatMap(CudaPtxEmitter::exact).toList(),
                "sizes",
                        types.stream()
                                .filter(type -> type.kind() == RegisterType.Kind.BITS)
                                .map(type -> new Meaning(String.valueOf(type.bytes()), Forwarder.dot(type.name())))
                                .toList(),
                "tags", spec.cudaPtx().tags().stream().map(this::tag).toList(),
                "instructions", byInstruction,
                "registers", registers.stream().map(CudaPtxEmitter::register).toList());
    }

    /** One macro defines all overloads of the same names. */
    private static void append(List<Definition> definitions, Definition next) {
        int same = definitions.stream().map(Definition::uses).toList().indexOf(next.uses());
        if (same < 0 || next.uses().isEmpty()) {
            definitions.add(next);
        } else {
            List<String> lines = Stream.concat(definitions.get(same).lines().stream(), next.lines().stream())
                    .toList();
            definitions.set(same, new Definition(lines, next.uses()));
        }
    }

    private static Stream<Meaning> exact(RegisterType type) {
        return Stream.ofNullable(type.kind() == RegisterType.Kind.BITS ? null : type.cpp())
                .map(cpp -> new Meaning(cpp, Forwarder.dot(type.name())));
    }

    private Tag tag(CudaPtx.Tag tag) {
        List<Enumerator> values = new ArrayList<>();
        tag.words()
                .forEach((name, word) -> values.add(new Enumerator(
                        CppNames.identifier(name),
                        tag.constant(name),
                        modifiers.contains(word) ? "int(" + Forwarder.dot(word) + ")" : "-" + (values.size() + 1))));
        return new Tag(tag.kind(), values);
    }

    private static Register register(Instruction instruction) {
        Choice choice = Choice.any(instruction.forms().getFirst()).first().orElseThrow();
        RegisterType type =
                ((Operand.Register) choice.operands().getFirst()).type().get(choice);
        String theirs = Forwarder.cpp(type);
        return new Register(CppNames.identifier(instruction.callName()), theirs.equals(type.cpp()) ? "" : theirs);
    }

    /** Functions that differ only in their names, and in the modifiers that those add, share a macro. */
    private List<Definition> definitions(List<Overload> family) {
        Map<List<String>, List<Overload>> alike =
                family.stream().filter(Overload::fits).collect(groupingBy(this::macro, LinkedHashMap::new, toList()));
        List<Definition> definitions = new ArrayList<>();
        alike.forEach((macro, overloads) -> definitions.add(
                overloads.size() == 1
                        ? new Definition(function(overloads.getFirst()), List.of())
                        : new Definition(
                                macro,
                                overloads.stream().map(CudaPtxEmitter::use).toList())));
        return definitions;
    }

    /** For a name that adds no modifier, {@code ##} removes the comma before them. */
    private List<String> macro(Overload overload) {
        return lines(overload, "NAME", "##__VA_ARGS__").stream()
                .map(line -> line.replace("<##", "<"))
                .toList();
    }

    private static String use(Overload overload) {
        List<String> words = overload.name().words();
        return overload.name().function() + (words.isEmpty() ? "" : ", " + Forwarder.dots(words));
    }

    private List<String> function(Overload overload) {
        return lines(
                overload,
                overload.name().function(),
                Forwarder.dots(overload.name().words()));
    }

    private List<String> lines(Overload overload, String function, String nameWords) {
        Forwarder forwarder = new Forwarder(overload, spec.vocabulary());
        String declaration = forwarder.declaration(CppNames.declarator(function)) + " {";
        List<String> head = Wrap.items(List.of(forwarder.templateHead(), declaration), " ", WIDTH);
        List<String> lines = new ArrayList<>();
        head.forEach(line -> lines.addAll(wrap("", line)));
        forwarder.body(namespace, nameWords).forEach(statement -> lines.addAll(wrap("  ", statement)));
        lines.add("}");
        return lines;
    }

    /** Breaks after a comma or a colon, and indents what follows. */
    private static List<String> wrap(String indent, String code) {
        int room = WIDTH - indent.length() - 4;
        List<String> lines =
                Wrap.items(code.length() <= room ? List.of(code) : List.of(BREAK.split(code, -1)), " ", room);
        return Stream.concat(
                        Stream.of(indent + lines.getFirst()),
                        lines.stream().skip(1).map(line -> indent + "    " + line))
                .toList();
    }
}
