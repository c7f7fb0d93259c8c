package org.ptxsmith.generator.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What may be written around a register operand, as in {@code !p}, {@code -a} and {@code a.b0}, or in its place. It
 * makes no variants.
 *
 * @param sign the {@code !} or {@code -} that may stand before it, or an empty string
 * @param selectors each has two characters for every character of a selector, its lowest and its highest value, so that
 *     {@code bb03} stands for {@code .b0} to {@code .b3}
 * @param sinks where it may be written {@code _}; null if nowhere
 */
public record Decoration(
        String sign,
        List<String> selectors,
        boolean needsSelector,
        @Nullable Sinks sinks) {
    public static final Decoration NONE = new Decoration("", List.of(), false, null);

    /** Whether any variant allows a sink. {@link Choice#withSink} tells of one. */
    public boolean sink() {
        return sinks != null;
    }

    /** Whether it changes the instruction's text in a way that no C++ value could. */
    public boolean isTextual() {
        return sign.equals("-") || !selectors.isEmpty();
    }

    /** The lowest and the highest selector of each pattern. */
    public List<String> selectorEnds() {
        return selectors.stream()
                .flatMap(pattern -> Stream.of(end(pattern, 0), end(pattern, 1)))
                .distinct()
                .toList();
    }

    /** The selector that the plainest call has, with its dot; or an empty string. */
    public String plainest() {
        return needsSelector ? "." + selectorEnds().getFirst() : "";
    }

    /** ".b0 to .b3 or .h0 to .h1". */
    public String describeSelectors() {
        return Words.or(selectors.stream()
                .map(pattern ->
                        Stream.of(end(pattern, 0), end(pattern, 1)).distinct().collect(joining(" to .", ".", "")))
                .toList());
    }

    private static String end(String pattern, int which) {
        return IntStream.range(0, pattern.length() / 2)
                .mapToObj(i -> String.valueOf(pattern.charAt(2 * i + which)))
                .collect(joining());
    }
}
