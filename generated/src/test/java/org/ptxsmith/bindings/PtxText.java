package org.ptxsmith.bindings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads compiled PTX. */
final class PtxText {
    /** A kernel runs up to the next function, since inline asm too may have a brace at the start of a line. */
    private static final Pattern ENTRY =
            Pattern.compile("(?ms)^\\.visible \\.entry (\\w+)\\(.*?(?=^\\.(?:visible|weak|func|entry)\\b|\\z)");

    private static final Pattern REGISTER = Pattern.compile(
            "%(?:r|rb|rs|rd|rq|f|fd|p)\\d+\\b|\\bptx_\\w+|\\b(?:param|shared|local)_\\d+\\b|\\w*\\$[a-z]+\\d+");

    private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/ ?");

    private PtxText() {}

    /** The text of each kernel, by its name. */
    static Map<String, String> kernels(String ptx) {
        Map<String, String> kernels = new LinkedHashMap<>();
        ENTRY.matcher(ptx).results().forEach(entry -> kernels.put(entry.group(1), entry.group()));
        return kernels;
    }

    /** Each instruction, with one space after its mnemonic and after a guard, and no other. */
    static List<String> instructions(String ptx) {
        return COMMENT.matcher(ptx)
                .replaceAll("")
                .lines()
                .map(String::strip)
                .filter(line -> line.matches("(@\\S+ )?[a-z].*;"))
                .map(line ->
                        line.replaceAll("\\s+", " ").replaceAll(", | ?;", ",").replaceAll(",$", ""))
                .toList();
    }

    /** The instructions that inline asm wrote. */
    static List<String> inlined(String ptx) {
        return statements(ptx).stream().flatMap(List::stream).toList();
    }

    /** The same, for each asm statement by itself. */
    static List<List<String>> statements(String ptx) {
        return Pattern.compile("(?s)// begin inline asm(.*?)// end inline asm")
                .matcher(ptx)
                .results()
                .map(block -> instructions(block.group(1)))
                .toList();
    }

    static List<String> mnemonics(List<String> instructions) {
        return instructions.stream()
                .map(line -> line.replaceFirst("^@\\S+ ", "").split(" ", -1)[0])
                .toList();
    }

    /** An instruction with {@code %} for each register. */
    static String outline(String instruction) {
        return REGISTER.matcher(instruction).replaceAll("%");
    }
}
