package org.ptxsmith.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.ptxsmith.runtime.Kernel;

/** Compiles programs that use the bindings. */
final class Javac {
    private Javac() {}

    /** Compiles and runs expressions that each make a kernel. */
    static List<Kernel> kernels(List<String> expressions) {
        Path folder = Tools.scratch();
        assertThat(compile(expressions, folder)).isEmpty();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Javac.class.getClassLoader())) {
            Class<?> examples = loader.loadClass("Examples");
            List<Kernel> kernels = new ArrayList<>();
            for (int i = 0; i < expressions.size(); i++) {
                kernels.add((Kernel) examples.getMethod("example" + i).invoke(null));
            }
            return kernels;
        } catch (IOException | ReflectiveOperationException error) {
            throw new IllegalStateException(error.getCause() == null ? error : error.getCause());
        }
    }

    /** The errors and warnings that the expressions give. */
    static List<String> compile(List<String> expressions, Path classes) {
        String methods = IntStream.range(0, expressions.size())
                .mapToObj(i -> "public static Kernel example" + i + "() { return " + expressions.get(i) + "; }\n")
                .collect(joining());
        Path source = Tools.write(
                "Examples.java",
                "import org.ptxsmith.bindings.Ptx;\nimport org.ptxsmith.runtime.*;\npublic class Examples {\n" + methods
                        + "}");
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            List<String> options = List.of(
                    "-proc:none",
                    "-Xlint:unchecked",
                    "-Xmaxerrs",
                    "100000",
                    "-cp",
                    System.getProperty("java.class.path"),
                    "-d",
                    classes.toString());
            compiler.getTask(null, files, diagnostics, options, null, files.getJavaFileObjects(source))
                    .call();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return diagnostics.getDiagnostics().stream().map(Object::toString).toList();
    }
}
