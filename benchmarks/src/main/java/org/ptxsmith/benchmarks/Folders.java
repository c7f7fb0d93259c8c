package org.ptxsmith.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The files that benchmarks work on. */
final class Folders {
    private Folders() {}

    /** Leaves the folder empty. Links in it are removed, not followed. */
    static Path emptied(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(Files.createDirectories(folder))) {
            for (Path path : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
        return folder;
    }

    static List<Path> yamlFiles(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> path.toString().endsWith(".yaml")).toList();
        }
    }

    static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
