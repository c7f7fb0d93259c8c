package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder of bad-specs holds a spec, and beside it the messages that it must give. */
class BadSpecTest {
    static Stream<Path> folders() {
        return Stream.of(new File("src/test/resources/bad-specs").listFiles())
                .map(File::toPath)
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("folders")
    void givesItsMessagesAndWritesNothing(Path folder, @TempDir Path out) throws IOException {
        Cli result = Cli.run("generate", "--spec", folder, "--out", out);

        assertThat(result.err().replace(folder + "/", ""))
                .isEqualToNormalizingNewlines(Files.readString(folder.resolve("expected.txt")));
        assertThat(result.exit()).isEqualTo(1);
        assertThat(out).isEmptyDirectory();
    }
}
