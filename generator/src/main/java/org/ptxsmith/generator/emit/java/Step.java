package org.ptxsmith.generator.emit.java;

/** A method in the middle of a chain that changes which operands or results the chain can end with. */
record Step(Kind kind, String word) implements Comparable<Step> {
    enum Kind {
        /** A modifier such as {@code .v4}. */
        MODIFIER,
        /** Picks the forms with that tag. */
        TAG,
        /** Asks for an optional result. */
        RESULT,
        /** A type that is not the last. */
        TYPE
    }

    String method() {
        return JavaNames.member(word);
    }

    @Override
    public int compareTo(Step other) {
        return kind == other.kind ? word.compareTo(other.word) : kind.compareTo(other.kind);
    }
}
