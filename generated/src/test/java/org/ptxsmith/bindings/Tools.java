package org.ptxsmith.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Finds and runs the CUDA tools. A test that lacks one is skipped, or fails if ptxsmith.requireTools is set. */
final class Tools {
    /** How a program ended, with all that it printed. */
    record Result(int exit, String log) {
        Result succeeded() {
            assertThat(exit).as(log).isZero();
            return this;
        }
    }

    private Tools() {}

    static <T> T require(Optional<T> tool, String missing) {
        if (tool.isEmpty() && Boolean.getBoolean("ptxsmith.requireTools")) {
            throw new AssertionError(missing);
        }
        if (tool.isEmpty()) {
            System.err.println("Skipped: " + missing);
            Assumptions.abort(missing);
        }
        return tool.orElseThrow();
    }

    static Path onPath(String program) {
        return onPath(program, "a CUDA toolkit and its host compiler");
    }

    static Path onPath(String program, String needed) {
        Optional<Path> found = paths("PATH").stream()
                .flatMap(folder -> Stream.of(folder.resolve(program), folder.resolve(program + ".exe")))
                .filter(Files::isExecutable)
                .findFirst();
        return require(found, program + " is not on PATH; these tests need " + needed);
    }

    /** The program that an environment variable names. */
    static Path named(String variable, String program) {
        return require(paths(variable).stream().findFirst(), variable + " does not name " + program);
    }

    /** A file of src/test/resources. */
    static String resource(String name) {
        return read(Path.of("src", "test", "resources", name));
    }

    /** The paths in an environment variable. */
    static List<Path> paths(String variable) {
        return Stream.of(System.getenv().getOrDefault(variable, "").split(File.pathSeparator, -1))
                .filter(path -> !path.isEmpty())
                .map(Path::of)
                .toList();
    }

    static Result run(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String log = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Result(process.onExit().join().exitValue(), log);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** A new folder under target/, which stays for a look after a failure. */
    static Path scratch() {
        try {
            return Files.createTempDirectory(Files.createDirectories(Path.of("target", "scratch")), "");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static Path write(String name, String text) {
        try {
            return Files.writeString(scratch().resolve(name), text);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
