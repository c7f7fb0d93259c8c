package org.ptxsmith.benchmarks;

import static org.ptxsmith.benchmarks.Programs.JAVA;
import static org.ptxsmith.benchmarks.Programs.run;
import static org.ptxsmith.benchmarks.Programs.wallMillis;
import static org.ptxsmith.benchmarks.Programs.with;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;

/** Times the command line as users run it: the jar, in a new JVM with no options. */
final class CommandCost {
    /** A call of the command line, and the exit code that it must give. Its standard input has one spelling. */
    private record Query(String arguments, int exit, double limit) {
        double millis() throws IOException, InterruptedException {
            List<String> expecting = List.of("sh", "-c", "echo ld.u32 | \"$@\" > /dev/null; test $? = " + exit, "-");
            return wallMillis(with(expecting, ptxsmith(arguments.split(" ", -1))));
        }
    }

    private static final Path SPEC = Path.of("spec");
    private static final Path WORK = Path.of("benchmarks/target/command-cost");
    private static final String JAR = "generator/target/ptxsmith.jar";

    /** Matches up to the name of an instruction, in its heading and in each syntax line. */
    private static final Pattern BEFORE_NAME = Pattern.compile("(?m)^instruction: |syntax:\\s+(>-\\s+)?\"?");

    private CommandCost() {}

    private static List<String> ptxsmith(String... arguments) {
        return with(List.of(JAVA, "-jar", JAR), List.of(arguments));
    }

    /** The commands that write no files, beside a program that only parses the spec's YAML. */
    static List<Ratio> queries() throws Exception {
        List<Query> queries = List.of(
                new Query("show ld.acquire.gpu.u32", 0, 2),
                new Query("show --json mma.m16n8k16.row.col.f32.bf16.bf16.f32", 0, 2),
                new Query("show ld.globl.u32", 1, 2),
                new Query("show bfnd.u32", 1, 2),
                new Query("show own.u32 --spec benchmarks/src/main/resources/downstream", 0, 2),
                new Query("show -", 0, 2),
                new Query("list", 0, Ratio.NO_LIMIT),
                new Query("diff 8.0 9.0", 0, Ratio.NO_LIMIT));
        String classes = JAR + File.pathSeparator + "benchmarks/target/classes";
        List<Callable<Double>> measurements = new ArrayList<>();
        queries.forEach(query -> measurements.add(query::millis));
        measurements.add(() -> wallMillis(List.of(JAVA, "-cp", classes, ParseYaml.class.getName(), SPEC.toString())));
        double[] least = Turns.least(7, measurements);
        List<Ratio> ratios = new ArrayList<>();
        for (int i = 0; i < queries.size(); i++) {
            Query query = queries.get(i);
            ratios.add(new Ratio(
                    query.arguments(), least[i], "parsing the YAML", least[queries.size()], "ms", query.limit()));
        }
        return ratios;
    }

    /** Both specs are a user's, so that both are checked whole. */
    static List<Ratio> scale() throws Exception {
        Path small = copyOfSpec(1);
        Path large = copyOfSpec(10);
        double[] least = Turns.least(2, List.of(() -> generate(large), () -> generate(small)));
        return List.of(new Ratio("generate, ten times the spec", least[0], "the spec once", least[1], "ms", 12));
    }

    private static double generate(Path spec) throws IOException, InterruptedException {
        Path out = Folders.emptied(WORK.resolve("out"));
        return wallMillis(ptxsmith("generate", "--spec", spec.toString(), "--out", out.toString()));
    }

    /** The spec with each instruction several times, under new names: ld, copy1ld, copy2ld. */
    private static Path copyOfSpec(int times) throws IOException {
        Path folder = Folders.emptied(WORK.resolve("spec-" + times));
        for (Path file : Folders.yamlFiles(SPEC)) {
            String text = Files.readString(file);
            Path copy = folder.resolve(SPEC.relativize(file));
            Folders.write(copy, text);
            boolean isInstruction = text.lines().anyMatch(line -> line.startsWith("instruction: "));
            for (int i = 1; isInstruction && i < times; i++) {
                Folders.write(
                        copy.resolveSibling("copy" + i + copy.getFileName()),
                        BEFORE_NAME.matcher(text).replaceAll("$0copy" + i));
            }
        }
        return folder;
    }

    /** All the CPU time of {@code verify}, beside the part of it that the ptxas on the {@code PATH} takes. */
    static List<Ratio> verify() throws IOException, InterruptedException {
        Path times = Folders.emptied(WORK.resolve("verify")).resolve("times").toAbsolutePath();
        Path timedPtxas = times.resolveSibling("ptxas");
        Files.writeString(timedPtxas, """
                #!/bin/bash
                FORMAT
                { time ptxas "$@" 2>&3; } 3>&2 2>> "${0%/*}/times"
                """.replace("FORMAT", Programs.TIME_FORMAT));
        run(List.of("chmod", "+x", timedPtxas.toString()));
        double all = Programs.cpuMillis(ptxsmith("verify", "--ptxas", timedPtxas.toString()));
        double assembler = Files.readAllLines(times).stream()
                .filter(line -> line.matches("[0-9. ]+"))
                .mapToDouble(Programs::millisIn)
                .sum();
        return List.of(new Ratio("verify, CPU time", all, "ptxas within it", assembler, "ms", Ratio.NO_LIMIT));
    }
}
