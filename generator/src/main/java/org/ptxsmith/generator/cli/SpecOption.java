package org.ptxsmith.generator.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.model.Spec;
import picocli.CommandLine.Option;

/** The option that every command has. */
final class SpecOption {
    @Option(
            names = "--spec",
            paramLabel = "DIR",
            description = "Lay these YAML files over the built-in spec. Repeatable.")
    List<Path> folders = new ArrayList<>();

    Spec load() {
        return Generator.load(folders);
    }
}
