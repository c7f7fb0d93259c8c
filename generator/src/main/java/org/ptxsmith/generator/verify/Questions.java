package org.ptxsmith.generator.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Target;

/** Collects lines to ask an assembler about, and asks in large runs on all cores. */
final class Questions implements AutoCloseable {
    /** Where a line is tried. */
    record Setting(Target target, IsaVersion isa, String directive) {}

    /** A line, and what to do with the verdict. That is called from any thread. */
    record Question(String line, BiConsumer<Setting, Judge.Verdict> answer) {}

    /** Runs are long, since each costs a process; but the lines that wait for a run must fit a small heap. */
    private static final int RUN = 40_000;

    private static final int WAITING = 3_000_000;

    private final Judge judge;
    private final Map<Setting, List<Question>> waiting = new LinkedHashMap<>();
    private final int cores = Runtime.getRuntime().availableProcessors();
    private final ExecutorService threads = Executors.newFixedThreadPool(cores);
    private final Deque<CompletableFuture<Void>> running = new ArrayDeque<>();
    private int waitingCount;

    Questions(Assembler assembler) {
        this.judge = new Judge(assembler);
    }

    void ask(Setting setting, Question question) {
        List<Question> questions = waiting.computeIfAbsent(setting, _ -> new ArrayList<>());
        questions.add(question);
        waitingCount++;
        if (questions.size() == RUN) {
            start(setting);
        } else if (waitingCount > WAITING) {
            start(Collections.max(
                            waiting.entrySet(),
                            Comparator.comparingInt(entry -> entry.getValue().size()))
                    .getKey());
        }
    }

    private void start(Setting setting) {
        List<Question> questions = requireNonNull(waiting.remove(setting));
        waitingCount -= questions.size();
        run(setting, questions, lines -> judge.parse(lines, setting.directive(), setting.target(), setting.isa()));
    }

    /** Makes code for each line, in a kernel of its own. */
    void assemble(Setting setting, List<Question> questions) {
        run(setting, questions, lines -> judge.assemble(lines, setting.directive(), setting.target(), setting.isa()));
    }

    private void run(Setting setting, List<Question> questions, Function<List<String>, List<Judge.Verdict>> ask) {
        while (running.size() > 2 * cores) {
            running.remove().join();
        }
        running.add(CompletableFuture.runAsync(
                () -> {
                    List<Judge.Verdict> verdicts =
                            ask.apply(questions.stream().map(Question::line).toList());
                    for (int i = 0; i < questions.size(); i++) {
                        questions.get(i).answer().accept(setting, verdicts.get(i));
                    }
                },
                threads));
    }

    /** Waits until every question so far has its answer. */
    void finish() {
        List.copyOf(waiting.keySet()).forEach(this::start);
        while (!running.isEmpty()) {
            running.remove().join();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
