package org.ptxsmith.generator.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Breaks text into lines. */
public final class Wrap {
    private Wrap() {}

    /** Joins the items with the separator, and starts a new line before one that would pass the width. */
    public static List<String> items(List<String> items, String separator, int width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (String item : items) {
            if (!line.isEmpty() && line.length() + separator.length() + item.length() > width) {
                lines.add(line.toString());
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : separator).append(item);
        }
        lines.add(line.toString());
        return lines;
    }

    /** Breaks at spaces. Each line starts with the indent, and each but the first with two spaces more. */
    public static List<String> text(String indent, String text, int width) {
        List<String> lines = items(List.of(text.split(" ", -1)), " ", width - indent.length() - 2);
        return IntStream.range(0, lines.size())
                .mapToObj(i -> indent + (i == 0 ? "" : "  ") + lines.get(i))
                .toList();
    }
}
