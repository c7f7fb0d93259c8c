package org.ptxsmith.benchmarks;

import java.util.Locale;

/**
 * One cost of ptxsmith beside another, measured in the same run.
 *
 * @param against what the other cost belongs to
 * @param limit the most that {@code ours / other} may be
 */
record Ratio(String what, double ours, String against, double other, String unit, double limit) {
    /** For a figure that is only recorded. */
    static final double NO_LIMIT = Double.POSITIVE_INFINITY;

    static final String HEADING = """
            | what | ours | against | ratio | limit | |
            |---|---|---|---|---|---|""";

    String row() {
        double ratio = ours / other;
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s, %s | %.3f | %s | %s |",
                what,
                amount(ours),
                against,
                amount(other),
                ratio,
                limit == NO_LIMIT ? "none" : limit,
                limit == NO_LIMIT ? "" : ratio <= limit ? "met" : "missed");
    }

    private String amount(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.2f %s" : "%,.0f %s", value, unit);
    }
}
