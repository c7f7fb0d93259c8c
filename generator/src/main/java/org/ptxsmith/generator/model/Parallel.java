package org.ptxsmith.generator.model;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Uses all cores for independent work, with the results and the failure that one core would give. */
public final class Parallel {
    private Parallel() {}

    /** The results in the order of the items. Of several failures, that of the earliest item is thrown. */
    public static <T, R> List<R> map(List<T> items, Function<? super T, R> function) {
        return items.parallelStream().map(item -> attempt(item, function)).toList().stream()
                .map(Supplier::get)
                .toList();
    }

    /** A parallel stream would throw whichever failure came first in time, and perhaps a copy of it. */
    private static <T, R> Supplier<R> attempt(T item, Function<? super T, R> function) {
        try {
            R result = function.apply(item);
            return () -> result;
        } catch (RuntimeException failure) {
            return () -> {
                throw failure;
            };
        }
    }
}
