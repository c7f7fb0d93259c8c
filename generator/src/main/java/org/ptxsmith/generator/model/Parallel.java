package org.ptxsmith.generator.model;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;
import java.util.function.Supplier;

/** Uses all cores for independent work, with the results and the failure that one core would give. */
public final class Parallel {
    /** A parallel stream would cut the items into a few runs, and leave a core idle while it waits for the slowest. */
    private static final ForkJoinPool POOL = new ForkJoinPool();

    private Parallel() {}

    /** The results in the order of the items. Of several failures, that of the earliest item is thrown. */
    public static <T, R> List<R> map(List<T> items, Function<? super T, R> function) {
        List<ForkJoinTask<Supplier<R>>> tasks = new ArrayList<>();
        for (T item : items) {
            tasks.add(ForkJoinTask.adapt(() -> attempt(item, function)));
        }
        POOL.invoke(ForkJoinTask.adapt(() -> ForkJoinTask.invokeAll(tasks)));
        return tasks.stream().map(task -> task.join().get()).toList();
    }

    /** The pool would throw whichever failure came first in time, and perhaps a copy of it. */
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
