package org.ptxsmith.gputests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.gputests.CppPrograms.Program;
import org.ptxsmith.runtime.Target;

/** Without a GPU: the C++ programs compile, and one that fails or hangs is reported. */
class CppProgramsTest {
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Report report = new Report(new PrintStream(printed, true, UTF_8));
    private Toolkit toolkit;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        toolkit = new Toolkit(Path.of("../generated/include"), folder);
    }

    @Test
    void eachCompilesForTheOldestGpuThatItAsksFor() throws IOException {
        WithoutGpuTest.requireNvcc();
        List<Program> programs = Program.in(Path.of("cpp"));

        assertThat(programs).isNotEmpty();
        assertThat(programs.parallelStream().map(program -> {
                    Target oldest = Stream.of(Target.SM_75, Target.SM_90A)
                            .filter(program::runsOn)
                            .findFirst()
                            .orElseThrow();
                    return toolkit.build(program.source(), oldest, "-cubin");
                }))
                .allSatisfy(cubin -> assertThat(cubin).isNotEmptyFile());
    }

    @Test
    void eachIsBuiltBothWaysOrSkipped(@TempDir Path folder) throws IOException {
        WithoutGpuTest.requireNvcc();
        Files.writeString(folder.resolve("older.cu"), "require_gpu(75, 80)");
        Files.writeString(folder.resolve("newer.cu"), "require_gpu(100)");
        Files.writeString(folder.resolve("fitting.cu"), """
                int main() {  // require_gpu(90, 90)
                #ifdef __CUDACC_DEBUG__
                  return 3;
                #endif
                }
                """);
        new CppPrograms(toolkit, report, 0, Duration.ofMinutes(10)).run(Program.in(folder), Target.SM_90A);

        assertThat(report.finish()).isFalse();
        assertThat(printed.toString(UTF_8)).isEqualToNormalizingNewlines("""
                FAILED C++ programs: fitting.cu with -G
                    It exited with 3
                C++ programs: 1 passed, 1 failed, 4 skipped
                    the device lacks an instruction of: newer.cu older.cu
                """);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void oneThatHangsIsStopped() throws Exception {
        Path script = Files.writeString(toolkit.folder().resolve("hangs"), "#!/bin/sh\nexec sleep 600\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();

        assertThat(new CppPrograms(toolkit, report, 0, Duration.ofSeconds(1)).problem(script))
                .contains("It was stopped after 1 s");
    }
}
