package org.ptxsmith.generator;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes and reads the folders of a test. */
public final class Folders {
    private Folders() {}

    public static Path write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Makes the folder a spec of its own with no instruction, which is quick to check and to generate. */
    public static Path vocabulary(Path folder) {
        try {
            for (String name : List.of("isa.yaml", "types.yaml", "spaces.yaml")) {
                write(folder.resolve(name), Files.readString(Path.of("../spec", name)));
            }
            return folder;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** The text of each file below the folder, by its path. */
    public static Map<String, String> read(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
            }
        }
        return files;
    }

    /** The command that starts another JVM on the class path of the tests. */
    public static List<String> java(Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return command;
    }
}
