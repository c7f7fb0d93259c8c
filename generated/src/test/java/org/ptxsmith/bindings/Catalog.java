package org.ptxsmith.bindings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.Options;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.query.Samples;

/** The built-in spec, and the cases that the tests of its output share. */
final class Catalog {
    static final Spec SPEC = Generator.load(List.of());

    /** A variant in one shape. */
    record Case(Instruction instruction, Choice choice) {
        /** The instruction with {@code %} for each register, as {@link PtxText#outline} gives it. */
        String outline() {
            String operands = choice.operandText(operand -> switch (operand) {
                case Operand.Immediate immediate ->
                    Long.toString(immediate.values().get(choice).first());
                case Operand.Register register ->
                    register.isVector(choice)
                            ? "{"
                                    + String.join(
                                            ",",
                                            Collections.nCopies(register.count().get(choice), "%")) + "}"
                            : "%" + register.decoration().plainest();
                case Operand.Symbol symbol ->
                    symbol.kind() == Operand.Symbol.Kind.RESULTS || symbol.kind() == Operand.Symbol.Kind.ARGUMENTS
                            ? "(%)"
                            : "%";
                default -> "%";
            });
            return (choice.mnemonic() + " " + operands.replace(" ", "")).strip();
        }

        @Override
        public String toString() {
            return choice.toString();
        }
    }

    private Catalog() {}

    /** For every form: each word, rule and shape, and each way in which its operands can fill registers. */
    static List<Case> cases() {
        List<Case> cases = new ArrayList<>();
        for (Instruction instruction : SPEC.instructions()) {
            Set<List<Object>> seen = new HashSet<>();
            for (Form form : instruction.forms()) {
                Stream<Choice> fillings = Choice.any(form).over(form.operandSlots()).stream()
                        .map(choice -> choice.first().orElseThrow())
                        .filter(choice -> seen.add(registers(choice)));
                Samples.distinct(Stream.concat(Samples.covering(form).stream(), fillings))
                        .forEach(choice -> cases.add(new Case(instruction, choice)));
            }
        }
        return cases;
    }

    /** One case for each shape of each form. */
    static List<Case> shapes() {
        return SPEC.instructions().stream()
                .flatMap(instruction -> instruction.forms().stream()
                        .flatMap(form -> Choice.any(form).over(form.shapeSlots()).stream())
                        .map(shape -> new Case(instruction, callable(instruction, shape))))
                .toList();
    }

    /** The first variant of the shape that C++ can call and no assembler is known to refuse, or else its first. */
    private static Choice callable(Instruction instruction, Choice shape) {
        Target highest = SPEC.vocabulary().targets().getLast();
        Predicate<Choice> usable = variant -> variant.hasCpp()
                && refusals().noneMatch(known -> known.covers(instruction, Disagreement.words(variant), highest));
        List<Choice> found = new ArrayList<>();
        shape.visit(shape.form().mnemonicSlots(), variant -> found.add(variant) && !usable.test(variant));
        return usable.test(found.getLast()) ? found.getLast() : found.getFirst();
    }

    /** The cases in which the spec explains that an assembler refuses one of its variants. */
    static Stream<Disagreement> refusals() {
        return SPEC.disagreements().stream().filter(known -> known.kind() == Disagreement.Kind.REFUSED);
    }

    private static List<Object> registers(Choice choice) {
        Stream<Object> registers = choice.operands().stream().map(operand -> switch (operand) {
            case Operand.Register register ->
                List.of(
                        register.name(),
                        register.type().get(choice).carrier(),
                        register.count().get(choice));
            case Operand.Address address -> address.space().get(choice).carrier();
            default -> "";
        });
        return Stream.concat(choice.words(slot -> !slot.isInMnemonic()).stream(), registers)
                .toList();
    }

    /** The ISA version that a CUDA version, such as 13.0, writes. */
    static IsaVersion isaOf(String cuda) {
        IsaVersion toolkit = IsaVersion.parse(cuda).orElseThrow();
        return SPEC.vocabulary().toolkits().entrySet().stream()
                .filter(entry -> IsaVersion.parse(entry.getValue())
                        .filter(first -> !toolkit.isBefore(first))
                        .isPresent())
                .map(Map.Entry::getKey)
                .reduce(IsaVersion.FIRST, IsaVersion::max);
    }

    /** Generates headers, and returns the folder to include them from. */
    static Path headers(String style, String namespace, List<String> only) {
        Path out = Tools.scratch();
        Generator.update(
                out, new Options(List.of(), only, null, null, List.of("cpp"), style, namespace, "unused", null), false);
        return out.resolve("include");
    }
}
