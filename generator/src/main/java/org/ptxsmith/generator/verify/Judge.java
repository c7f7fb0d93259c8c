package org.ptxsmith.generator.verify;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.IsaVersion;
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

    static final Verdict CRASHED = new Refused("it crashed");

    private static final int GROWTH = 4;
    private static final int AFTER_CRASH = 1024;
    private static final Verdict ACCEPTED = new Accepted();
    private static final String FIRST_MARK = "ptxsmith_first";
    private static final String LAST_MARK = "ptxsmith_last";
    private static final Pattern ERROR = Pattern.compile(", line (\\d+); (error|fatal) *: (.*)");

    /** The lines of one call need the same directive. */
    List<Verdict> parse(List<String> lines, String directive, Target target, IsaVersion isa) {
        List<Verdict> verdicts = new ArrayList<>();
        boolean answers = false;
        boolean unblamedCrash = false;
        // A crash that left no log lies before this line.
        int silentBefore = 0;
        // After a run that ended early, the next ones are short, and grow again while they get through.
        for (int length = lines.size(); verdicts.size() < lines.size(); ) {
            int start = verdicts.size();
            int wanted = start < silentBefore ? (silentBefore - start + 1) / 2 : length;
            List<String> part =
                    lines.subList(start, Math.min(lines.size(), start + Math.min(wanted, assembler.linesPerRun())));
            Log log = run(part, directive, target, isa);
            // A crash may take the whole log with it, so silence is the setting's fault only if it has no line to
            // blame.
            answers = answers || log.firstLine >= 0 || run(List.of(), directive, target, isa).firstLine >= 0;
            if (!answers) {
                return Collections.nCopies(lines.size(), new Unchecked(log.firstError));
            }
            int judged = log.finished ? part.size() : log.lastError + 1;
            if (judged > 0 && unblamedCrash) {
                // The lines after the last error get through, so it was the line of that error.
                verdicts.set(verdicts.size() - 1, CRASHED);
            }
            IntStream.range(0, judged)
                    .forEach(i -> verdicts.add(log.errors[i] == null ? ACCEPTED : new Refused(log.errors[i])));
            unblamedCrash = judged > 0 && !log.finished && !log.fatal;
            if (judged > 0) {
                length = log.finished ? Math.min(lines.size(), length * GROWTH) : AFTER_CRASH;
            } else if (part.size() == 1) {
                verdicts.add(CRASHED);
                length = AFTER_CRASH;
                silentBefore = 0;
            } else if (log.firstLine >= 0) {
                length = 1;
                silentBefore = 0;
            } else {
                silentBefore = start + part.size();
            }
        }
        return verdicts;
    }

    private Log run(List<String> lines, String directive, Target target, IsaVersion isa) {
        String body = mark(FIRST_MARK) + String.join("\n", lines) + "\n" + mark(LAST_MARK);
        return new Log(
                assembler
                        .run(Modules.parsed(body, directive, isa), target, isa, false)
                        .log(),
                lines.size());
    }

    /** A line that gives an error with this word in it. */
    private static String mark(String word) {
        return ".reg .b32 " + word + ", " + word + ";\n";
    }

    /** Makes code for each line, and halves the batch to find those that fail. */
    List<Verdict> assemble(List<String> lines, String directive, Target target, IsaVersion isa) {
        Assembler.Output output = assembler.run(Modules.assembled(lines, directive), target, isa, true);
        if (output.succeeded()) {
            return Collections.nCopies(lines.size(), ACCEPTED);
        }
        if (lines.size() == 1) {
            return List.of(new Refused(output.log()
                    .lines()
                    .filter(line -> line.contains("error") || line.contains("fatal"))
                    .map(line -> line.replaceFirst("^.*?(error|fatal) *: ", ""))
                    .findFirst()
                    .orElse("it crashed")));
        }
        int half = lines.size() / 2;
        return Stream.of(lines.subList(0, half), lines.subList(half, lines.size()))
                .flatMap(part -> assemble(part, directive, target, isa).stream())
                .toList();
    }

    /** The errors of one run, by the index of their line among those that were asked about. */
    private static final class Log {
        final @Nullable String[] errors;
        String firstError = "it gave no answer";
        int firstLine = -1;
        int lastError = -1;
        boolean fatal;
        boolean finished;

        Log(String log, int count) {
            errors = new String[count];
            Matcher error = ERROR.matcher(log);
            while (error.find()) {
                int line = Integer.parseInt(error.group(1));
                String message = error.group(3);
                if (firstLine < 0 && message.contains(FIRST_MARK)) {
                    firstLine = line + 1;
                } else if (firstLine < 0
                        && (message.contains(".version") || error.group(2).equals("fatal"))
                        && line <= 2) {
                    firstError = message;
                    return;
                } else if (message.contains(LAST_MARK)) {
                    finished = true;
                } else if (firstLine >= 0 && line >= firstLine && line - firstLine < count) {
                    boolean ends = error.group(2).equals("fatal");
                    errors[line - firstLine] =
                            ends ? message : Objects.requireNonNullElse(errors[line - firstLine], message);
                    lastError = Math.max(lastError, line - firstLine);
                    fatal |= ends;
                }
            }
        }
    }
}
