package org.ptxsmith.generator.model;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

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
        return or(words.stream().map(word -> "." + word).toList());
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

    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replaced = diagonal + (from.regionMatches(true, i, to, j, 1) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
