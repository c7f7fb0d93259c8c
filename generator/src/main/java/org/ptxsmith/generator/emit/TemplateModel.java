package org.ptxsmith.generator.emit;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Vocabulary;

/** What users' templates see as {@code ptx}. It is public surface: docs/templates.md describes each field. */
public record TemplateModel(
        String namespace,
        String packageName,
        List<InstructionView> instructions,
        List<InstructionView> registers,
        List<String> opcodes,
        List<String> types,
        List<String> spaces,
        List<String> modifiers,
        List<String> targets,
        List<String> versions) {
    /** An instruction or a special register. */
    public record InstructionView(
            String name,
            String opcode,
            String group,
            String summary,
            String manualUrl,
            List<String> words,
            List<FormView> forms) {}

    /** A syntax line. */
    public record FormView(
            String syntax,
            String summary,
            String effect,
            String needs,
            List<String> furtherNeeds,
            List<String> targets,
            List<SlotView> slots,
            List<FormText.OperandText> operands,
            List<String> rules) {}

    /** A place in a mnemonic. */
    public record SlotView(String name, boolean optional, List<String> words) {}

    public static TemplateModel of(Spec spec, String namespace, String packageName) {
        Vocabulary vocabulary = spec.vocabulary();
        List<Instruction> proper =
                spec.instructions().stream().filter(one -> !one.isRegister()).toList();
        List<String> words = sorted(proper.stream()
                .flatMap(one ->
                        Stream.concat(Stream.of(one.name().split("\\.", -1)).skip(1), one.modifiers().stream())));
        return new TemplateModel(
                namespace,
                packageName,
                proper.stream().map(one -> view(one, vocabulary)).toList(),
                spec.instructions().stream()
                        .filter(Instruction::isRegister)
                        .map(one -> view(one, vocabulary))
                        .toList(),
                sorted(proper.stream().map(Instruction::opcode)),
                sorted(words.stream().filter(word -> vocabulary.orderOf(word) == Vocabulary.TYPES)),
                sorted(words.stream().filter(word -> vocabulary.orderOf(word) == Vocabulary.SPACES)),
                sorted(words.stream()
                        .filter(word -> vocabulary.orderOf(word) != Vocabulary.TYPES
                                && vocabulary.orderOf(word) != Vocabulary.SPACES)),
                vocabulary.targets().stream().map(Target::name).toList(),
                vocabulary.toolkits().keySet().stream()
                        .map(IsaVersion::toString)
                        .toList());
    }

    private static List<String> sorted(Stream<String> words) {
        return words.distinct().sorted().toList();
    }

    private static InstructionView view(Instruction instruction, Vocabulary vocabulary) {
        return new InstructionView(
                instruction.name(),
                instruction.opcode(),
                instruction.group(),
                instruction.summary(),
                instruction.manualUrl(),
                instruction.modifiers(),
                instruction.forms().stream().map(form -> view(form, vocabulary)).toList());
    }

    private static FormView view(Form form, Vocabulary vocabulary) {
        FormText text = new FormText(form);
        return new FormView(
                text.syntax(),
                text.summary(),
                form.effect().name().toLowerCase(Locale.ROOT),
                text.needs(),
                text.furtherNeeds(),
                vocabulary.targets().stream()
                        .filter(target -> form.availability().allows(target, null)
                                && Choice.any(form.on(target, null)).isPossible())
                        .map(Target::name)
                        .toList(),
                form.slots().stream()
                        .filter(Slot::isInMnemonic)
                        .map(slot -> new SlotView(slot.name(), slot.isOptional(), slot.words()))
                        .toList(),
                text.operands(),
                text.rules());
    }
}
