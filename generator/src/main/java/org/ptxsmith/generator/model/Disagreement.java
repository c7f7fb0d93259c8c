package org.ptxsmith.generator.model;

import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A case in which the manual and the assembler disagree, and the reason why the spec sides as it does.
 *
 * @param instructions those that it is about
 * @param with each must match a modifier, the name of an optional operand, or the whole mnemonic of what it explains
 * @param without none may
 * @param foreign if not empty, it explains only what has one of these words where the instruction has no such modifier
 * @param targets where it holds; none means everywhere
 * @param assemblers the assemblers that behave so, by the newest ISA version that each knows
 */
public record Disagreement(
        Kind kind,
        Pattern instructions,
        List<Pattern> with,
        List<Pattern> without,
        List<String> foreign,
        List<Target> targets,
        IsaSpan assemblers,
        Example example,
        String reason,
        Location location) {
    /** Who says what. */
    public enum Kind {
        /** The assembler takes a spelling that the manual does not define. The spec lacks it. */
        UNDEFINED,
        /** The assembler takes a variant in an ISA version or on a target where the manual and the spec do not. */
        EARLIER,
        /** An assembler refuses what the manual and the spec allow. */
        REFUSED,
        /** The manual allows what the assembler refuses. The spec refuses it too. */
        MANUAL_ONLY,
        /** The assembler takes what the manual lacks. The spec has it, because real code does. */
        RELIED_ON;

        public boolean assemblerTakes() {
            return this != REFUSED && this != MANUAL_ONLY;
        }
    }

    /** A line that shows the case, by which {@code verify} tells whether it still holds. */
    public record Example(Target target, IsaVersion isa, String line) {}

    /** What an entry can name of a variant: its modifiers, its optional operands and suffixes, and its form's tag. */
    public static List<String> words(Choice choice) {
        Stream<String> options = choice.form().shapeSlots().stream()
                .filter(slot -> choice.value(slot) != Slot.ABSENT)
                .map(slot -> choice.form().slots().get(slot).name());
        return Stream.of(
                        choice.words(Slot::isInMnemonic).stream(),
                        options,
                        Stream.of(choice.form().tag()))
                .flatMap(words -> words)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    public boolean covers(Instruction instruction, Collection<String> words, Target target) {
        return instructions.matcher(instruction.name()).matches()
                && (foreign.isEmpty()
                        || words.stream()
                                .anyMatch(word -> foreign.contains(word)
                                        && !instruction.modifiers().contains(word)))
                && (targets.isEmpty() || targets.contains(target))
                && with.stream().allMatch(pattern -> words.stream().anyMatch(pattern.asMatchPredicate()))
                && without.stream().noneMatch(pattern -> words.stream().anyMatch(pattern.asMatchPredicate()));
    }
}
