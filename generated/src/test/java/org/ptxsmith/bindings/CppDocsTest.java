package org.ptxsmith.bindings;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles and assembles the C++ in the docs. That of the plugin's page needs two sets, which SubsetTest has. */
class CppDocsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```cpp\\R(.*?)^```");

    /** The variables that the snippets take for granted. */
    private static final String KERNEL = """
            __global__ void snippets(unsigned* p, unsigned* pointer, uint64_t* bar, uint64_t a, uint64_t b, unsigned x, int rank) {
              float d[32] = {};
            """;

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/cpp.md", "docs/chains.md", "docs/cuda-ptx.md"})
    void theSnippetsOfAPageCompile(String page) throws IOException {
        List<String> blocks = BLOCK.matcher(Files.readString(Path.of("..", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).isNotEmpty();

        Nvcc.onPath().build(program(blocks), "sm_90a", CudaCompiler.HEADERS);
    }

    private static String program(List<String> blocks) {
        if (blocks.getFirst().contains("__global__")) {
            return String.join("", blocks);
        }
        Map<Boolean, String> lines = blocks.stream()
                .flatMap(block -> ("{\n" + block + "}").lines())
                .collect(partitioningBy(line -> line.matches("(#include|namespace|using) .*"), joining("\n")));
        String setUp = lines.get(true).isEmpty() ? CudaCompiler.SET_UP : lines.get(true);
        // A snippet need not use what it declares, or fill what it reads.
        return "#include <cstdint>\n#pragma nv_diag_suppress 177, 549, 550\n" + setUp + "\n" + KERNEL + lines.get(false)
                + "\n}\n";
    }
}
