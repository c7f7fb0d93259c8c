package org.ptxsmith.generator.emit.cpp;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pair of macros that stands for a vector of many registers, and keeps a header with many of them readable. */
record LongVector(int count) {
    /** Shorter vectors are written out. */
    static final int SHORTEST = 10;

    /** A macro as the template defines it. */
    public record Macro(String name, String head, String body) {}

    String text() {
        return "PTXSMITH_LIST_" + count;
    }

    private String operandsName() {
        return "PTXSMITH_BIND_" + count;
    }

    String operands(String constraint, String vector) {
        return operandsName() + "(" + constraint + ", " + vector + ")";
    }

    /** Each macro adds its last registers to the next shorter one. */
    static List<Macro> define(NavigableSet<Integer> counts) {
        List<Macro> texts = new ArrayList<>();
        List<Macro> operands = new ArrayList<>();
        LongVector shorter = new LongVector(0);
        for (int count : counts) {
            LongVector vector = new LongVector(count);
            List<Integer> added = IntStream.range(shorter.count, count).boxed().toList();
            String text = added.stream().map(i -> "%" + i).collect(joining(", "));
            String bound = added.stream().map(i -> "c(v.r[" + i + "])").collect(joining(", "));
            boolean first = shorter.count == 0;
            texts.add(new Macro(vector.text(), vector.text(), (first ? "\"" : shorter.text() + " \", ") + text + "\""));
            operands.add(new Macro(
                    vector.operandsName(),
                    vector.operands("c", "v"),
                    (first ? "" : shorter.operands("c", "v") + ", ") + bound));
            shorter = vector;
        }
        return Stream.concat(texts.stream(), operands.stream()).toList();
    }
}
