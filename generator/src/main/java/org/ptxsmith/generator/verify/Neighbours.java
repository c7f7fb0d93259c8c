package org.ptxsmith.generator.verify;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Vocabulary;

/** The spellings that are one modifier away from a variant: one added, dropped or swapped for another. */
final class Neighbours {
    /** A word in the place of a slot's; an empty word drops that. Slot -1 adds the word. */
    record Change(int slot, String word) {}

    /** A line, with its modifiers and the change that led to it. */
    record Neighbour(String line, List<String> words, Change change) {}

    private static final Pattern NUMBER = Pattern.compile("[a-z](\\d{1,3})");

    private final Choice base;
    private final Vocabulary vocabulary;
    private final List<Integer> slots;
    private final String sameOperands;

    Neighbours(Choice base, Vocabulary vocabulary) {
        this.base = base;
        this.vocabulary = vocabulary;
        this.slots = base.form().mnemonicSlots();
        this.sameOperands = operands(base, -1, "");
    }

    /** Tries each of the words; and each type in the place of each type. */
    void forEach(Collection<String> candidates, Consumer<Neighbour> action) {
        List<String> written = base.words(Slot::isInMnemonic);
        List<String> taken = List.of(base.mnemonic().split("\\.", -1));
        for (int index : slots) {
            Slot slot = base.form().slots().get(index);
            boolean present = base.value(index) != Slot.ABSENT;
            if (present) {
                action.accept(changed(index, ""));
            }
            for (String word : slot.isType() ? vocabulary.types().keySet() : present ? candidates : slot.words()) {
                if (slot.isType() ? !word.equals(word(index)) : !taken.contains(word) && !isType(word)) {
                    action.accept(changed(index, word));
                }
            }
        }
        for (String word : candidates) {
            if (!taken.contains(word)) {
                action.accept(added(written, word));
            }
        }
    }

    private boolean isType(String word) {
        return vocabulary.types().containsKey(word);
    }

    private String word(int slot) {
        return base.value(slot) == Slot.ABSENT
                ? ""
                : base.form().slots().get(slot).word(base.value(slot));
    }

    private Neighbour added(List<String> written, String word) {
        List<String> words = new ArrayList<>(written);
        words.add(word);
        // A vector length that the form lacks needs operands of that length.
        int vector = slots.stream()
                .filter(slot -> word(slot).isEmpty() && sizes(slot, word))
                .findFirst()
                .orElse(-1);
        return neighbour(words, vector < 0 ? sameOperands : operands(base, vector, word), new Change(-1, word));
    }

    private Neighbour changed(int index, String word) {
        Slot slot = base.form().slots().get(index);
        List<String> words = slots.stream()
                .map(other -> other == index ? word : word(other))
                .filter(one -> !one.isEmpty())
                .toList();
        String operands = sameOperands;
        if (base.form().operandSlots().contains(index)) {
            boolean tabulated = word.isEmpty() ? slot.isOptional() : slot.valueOf(word) != Slot.ABSENT;
            operands =
                    tabulated ? operands(base.replace(index, slot.valueOf(word)), -1, "") : operands(base, index, word);
        }
        return neighbour(words, operands, new Change(index, word));
    }

    private Neighbour neighbour(List<String> words, String operands, Change change) {
        return new Neighbour(
                Lines.line(base.form().opcode() + (words.isEmpty() ? "" : ".") + String.join(".", words), operands),
                words,
                change);
    }

    /** Whether the word looks like the slot's own, and those give the length of a vector. */
    private boolean sizes(int slot, String word) {
        return NUMBER.matcher(word).matches()
                && base.form().slots().get(slot).word(1).charAt(0) == word.charAt(0)
                && base.operands().stream()
                        .anyMatch(operand -> operand instanceof Operand.Register register
                                && register.count().slots().contains(slot));
    }

    /** The operands, as they would be if the slot held a word that the form has no table entry for. */
    private String operands(Choice choice, int slot, String word) {
        return new Lines(
                        choice,
                        register -> type(register, choice, slot, word),
                        register -> count(register, choice, slot, word))
                .operands();
    }

    private Optional<RegisterType> type(Operand.Register register, Choice choice, int slot, String word) {
        Optional<RegisterType> old = register.type().find(choice);
        if (!register.type().slots().contains(slot) || !isType(word)) {
            return old;
        }
        RegisterType other = vocabulary.type(word);
        boolean plain = old.map(RegisterType::name).equals(Optional.of(word(slot))) && other.isRegister();
        return Optional.of(plain ? other : vocabulary.type(other.packed()))
                .filter(type -> type.isRegister() && !type.isImplicit());
    }

    private int count(Operand.Register register, Choice choice, int slot, String word) {
        int old = register.count().find(choice).orElse(Operand.Register.SCALAR);
        if (!register.count().slots().contains(slot) || !sizes(slot, word)) {
            return old;
        }
        Matcher before = NUMBER.matcher(word(slot));
        int perUnit = before.matches() ? old / Math.max(1, Integer.parseInt(before.group(1))) : 1;
        return Math.min(128, perUnit * Integer.parseInt(word.substring(1)));
    }
}
