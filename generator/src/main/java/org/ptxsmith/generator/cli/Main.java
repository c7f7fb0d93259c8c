package org.ptxsmith.generator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.ptxsmith.generator.QuickJvm;
import org.ptxsmith.generator.emit.OutputException;
import org.ptxsmith.generator.query.UsageException;
import org.ptxsmith.generator.spec.SpecException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Exits with 0 when all is well, 1 for a finding, and 2 for a wrong call. */
@Command(
        name = "ptxsmith",
        description = "Typed C++ and Java wrappers for PTX, from one YAML spec.",
        subcommands = {
            GenerateCommand.class,
            ShowCommand.class,
            ListCommand.class,
            VerifyCommand.class,
            DiffCommand.class
        })
public final class Main {
    static final int FINDING = 1;

    /** The commands that take long enough to repay the start of a {@link QuickJvm}, and no longer. */
    private static final List<String> SHORT_RUNS = List.of("generate", "list", "diff");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        // Whoever gives the JVM options keeps the one that they have set up. A quick one has some too.
        if (arguments.length > 0
                && SHORT_RUNS.contains(arguments[0])
                && ManagementFactory.getRuntimeMXBean().getInputArguments().isEmpty()) {
            ProcessBuilder quick =
                    QuickJvm.process(System.getProperty("java.class.path"), Main.class, List.of(arguments));
            System.exit(QuickJvm.exitOf(quick.inheritIO().start()));
        }
        QuickJvm.endWithParent();
        PrintWriter out = new PrintWriter(System.out, false, UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        System.exit(run(out, err, arguments));
    }

    /** Runs one command, and returns its exit code. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        int code = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                // A guard, as in "@p ld.u32", is not the name of an argument file.
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((error, _, _) -> report(error, err))
                .execute(arguments);
        out.flush();
        err.flush();
        return code;
    }

    private static int report(Exception error, PrintWriter err) throws Exception {
        err.println(
                switch (error) {
                    case SpecException _ -> error.getMessage();
                    case UsageException _, OutputException _, UncheckedIOException _ ->
                        "ptxsmith: " + error.getMessage();
                    default -> throw error;
                });
        return error instanceof UsageException ? CommandLine.ExitCode.USAGE : FINDING;
    }
}
