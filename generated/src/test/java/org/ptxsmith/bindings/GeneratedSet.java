package org.ptxsmith.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.ptxsmith.generator.cli.Main;

/** What the command line generates into a folder of its own, with one name for its namespace and its package. */
record GeneratedSet(String name, Path out) {
    static Tools.Result ptxsmith(Object... arguments) {
        StringWriter log = new StringWriter();
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        return new Tools.Result(Main.run(new PrintWriter(log), new PrintWriter(log), words), log.toString());
    }

    static GeneratedSet of(String name, Object... options) {
        Path out = Tools.scratch().toAbsolutePath();
        List<Object> command =
                new ArrayList<>(List.of("generate", "--out", out, "--namespace", name, "--package", name));
        command.addAll(List.of(options));
        ptxsmith(command.toArray()).succeeded();
        return new GeneratedSet(name, out);
    }

    Path headers() {
        return out.resolve("include");
    }

    List<Path> files(String ending) {
        try (Stream<Path> walk = Files.walk(out)) {
            return walk.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Compiles the sets' Java, and their Javadoc's syntax too, with a program; and returns the value of its expression. */
    static String evaluate(List<GeneratedSet> sets, String expression) throws Exception {
        Path program = Tools.write(
                "Program.java",
                "import org.ptxsmith.runtime.*;\npublic class Program { public static Object value() { return "
                        + expression + "; } }");
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-Xdoclint:syntax,html",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                program.getParent().toString(),
                program.toString()));
        sets.forEach(set -> set.files(".java").forEach(file -> arguments.add(file.toString())));
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int exit = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        assertThat(exit).as(log.toString(UTF_8)).isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {program.getParent().toUri().toURL()}, GeneratedSet.class.getClassLoader())) {
            return loader.loadClass("Program").getMethod("value").invoke(null).toString();
        }
    }
}
