package org.ptxsmith.generator.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.Options;
import org.ptxsmith.generator.emit.OutputFolder;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(name = "generate", description = "Write the C++ headers, the Java bindings and the reference.")
final class GenerateCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandSpec command;

    @Mixin
    SpecOption spec = new SpecOption();

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "The folder for include/, java/ and site/.")
    Path out = Path.of("");

    @Option(
            names = "--outputs",
            paramLabel = "KIND",
            split = ",",
            defaultValue = Options.DEFAULT_OUTPUTS,
            description = "Any of cpp, java and site. Default: all three.")
    List<String> outputs = new ArrayList<>();

    @Option(
            names = "--style",
            paramLabel = "STYLE",
            description = "composed (the default), or flat: a plain C++ function for each variant.")
    String style = Options.DEFAULT_STYLE;

    @Option(names = "--namespace", paramLabel = "NAME", description = "The C++ namespace. Default: ${DEFAULT-VALUE}.")
    String namespace = Options.DEFAULT_NAMESPACE;

    @Option(names = "--package", paramLabel = "NAME", description = "The Java package. Default: ${DEFAULT-VALUE}.")
    String packageName = "org.ptxsmith.bindings";

    @Option(
            names = "--templates",
            paramLabel = "DIR",
            description = "FreeMarker templates that replace the built-in ones, or add outputs.")
    @Nullable
    Path templates;

    @Option(names = "--check", description = "Write nothing; exit with 1 if the folder is out of date.")
    boolean check;

    @Override
    public Integer call() {
        Options options = new Options(
                spec.folders,
                filters.only,
                filters.target,
                filters.isa,
                outputs,
                style,
                namespace,
                packageName,
                templates);
        OutputFolder.Changes changes = Generator.update(out, options, check);
        if (!check) {
            command.commandLine().getOut().println(out + ": " + changes);
            return 0;
        }
        changes.describe(out).forEach(command.commandLine().getErr()::println);
        return changes.isEmpty() ? 0 : Main.FINDING;
    }
}
