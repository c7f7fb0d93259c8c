package org.ptxsmith.generator.emit;

import java.util.ArrayList;
import java.util.List;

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
        int room = width - indent.length() - 2;
        List<String> lines = new ArrayList<>();
        for (String line : text.length() <= room ? List.of(text) : items(List.of(text.split(" ", -1)), " ", room)) {
            lines.add(indent + (lines.isEmpty() ? "" : "  ") + line);
        }
        return lines;
    }
}
