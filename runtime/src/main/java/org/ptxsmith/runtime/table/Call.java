package org.ptxsmith.runtime.table;

import java.util.List;

/**
 * All that a finished chain says.
 *
 * @param tag the word that picks among forms, or an empty string
 * @param resultSelector the selector of the result, or an empty string
 */
public record Call(List<String> words, String tag, int resultCount, String resultSelector, List<Argument> arguments) {}
