package org.ptxsmith.gputests;

import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.ptxsmith.runtime.DeviceException;

/** Counts what passed, failed and was skipped, by section. Failures are printed as they happen. */
final class Report {
    private static final class Section {
        int passed;
        int failed;
        int skipped;
        final Map<String, SortedSet<String>> skippedByReason = new LinkedHashMap<>();
    }

    private static final int KERNEL_SECONDS = 120;

    private final PrintStream out;
    private final Map<String, Section> sections = new LinkedHashMap<>();
    private volatile boolean faulted;

    Report(PrintStream out) {
        this.out = out;
    }

    /** Runs a check that returns what is wrong, or throws. */
    void check(String section, Object name, Callable<Optional<String>> check) {
        if (faulted) {
            skip(section, name.toString().split("[. ]", -1)[0], "an earlier kernel faulted");
            return;
        }
        Optional<String> problem;
        try {
            problem = check.call();
        } catch (Exception | AssertionError thrown) {
            if (thrown instanceof DeviceException failure && failure.reason() == DeviceException.Reason.FAULT) {
                faulted = true;
            }
            problem = Optional.of(thrown.toString());
        }
        count(section, name, problem);
    }

    /** The same for a check that runs kernels. Nothing can stop one that hangs, so that ends the whole run. */
    void checkKernels(String section, Object name, Callable<Optional<String>> check) {
        CompletableFuture<Void> alarm = CompletableFuture.runAsync(
                () -> {
                    count(section, name, Optional.of("It hangs, so nothing after it was tested"));
                    finish();
                    Runtime.getRuntime().halt(1);
                },
                CompletableFuture.delayedExecutor(KERNEL_SECONDS, TimeUnit.SECONDS, Thread.ofPlatform()::start));
        check(section, name, check);
        alarm.cancel(false);
    }

    private synchronized void count(String section, Object name, Optional<String> problem) {
        if (problem.isPresent()) {
            section(section).failed++;
            out.print("FAILED " + section + ": " + name + "\n" + problem.get().indent(4));
        } else {
            section(section).passed++;
        }
    }

    synchronized void skip(String section, String name, String reason) {
        section(section).skipped++;
        section(section)
                .skippedByReason
                .computeIfAbsent(reason, _ -> new TreeSet<>())
                .add(name);
    }

    private Section section(String name) {
        return sections.computeIfAbsent(name, _ -> new Section());
    }

    /** Prints the totals, and returns whether something ran and nothing failed. */
    synchronized boolean finish() {
        sections.forEach((name, section) -> {
            out.println(name + ": " + section.passed + " passed, " + section.failed + " failed, " + section.skipped
                    + " skipped");
            section.skippedByReason.forEach(
                    (reason, names) -> out.println("    " + reason + ": " + String.join(" ", names)));
        });
        return sections.values().stream().allMatch(section -> section.failed == 0)
                && sections.values().stream().anyMatch(section -> section.passed > 0);
    }
}
