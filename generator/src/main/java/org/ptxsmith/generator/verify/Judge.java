package org.ptxsmith.generator.verify;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import org.ptxsmith.generator.model.IsaVersion;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Target;
/**
 * Asks an assembler about many lines in one run. A syntax error or a crash ends a run early, so a line without an error
 * counts as accepted only if a wrong line after it was reported.
 */
record Judge(Assembler assembler) {
    /** What the assembler made of a line. */
    sealed interface Verdict {}

    record Accepted() implements Verdict {}

    record Refused(String message) implements Verdict {}

    /** It could not be asked. */
    record Unchecked(String reason) implements Verdict {}

    private static final Verdict ACCEPTED = new Accepted();
    private static final String FIRST_MARK = "ptxsmith_first";
    private static final String LAST_MARK = "ptxsmith_last";
    private static final Pattern ERROR = Pattern.compile(", line (\\d+); (error|fatal) *: (.*)");

    /** The lines of one call need the same directive. */
    List<Verdict> parse(List<String> lines, String directive, Target target, IsaVersion isa) {
        Verdict[] verdicts = new Verdict[lines.size()];
        Deque<int[]> ranges = new ArrayDeque<>(List.of(new int[] {0, lines.size()}));
        while (!ranges.isEmpty()) {
            int from = ranges.peek()[0];
            int to = ranges.pop()[1];
            if (from == to) {
                continue;
            }
            List<String> part = lines.subList(from, to);
            String body = mark(FIRST_MARK) + String.join("\n", part) + "\n" + mark(LAST_MARK);
            Run run = new Run(assembler.run(Modules.parsed(body, directive, isa), target, isa, false).log(), part.size());
            if (run.firstLine < 0) {
                Arrays.fill(verdicts, from, to, new Unchecked(run.firstError));
            } else if (run.finished) {
                for (int i = from; i < to; i++) {
                    verdicts[i] = run.errors[i - from] == null ? ACCEPTED : new Refused(run.errors[i - from]);
                }
            } else {
                int culprit = run.fatal >= 0 ? from + run.fatal : part.size() == 1 ? from : -1;
                if (culprit >= 0) {
                    verdicts[culprit] = new Refused(Objects.requireNonNullElse(run.errors[culprit - from], "it crashed"));
                }
                int split = culprit >= 0 ? culprit : (from + to) / 2;
                ranges.push(new int[] {from, split});
                ranges.push(new int[] {culprit >= 0 ? split + 1 : split, to});
            }
        }
        return List.of(verdicts);
    }

    /** A line that gives an error with this word in it. */
    private static String mark(String word) {
        return ".reg .b32 " + word + ", " + word + ";\n";
    }

    /** Makes code for each kernel, and halves the batch to find those that fail. */
    List<Verdict> assemble(List<String> kernels, Target target, IsaVersion isa) {
        Assembler.Output output = assembler.run(Modules.assembled(kernels), target, isa, true);
        if (output.succeeded()) {
            return Collections.nCopies(kernels.size(), ACCEPTED);
        }
        if (kernels.size() == 1) {
            return List.of(new Refused(output.log().lines()
                    .filter(line -> line.contains("error") || line.contains("fatal"))
                    .map(line -> line.replaceFirst("^.*?(error|fatal) *: ", ""))
                    .findFirst()
                    .orElse("it crashed")));
        }
        int half = kernels.size() / 2;
        return Stream.of(kernels.subList(0, half), kernels.subList(half, kernels.size()))
                .flatMap(part -> assemble(part, target, isa).stream())
                .toList();
    }

    /** The errors of one run, by the index of their line among those that were asked about. */
    private static final class Run {
        final @Nullable String[] errors;
        String firstError = "it gave no answer";
        int firstLine = -1;
        int fatal = -1;
        boolean finished;

        Run(String log, int count) {
            errors = new String[count];
            Matcher error = ERROR.matcher(log);
            while (error.find()) {
                int line = Integer.parseInt(error.group(1));
                String message = error.group(3);
                if (firstLine < 0 && message.contains(FIRST_MARK)) {
                    firstLine = line + 1;
                } else if (firstLine < 0 && (message.contains(".version") || error.group(2).equals("fatal")) && line <= 2) {
                    firstError = message;
                    return;
                } else if (message.contains(LAST_MARK)) {
                    finished = true;
                } else if (firstLine >= 0 && line >= firstLine && line - firstLine < count) {
                    errors[line - firstLine] = Objects.requireNonNullElse(errors[line - firstLine], message);
                    fatal = error.group(2).equals("fatal") ? line - firstLine : fatal;
                }
            }
        }
    }
}
