package org.ptxsmith.generator.model;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Uses all cores for independent work, with the results and the failure that one core would give. */
public final class Parallel {
    /** A parallel stream would cut the items into a few runs, and leave a core idle while it waits for the slowest. */
    private static final ForkJoinPool POOL = new ForkJoinPool();

    private Parallel() {}

    /**
     * The results in the order of the items, which is also the order in which they start. Of several failures, that of
     * the earliest item is thrown.
     */
    public static <T, R> List<R> map(List<T> items, Function<? super T, R> function) {
        AtomicReferenceArray<Supplier<R>> outcomes = new AtomicReferenceArray<>(items.size());
        AtomicInteger next = new AtomicInteger();
        Runnable step = () -> {
            int index = next.getAndIncrement();
            outcomes.set(index, attempt(items.get(index), function));
        };
        List<ForkJoinTask<?>> tasks = new ArrayList<>();
        while (tasks.size() < items.size()) {
            tasks.add(ForkJoinTask.adapt(step));
        }
        POOL.invoke(ForkJoinTask.adapt(() -> ForkJoinTask.invokeAll(tasks)));
        return IntStream.range(0, items.size())
                .mapToObj(index -> outcomes.get(index).get())
                .toList();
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
