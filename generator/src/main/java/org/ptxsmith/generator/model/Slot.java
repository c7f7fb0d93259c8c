package org.ptxsmith.generator.model;

import java.util.ArrayList;
import java.util.List;

/**
 * A place in a syntax line where a caller chooses. Value 0 is "absent" and value n is the n-th word; a set of
 * values is a bit mask.
 *
 * @param order the order class of its words, from {@link Vocabulary#orderOf}
 */
public record Slot(String name, Role role, List<String> words, int order) {
    public static final int ABSENT = 0;
    public static final int MAX_WORDS = 63;

    /** What the choice is about, and whether it must be made. */
    public enum Role {
        /** A word of the mnemonic that must be written. */
        REQUIRED,
        /** A word of the mnemonic that may be absent. */
        OPTIONAL,
        /** A word that every form of the instruction has, so that callers may leave it out. */
        IMPLIED,
        /** An optional word after an operand. */
        SUFFIX,
        /** Whether an optional operand is there. */
        OPERAND
    }

    public static long bit(int value) {
        return 1L << value;
    }

    public boolean isInMnemonic() {
        return role != Role.SUFFIX && role != Role.OPERAND;
    }

    public boolean isOptional() {
        return role != Role.REQUIRED && role != Role.IMPLIED;
    }

    public boolean isType() {
        return order == Vocabulary.TYPES;
    }

    public boolean isSpace() {
        return order == Vocabulary.SPACES;
    }

    /** Every value that the slot can have. */
    public long values() {
        return present() | (isOptional() ? bit(ABSENT) : 0);
    }

    /** Every value but "absent". */
    public long present() {
        return (-1L >>> (Long.SIZE - words.size())) << 1;
    }

    /** The value of a modifier, or {@link #ABSENT} if the slot lacks it. */
    public int valueOf(String modifier) {
        return role == Role.OPERAND ? ABSENT : words.indexOf(modifier) + 1;
    }

    public String word(int value) {
        return words.get(value - 1);
    }

    public List<String> words(long values) {
        List<String> chosen = new ArrayList<>();
        for (long rest = values & present(); rest != 0; rest &= rest - 1) {
            chosen.add(word(Long.numberOfTrailingZeros(rest)));
        }
        return chosen;
    }
}
