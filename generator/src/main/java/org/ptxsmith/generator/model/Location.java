package org.ptxsmith.generator.model;

/** A place in a spec file. Lines and columns count from 1. */
public record Location(String file, int line, int column) {
    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
