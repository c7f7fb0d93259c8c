package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ptxsmith.bindings.GeneratedSet.ptxsmith;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Replays docs/isa-updates.md, on a copy of the spec that the assembler is ahead of. */
class IsaUpdateTest {
    private static final Path SPEC = Path.of("../spec");
    private static final String KERNEL = """
            __global__ void k(unsigned* p, long long* q) {
              *p = __brev(*p);
              asm("bfind.s64 %0, %1;" : "=r"(p[1]) : "l"(*q));
            }
            """;

    private static Path copyOfTheSpec() throws IOException {
        Path copy = Tools.scratch().resolve("spec");
        try (Stream<Path> files = Files.walk(SPEC)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(SPEC.relativize(file)));
            }
        }
        return copy;
    }

    @Test
    void verifyNamesWhatIsMissingUntilItIsPutBack() throws IOException {
        Path ptxas = Tools.onPath("ptxas");
        Path ptx = Tools.write("new.ptx", Nvcc.onPath().ptx(KERNEL, "sm_90", SPEC));
        Path old = copyOfTheSpec();
        Path edited = copyOfTheSpec();
        String bfind = Tools.read(SPEC.resolve("integer/bfind.yaml"));
        for (Path spec : new Path[] {old, edited}) {
            Files.writeString(spec.resolve("integer/bfind.yaml"), bfind.replace(", s64]", "]"));
            Files.delete(spec.resolve("integer/brev.yaml"));
        }
        Object[] verify = {"verify", "--ptxas", ptxas, "--spec", edited, "--only", "bfind"};
        Object[] scan =
                Stream.concat(Stream.of(verify), Stream.of("--ptx", ptx)).toArray();

        Tools.Result before = ptxsmith(verify);
        assertThat(before.exit()).as(before.log()).isEqualTo(1);
        assertThat(before.log())
                .containsPattern("bfind.yaml:\\d+:\\d+: .*spec lacks")
                .contains("bfind.s64");
        assertThat(ptxsmith(scan).log())
                .containsPattern("new.ptx:\\d+: the spec lacks brev.b32")
                .containsPattern("new.ptx:\\d+: the spec lacks bfind.s64");

        Files.writeString(edited.resolve("integer/bfind.yaml"), bfind);
        Files.copy(SPEC.resolve("integer/brev.yaml"), edited.resolve("integer/brev.yaml"));

        assertThat(ptxsmith(scan).succeeded().log()).doesNotContain("spec lacks");
        ptxsmith("verify", "--ptxas", ptxas, "--spec", edited, "--only", "brev").succeeded();
        GeneratedSet set = GeneratedSet.of("updated", "--spec", edited, "--only", "bfind,brev", "--outputs", "cpp");
        assertThat(Nvcc.onPath().ptx("""
                #include <ptxsmith/ptx.cuh>
                __global__ void k(unsigned* p, long long x) { *p = updated::brev(updated::bfind(x)); }
                """, "sm_90", set.headers())).contains("brev.b32", "bfind.s64");
        assertThat(ptxsmith("diff", old, edited).succeeded().log())
                .contains("brev.type d, a", "bfind{.shiftamt}.type d, a", "s64");
    }
}
