package org.ptxsmith.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.nodes.Node;

/** A program that merely parses the YAML files below a folder into trees, with the generator's own parser. */
public final class ParseYaml {
    private ParseYaml() {}

    public static void main(String[] arguments) throws IOException {
        Compose parser = new Compose(LoadSettings.builder().build());
        for (Path file : Folders.yamlFiles(Path.of(arguments[0]))) {
            for (Node document : parser.composeAllFromString(Files.readString(file))) {
                System.out.println(document.getNodeType());
            }
        }
    }
}
