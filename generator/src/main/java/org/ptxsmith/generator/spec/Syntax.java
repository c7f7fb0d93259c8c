package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What names and words in a spec look like. */
final class Syntax {
    static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");
    static final String WORD = "[A-Za-z0-9][A-Za-z0-9_]*+(?:::?[A-Za-z0-9_]++)*+";
    static final Pattern MODIFIER = Pattern.compile(WORD);
    static final Pattern INSTRUCTION = Pattern.compile("[a-z][a-z0-9_]*+(?:\\." + WORD + ")*+");
    static final Pattern DIRECTIVE = Pattern.compile("\\.[a-z_]+[0-9, ]*");
    static final Pattern ANCHOR = Pattern.compile("[A-Za-z0-9_.-]*");

    private static final Pattern RANGE =
            Pattern.compile("(.*)\\((\\d{1,3})\\.\\.(\\d{1,3})(?: by ([1-9]\\d{0,2}))?\\)(.*)");

    private Syntax() {}

    /** The words of a list, without their dots, and with each {@code (8..256 by 8)} written out. */
    static List<String> words(Node list, Pattern pattern) {
        List<String> words = new ArrayList<>();
        for (Node item : list.items()) {
            for (String word : expand(undotted(item.text()))) {
                if (words.size() == Limits.LIST_WORDS) {
                    throw item.error("a list stands for at most " + Limits.show(Limits.LIST_WORDS) + " words");
                }
                if (!pattern.matcher(word).matches()) {
                    throw item.error("\"" + word + "\" is not a word of PTX");
                }
                if (words.contains(word)) {
                    throw item.error(word + " is listed twice");
                }
                words.add(word);
            }
        }
        return words;
    }

    static String undotted(String word) {
        return word.startsWith(".") ? word.substring(1) : word;
    }

    static Node.Mapping undottedKeys(Node.Mapping mapping) {
        return mapping.spelled(key -> undotted(key.text()));
    }

    /** The name of a target, which may be written without {@code sm_}. */
    static Node target(Node node) {
        return node.text().startsWith("sm_") ? node : new Node.Scalar("sm_" + node.text(), node.location());
    }

    private static List<String> expand(String word) {
        Matcher range = word.indexOf('(') < 0 ? null : RANGE.matcher(word);
        if (range == null || !range.matches()) {
            return List.of(word);
        }
        int last = Integer.parseInt(range.group(3));
        int step = range.group(4) == null ? 1 : Integer.parseInt(range.group(4));
        return IntStream.iterate(Integer.parseInt(range.group(2)), n -> n <= last, n -> n + step)
                .mapToObj(n -> range.group(1) + n + range.group(5))
                .toList();
    }
}
