package org.ptxsmith.runtime.table;

import java.util.List;

/**
 * A place in a form where a caller chooses. Its value is 0 when it is absent, and n for its n-th word.
 *
 * @param order words of one order class keep their order; 0 is no class
 */
public record Slot(Role role, int order, List<String> words) {
    static final int TYPE_ORDER = 1;

    /** What the choice is about, and whether it must be made. */
    public enum Role {
        REQUIRED,
        OPTIONAL,
        IMPLIED,
        SUFFIX,
        OPERAND
    }

    /** Takes the words with a space between each two. */
    public Slot(Role role, int order, String words) {
        this(role, order, words.isEmpty() ? List.of() : List.of(words.split(" ", -1)));
    }

    boolean isInMnemonic() {
        return role != Role.SUFFIX && role != Role.OPERAND;
    }

    String choices() {
        return (words.size() == 1 ? "." : "one of .") + String.join(" .", words);
    }
}
