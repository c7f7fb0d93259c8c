package org.ptxsmith.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.generator.Options;
import org.ptxsmith.generator.emit.OutputException;

class GeneratorProcessTest {
    private static final List<Path> CLASS_PATH = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();

    @TempDir
    private Path folder;

    private Request request() {
        Options options = new Options(
                List.of(folder), List.of("clz"), "90", "8.0", List.of("cpp", "java"), "flat", "a", "b", folder);
        Execution execution =
                new Execution("one", folder.resolve("out"), options, folder.resolve("records"), List.of("two"));
        return new Request(execution, 7, List.of("three"));
    }

    @Test
    void aRequestArrivesWhole() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        request().write(new DataOutputStream(bytes));

        assertThat(Request.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()))))
                .isEqualTo(request());
    }

    @Test
    void writesWhatTheGeneratorGives() throws IOException {
        assertThat(GeneratorProcess.run(CLASS_PATH, request())).matches("\\d+ files written, 0 removed");

        assertThat(request().execution().compare().isEmpty()).isTrue();
        assertThat(request().execution().isUpToDate(request().inputs())).isTrue();
    }

    @Test
    void saysWhatTheGeneratorSays() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.yaml"), "instruction: bad\nsümmary: A slip.\n");

        assertThatThrownBy(() -> GeneratorProcess.run(CLASS_PATH, request()))
                .isInstanceOf(OutputException.class)
                .hasMessageStartingWith(bad.toString())
                .hasMessageContaining("bad.yaml:2:1: unknown key sümmary");
    }

    @Test
    void aJvmThatFailsIsReportedWithItsOutput() {
        assertThatThrownBy(() -> GeneratorProcess.run(List.of(folder), request()))
                .isInstanceOf(OutputException.class)
                .hasMessageContainingAll("ended with 1", "GeneratorProcess");
    }
}
