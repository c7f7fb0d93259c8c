package org.ptxsmith.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.Options;
import org.ptxsmith.generator.emit.OutputException;
import org.ptxsmith.generator.spec.SpecException;

class GeneratorProcessTest {
    private static final GeneratorProcess PROCESS =
            new GeneratorProcess(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                    .map(Path::of)
                    .toList());

    @TempDir
    private Path folder;

    private Options options() {
        return new Options(
                List.of(folder), List.of("clz"), "90", "8.0", List.of("cpp", "java"), "flat", "a", "b", null);
    }

    @Test
    void givesWhatTheGeneratorGives() {
        assertThat(PROCESS.generate(folder, options())).isEqualTo(Generator.generate(folder, options()));
    }

    @Test
    void throwsWhatTheGeneratorThrows() throws IOException {
        Files.writeString(folder.resolve("bad.yaml"), "instruction: bad\nsumary: A slip.\n");

        assertThatThrownBy(() -> PROCESS.generate(folder, options()))
                .isInstanceOf(SpecException.class)
                .hasMessageContaining("bad.yaml:2:1");
    }

    @Test
    void aJvmThatFailsIsReportedWithItsOutput() {
        assertThatThrownBy(() -> new GeneratorProcess(List.of(folder)).generate(folder, options()))
                .isInstanceOf(OutputException.class)
                .hasMessageContainingAll("ended with 1", "GeneratorProcess");
    }
}
