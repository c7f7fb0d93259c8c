package org.ptxsmith.generator.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Lists and near misses, for messages. */
public final class Words {
    private Words() {}

    /** "a, b or c". A long list keeps its ends only. */
    public static String or(List<String> words) {
        int last = words.size() - 1;
        if (last < 1) {
            return String.join("", words);
        }
        List<String> head =
                last > 18 ? List.of(words.get(0), words.get(1), words.get(2), "...") : words.subList(0, last);
        return String.join(", ", head) + " or " + words.get(last);
    }

    /** ".a, .b or .c". */
    public static String dotted(Collection<String> words) {
        List<String> dotted = new ArrayList<>();
        for (String word : words) {
            dotted.add("." + word);
        }
        return or(dotted);
    }

    /** The candidate that the word is most likely a misspelling of. */
    public static Optional<String> nearest(String word, Collection<String> candidates) {
        int limit = word.length() <= 3 ? 1 : 2;
        return candidates.stream()
                .filter(candidate -> Math.abs(candidate.length() - word.length()) <= limit)
                .filter(candidate -> distance(word, candidate) <= limit)
                .min(Comparator.comparingInt(candidate -> distance(word, candidate)));
    }

    /** "; did you mean x?", or nothing. */
    public static String hint(String word, Collection<String> candidates) {
        return nearest(word, candidates)
                .map(near -> "; did you mean " + near + "?")
                .orElse("");
    }

    /** How many slips lie between them: a letter added, dropped or changed, or two that are swapped. */
    private static int distance(String from, String to) {
        int[][] slips = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    slips[i][j] = i + j;
                    continue;
                }
                int changed = slips[i - 1][j - 1] + (alike(from, i, to, j) ? 0 : 1);
                slips[i][j] = Math.min(changed, Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
                if (alike(from, i, to, j - 1) && alike(from, i - 1, to, j)) {
                    slips[i][j] = Math.min(slips[i][j], slips[i - 2][j - 2] + 1);
                }
            }
        }
        return slips[from.length()][to.length()];
    }

    /** Whether both have a letter at these positions, from 1, and it is the same in any case. */
    private static boolean alike(String one, int i, String other, int j) {
        return one.regionMatches(true, i - 1, other, j - 1, 1);
    }
}
