package org.ptxsmith.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.runtime.Device;

/** The Java snippets of the README and of docs/ compile, and run with the simulator in place of a GPU. */
class DocsTest {
    private static final Pattern SNIPPET =
            Pattern.compile("^ *```java$(.*?)^ *```", Pattern.DOTALL | Pattern.MULTILINE);

    /** What the snippets use without declaring it, around one of them. Its constructor runs the snippet. */
    private static final String SETTING = """
            import java.time.Duration;
            import org.ptxsmith.bindings.Ptx;
            import org.ptxsmith.runtime.*;
            import org.ptxsmith.simulator.Simulator;

            public class NAME {
                Device device;
                int n = 64, blocks = 2, bytes = 256, rows = 128, columns = 64;
                int[] values = {1, 8, 0};
                float[] xs = new float[n], ys = new float[n], floats = {1.5f};
                DeviceBuffer buffer, matrix;
                Grid grid = Grid.of(1, 32);
                Kernel kernel = Ptx.kernel("kernel", k -> k.store(k.pointerParam(), k.param(Type.U32)));
                Kernel saxpy = Ptx.kernel("saxpy", k -> {
                    k.param(Type.F32);
                    k.pointerParam();
                    k.pointerParam();
                    k.param(Type.U32);
                });

                public NAME(Device given) {
                    device = given;
                    buffer = device.allocate(bytes);
                    matrix = device.allocate(2 * rows * columns);
                    SNIPPET
                }
            }
            """;

    @Test
    void theJavaSnippetsCompileAndRun(@TempDir Path folder) throws IOException {
        Map<String, String> snippets = snippets();
        assertThat(snippets).containsKeys("README_1", "java_1", "java_devices_1", "simulator_1");
        for (Map.Entry<String, String> snippet : snippets.entrySet()) {
            String code = snippet.getValue().replace("Device.gpu()", "Simulator.device()");
            Files.writeString(
                    folder.resolve(snippet.getKey() + ".java"),
                    SETTING.replace("NAME", snippet.getKey()).replace("SNIPPET", code));
        }

        // The simulator does not run what NVRTC makes, so that is only compiled.
        snippets.values().removeIf(code -> code.contains("Nvrtc."));
        try (URLClassLoader loader = Examples.compile(folder);
                Device device = Simulator.device()) {
            for (String name : snippets.keySet()) {
                assertThatCode(() -> loader.loadClass(name)
                                .getConstructor(Device.class)
                                .newInstance(device))
                        .as(name)
                        .doesNotThrowAnyException();
            }
        }
    }

    /** Each is named after its page and its number there. */
    private static Map<String, String> snippets() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Path.of("../README.md")));
        try (Stream<Path> files = Files.list(Path.of("../docs"))) {
            files.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
        }
        Map<String, String> snippets = new TreeMap<>();
        for (Path page : pages) {
            String name = page.getFileName().toString().replace(".md", "").replace('-', '_');
            Matcher snippet = SNIPPET.matcher(Files.readString(page));
            for (int number = 1; snippet.find(); number++) {
                snippets.put(name + "_" + number, snippet.group(1));
            }
        }
        return snippets;
    }
}
