package org.ptxsmith.generator.model;

/** What an instruction does besides computing its results, which decides what a compiler may do with it. */
public enum Effect {
    PURE("a function of its operands: calls may be merged, moved or dropped"),
    WARP("a collective of the warp: each call is kept"),
    CLOCK("reads a value that can change: each call is kept"),
    MEMORY("touches or orders memory: each call is kept, in order with other memory accesses");

    private final String meaning;

    Effect(String meaning) {
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }
}
