package org.ptxsmith.generator.emit.cpp;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pair of macros that stands for a vector of many registers, and keeps a header with many of them readable. They
 * take no arguments, since a preprocessor expands such macros several times faster.
 *
 * @param constraint such as {@code +f}
 * @param hasText false if the statement writes the text out, with pieces among the registers
 */
record LongVector(String operand, String constraint, int count, boolean hasText) implements Comparable<LongVector> {
    /** Shorter vectors are written out. */
    static final int SHORTEST = 10;

    private static final int STEP = 32;

    /** A macro as the template defines it. */
    public record Macro(String name, String body) {}

    String text() {
        return "PTXSMITH_LIST_" + count;
    }

    String operands() {
        return kind() + count;
    }

    private String kind() {
        return ("PTXSMITH_" + operand + "_" + constraint.replace("+", "INOUT_").replace("=", "OUT_"))
                .toUpperCase(Locale.ROOT);
    }

    @Override
    public int compareTo(LongVector other) {
        return Comparator.comparing(LongVector::kind)
                .thenComparingInt(LongVector::count)
                .thenComparing(LongVector::hasText)
                .compare(this, other);
    }

    /** Each macro adds its last registers to a shorter one. */
    static List<Macro> define(NavigableSet<LongVector> vectors) {
        List<Macro> macros = new ArrayList<>();
        NavigableSet<LongVector> byCount = new TreeSet<>(Comparator.comparingInt(LongVector::count));
        vectors.stream().filter(LongVector::hasText).forEach(byCount::add);
        for (LongVector vector : byCount) {
            LongVector start = vector.start(byCount.stream());
            String added = vector.added(start, i -> "%" + i);
            macros.add(new Macro(vector.text(), (start == null ? "\"" : start.text() + " \", ") + added + "\""));
        }
        for (LongVector vector : vectors) {
            LongVector start =
                    vector.start(vectors.stream().filter(other -> other.kind().equals(vector.kind())));
            String added = vector.added(start, i -> "\"" + vector.constraint + "\"(" + vector.operand + "[" + i + "])");
            macros.add(new Macro(vector.operands(), (start == null ? "" : start.operands() + ", ") + added));
        }
        return macros.stream().distinct().toList();
    }

    /** A preprocessor reads the tokens again at each level of nesting, so only a few lengths start others. */
    private @Nullable LongVector start(Stream<LongVector> others) {
        return others.filter(other -> other.count < count && other.count % STEP == 0)
                .max(Comparator.comparingInt(LongVector::count))
                .orElse(null);
    }

    private String added(@Nullable LongVector shorter, IntFunction<String> register) {
        return IntStream.range(shorter == null ? 0 : shorter.count, count)
                .mapToObj(register)
                .collect(joining(", "));
    }
}
