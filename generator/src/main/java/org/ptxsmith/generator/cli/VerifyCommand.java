package org.ptxsmith.generator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.ptxsmith.generator.SpecLoader;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Selection;
import org.ptxsmith.generator.query.UsageException;
import org.ptxsmith.generator.verify.PtxScan;
import org.ptxsmith.generator.verify.Ptxas;
import org.ptxsmith.generator.verify.Report;
import org.ptxsmith.generator.verify.Verifier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(name = "verify", description = "Hold the spec against NVIDIA's assembler. It needs no GPU.")
final class VerifyCommand implements Callable<Integer> {
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(2);

    @CommandLine.Spec
    CommandSpec command;

    @Mixin
    SpecOption specOption = new SpecOption();

    @Option(names = "--only", paramLabel = "GLOB", split = ",", description = "Only these instructions.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--ptxas",
            paramLabel = "PATH",
            defaultValue = "ptxas",
            description = "An assembler. Repeatable. Default: the one on PATH.")
    List<String> assemblers = new ArrayList<>();

    @Option(names = "--all", description = "Try every variant and every known word, not a sample.")
    boolean all;

    @Option(
            names = "--ptx",
            paramLabel = "FILE",
            description = "Also list the spellings in this PTX that the spec lacks. Repeatable.")
    List<Path> files = new ArrayList<>();

    private long lastProgress = System.nanoTime();

    @Override
    public Integer call() {
        Spec spec = SpecLoader.loadInstructions(specOption.folders);
        Selection selection = Selection.of(spec, only, null, null);
        boolean findings = false;
        for (Path file : files) {
            findings |= print(file, PtxScan.scan(spec, file.toString(), read(file)));
        }
        for (Ptxas ptxas : assemblers.stream().map(Ptxas::new).toList()) {
            findings |=
                    print(ptxas, new Verifier(spec, selection, ptxas, all).run(step -> progress(ptxas + ": " + step)));
        }
        return findings ? Main.FINDING : 0;
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException _) {
            throw new UsageException("cannot read " + file);
        }
    }

    private boolean print(Object title, Report report) {
        command.commandLine().getOut().println("== " + title + "\n" + report);
        command.commandLine().getOut().flush();
        return report.hasFindings();
    }

    private void progress(String step) {
        if (System.nanoTime() - lastProgress > PROGRESS_NANOS) {
            lastProgress = System.nanoTime();
            command.commandLine().getErr().println(step);
        }
    }
}
