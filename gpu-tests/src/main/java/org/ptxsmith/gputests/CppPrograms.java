package org.ptxsmith.gputests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.runtime.Target;

/** The CUDA C++ programs that check their own results. Each has a process of its own, so a fault ends only that one. */
record CppPrograms(Toolkit toolkit, Report report, int gpu, Duration limit) {
    private static final String SECTION = "C++ programs";
    private static final Pattern GPUS = Pattern.compile("require_gpu\\((\\d+)(?:, (\\d+))?\\)");

    /** A source file, for the GPUs from sm_{@code lowest} to sm_{@code highest}. */
    record Program(Path source, int lowest, int highest) {
        static List<Program> in(Path folder) throws IOException {
            try (Stream<Path> files = Files.list(folder)) {
                return files.filter(file -> file.toString().endsWith(".cu"))
                        .sorted()
                        .map(Program::read)
                        .toList();
            }
        }

        private static Program read(Path source) {
            Matcher gpus = GPUS.matcher(text(source));
            if (!gpus.find()) {
                throw new IllegalStateException(source + " does not call require_gpu");
            }
            return new Program(
                    source,
                    Integer.parseInt(gpus.group(1)),
                    gpus.group(2) == null ? Integer.MAX_VALUE : Integer.parseInt(gpus.group(2)));
        }

        boolean runsOn(Target target) {
            int sm = Integer.parseInt(target.toString().replaceAll("\\D", ""));
            return lowest <= sm && sm <= highest;
        }
    }

    void run(List<Program> programs, Target target) {
        programs.parallelStream().forEach(program -> {
            String name = program.source().getFileName().toString();
            for (String option : List.of("-O2", "-G")) {
                if (program.runsOn(target)) {
                    report.check(
                            SECTION,
                            name + " with " + option,
                            () -> problem(toolkit.build(program.source(), target, option)));
                } else {
                    report.skip(SECTION, name, "the device lacks an instruction of");
                }
            }
        });
    }

    /** One runs at a time, so that none spends its limit waiting for the GPU. */
    synchronized Optional<String> problem(Path executable) throws IOException, InterruptedException {
        Path log = Files.createTempFile(toolkit.folder(), "program", ".log");
        ProcessBuilder builder = new ProcessBuilder(executable.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .compute(
                        "CUDA_VISIBLE_DEVICES",
                        (_, visible) -> visible == null ? Integer.toString(gpu) : visible.split(",", -1)[gpu]);
        Process process = builder.start();
        if (!process.waitFor(limit.toMillis(), MILLISECONDS)) {
            process.destroyForcibly();
            return Optional.of(text(log) + "It was stopped after " + limit.toSeconds() + " s");
        }
        return process.exitValue() == 0
                ? Optional.empty()
                : Optional.of(text(log) + "It exited with " + process.exitValue());
    }

    private static String text(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
