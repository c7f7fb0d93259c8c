package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which carry chains a spec or a subset of it gives. */
class CarryChainSpecTest {
    @Test
    void aSubsetHasTheChainsWhoseInstructionsItHas(@TempDir Path out) throws IOException {
        Cli.ok("generate", "--out", out, "--outputs", "cpp", "--only", "add,addc,sub");

        assertThat(chains(out)).containsExactly("add_chain");
    }

    @Test
    void withoutAnyChainThereIsNoHeader(@TempDir Path out) {
        Cli.ok("generate", "--out", out, "--outputs", "cpp", "--only", "add,subc");

        assertThat(header(out)).doesNotExist();
        assertThat(header(out).resolveSibling("ptx.cuh")).content().doesNotContain("chains");
    }

    @Test
    void theFlatStyleHasNoChains(@TempDir Path out) {
        Cli.ok("generate", "--out", out, "--outputs", "cpp", "--only", "add,addc", "--style", "flat");

        assertThat(header(out)).doesNotExist();
    }

    @Test
    void aLayerReplacesAndAddsChains(@TempDir Path spec, @TempDir Path out) throws IOException {
        Files.writeString(spec.resolve("mine.yaml"), """
                chains:
                  add_chain: {summary: My own sum., first: add.cc, steps: addc.cc, types: u64}
                  sum_chain: {summary: Another., first: add.cc, steps: addc.cc, types: u64}
                """);
        Cli.ok("generate", "--out", out, "--outputs", "cpp", "--only", "add,addc", "--spec", spec);

        assertThat(chains(out)).containsExactly("add_chain", "sum_chain");
        assertThat(header(out)).content().contains("My own sum.", "word<8>").doesNotContain("word<4>");
    }

    @Test
    void aLayerThatTakesAnInstructionAwayTakesItsChainAlong(@TempDir Path spec, @TempDir Path out) throws IOException {
        Files.writeString(spec.resolve("add.yaml"), """
                instruction: add
                summary: A sum without a carry.
                forms:
                  - syntax: add.u32 d, a, b
                    operands: {d: {out: u32}, a: {in: u32}, b: {in: u32}}
                """);
        Cli.ok("generate", "--out", out, "--outputs", "cpp", "--only", "add,addc,sub,subc", "--spec", spec);

        assertThat(chains(out)).containsExactly("sub_chain");
    }

    private static Path header(Path out) {
        return out.resolve("include/ptxsmith/chains.cuh");
    }

    private static List<String> chains(Path out) throws IOException {
        return Pattern.compile("unsigned (\\w+_chain)\\(")
                .matcher(Files.readString(header(out)))
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
    }
}
