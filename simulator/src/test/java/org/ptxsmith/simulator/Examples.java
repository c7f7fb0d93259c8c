package org.ptxsmith.simulator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.ptxsmith.runtime.Kernel;

/** Turns expressions that make kernels into those kernels. */
final class Examples {
    private Examples() {}

    /** Compiles them with all Java sources in the folder. {@code Ptx} is that of the package. */
    static List<Kernel> compile(List<String> expressions, String bindings, Path folder)
            throws IOException, ReflectiveOperationException {
        String calls =
                expressions.stream().map(kernel -> "all.add(" + kernel + ");\n").collect(joining());
        Files.writeString(
                folder.resolve("Made.java"),
                "import %s.Ptx; import org.ptxsmith.runtime.*; public class Made { public static void into(java.util.List<Kernel> all) { %s } }"
                        .formatted(bindings, calls));
        List<Kernel> kernels = new ArrayList<>();
        try (URLClassLoader loader = compile(folder)) {
            loader.loadClass("Made").getMethod("into", List.class).invoke(null, kernels);
        }
        return kernels;
    }

    /** Compiles all Java sources in the folder, and returns a loader of their classes. */
    static URLClassLoader compile(Path folder) throws IOException {
        List<String> command = new ArrayList<>(
                List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", folder.toString()));
        try (Stream<Path> files = Files.walk(folder)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(command::add);
        }
        StringWriter log = new StringWriter();
        PrintWriter out = new PrintWriter(log, true);
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(out, out, command.toArray(String[]::new)))
                .as(log::toString)
                .isZero();
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Examples.class.getClassLoader());
    }
}
