package org.ptxsmith.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.Options;
import org.ptxsmith.generator.emit.OutputException;

/**
 * Runs the generator in a JVM of its own, which has no optimising compiler. In Maven's JVM that compiler takes as much
 * time as the generator, and is done too late to help it.
 */
record GeneratorProcess(List<Path> classPath) {
    /** The arguments of the generator, with text for paths, which cannot be serialised. */
    private record Request(
            String out,
            List<String> specs,
            List<String> only,
            @Nullable String target,
            @Nullable String isa,
            List<String> outputs,
            String style,
            String namespace,
            String packageName,
            @Nullable String templates)
            implements Serializable {
        static Request of(Path out, Options options) {
            return new Request(
                    out.toString(),
                    options.specs().stream().map(Path::toString).toList(),
                    options.only(),
                    options.target(),
                    options.isa(),
                    options.outputs(),
                    options.style(),
                    options.namespace(),
                    options.packageName(),
                    options.templates() == null ? null : options.templates().toString());
        }

        Generator.Product generate() {
            List<Path> folders = specs.stream().map(Path::of).toList();
            Path own = templates == null ? null : Path.of(templates);
            return Generator.generate(
                    Path.of(out), new Options(folders, only, target, isa, outputs, style, namespace, packageName, own));
        }
    }

    /** Replaces the request in the named file with the product, or with what the generator threw. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Path file = Path.of(arguments[0]);
        try {
            write(file, ((Request) read(file)).generate());
        } catch (RuntimeException failure) {
            write(file, failure);
        }
    }

    /** As {@link Generator#generate}. */
    Generator.Product generate(Path out, Options options) {
        try {
            Path file = Files.createTempFile("ptxsmith", ".message");
            try {
                write(file, Request.of(out, options));
                run(file);
                Object answer = read(file);
                if (answer instanceof RuntimeException failure) {
                    throw failure;
                }
                return (Generator.Product) answer;
            } finally {
                Files.delete(file);
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        } catch (ClassNotFoundException error) {
            throw new IllegalStateException(error);
        }
    }

    private void run(Path file) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Xmx" + (Runtime.getRuntime().maxMemory() >> 20) + "m",
                        "-cp",
                        classPath.stream().map(Path::toString).collect(joining(File.pathSeparator)),
                        GeneratorProcess.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .start();
        String log = new String(process.getInputStream().readAllBytes(), UTF_8);
        int exit = process.onExit().join().exitValue();
        if (exit != 0) {
            throw new OutputException("the generator's JVM ended with " + exit + ":\n" + log);
        }
    }

    private static void write(Path file, Object message) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeObject(message);
        }
    }

    private static Object read(Path file) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            return in.readObject();
        }
    }
}
