package org.ptxsmith.benchmarks;

import static java.util.Objects.requireNonNull;
import static org.ptxsmith.benchmarks.Programs.run;
import static org.ptxsmith.benchmarks.Programs.with;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.ptxsmith.generator.Generator;

/**
 * Times {@code mvn generate-sources} in a project that uses the plugin and adds an instruction. Every build is a new
 * JVM with a heap of 512 MB, and is run by the {@code mvn} on the {@code PATH}.
 */
final class BuildCost {
    private static final Path RESOURCES = Path.of("benchmarks/src/main/resources/downstream");
    private static final Path WORK = Path.of("benchmarks/target/build-cost").toAbsolutePath();
    private static final Path PROJECT = WORK.resolve("project");
    private static final Path REPOSITORY = WORK.resolve("repository");
    private static final Path OUTPUT = PROJECT.resolve("target/generated-sources/ptxsmith");

    private BuildCost() {}

    static List<Ratio> maven() throws Exception {
        Folders.emptied(WORK);
        String version = version();
        fillRepository(version);
        Folders.write(
                PROJECT.resolve("pom.xml"),
                Files.readString(RESOURCES.resolve("pom.xml")).replace("PTXSMITH_VERSION", version));
        Folders.write(PROJECT.resolve("src/main/ptx/own.yaml"), Files.readString(RESOURCES.resolve("own.yaml")));
        double[] least = Turns.least(
                5,
                List.of(BuildCost::firstBuild, () -> build("up to date"), () -> build("Skipped", "-Dptxsmith.skip")));
        return List.of(
                new Ratio("Maven, no change", least[1], "with skip", least[2], "ms", 1.15),
                new Ratio("Maven, first build of everything", least[0], "with skip", least[2], "ms", 3));
    }

    private static double firstBuild() throws IOException, InterruptedException {
        Folders.emptied(PROJECT.resolve("target"));
        double millis = build("written");
        if (!Stream.of("include", "java", "site").map(OUTPUT::resolve).allMatch(Files::isDirectory)) {
            throw new IOException("the build did not generate everything into " + OUTPUT);
        }
        return millis;
    }

    /** The log must say that the plugin did what is meant to be timed. */
    private static double build(String expected, String... options) throws IOException, InterruptedException {
        List<String> maven = List.of(
                "env",
                "MAVEN_OPTS=-Xmx512m",
                "mvn",
                "-B",
                "-o",
                "-Dmaven.repo.local=" + REPOSITORY,
                "-f",
                "" + PROJECT);
        long start = System.nanoTime();
        String log = run(with(maven, with(List.of(options), List.of("generate-sources"))));
        double millis = (System.nanoTime() - start) / 1e6;
        if (!log.contains(expected)) {
            throw new IOException("the log lacks \"" + expected + "\":\n" + log);
        }
        return millis;
    }

    private static String version() throws IOException {
        Properties properties = new Properties();
        try (InputStream in =
                Generator.class.getResourceAsStream("/META-INF/maven/org.ptxsmith/ptxsmith-generator/pom.properties")) {
            properties.load(requireNonNull(in));
        }
        return requireNonNull(properties.getProperty("version"));
    }

    /** Links to the user's local repository, in which ptxsmith need not be installed, and adds the jars just built. */
    private static void fillRepository(String version) throws IOException {
        Path users =
                Path.of(System.getProperty("maven.repo.local", System.getProperty("user.home") + "/.m2/repository"));
        linkAllBut("org", users, REPOSITORY);
        linkAllBut("ptxsmith", users.resolve("org"), REPOSITORY.resolve("org"));
        install(Path.of("pom.xml"), "parent", version, ".pom");
        for (String module : List.of("generator", "maven-plugin", "runtime")) {
            install(Path.of(module, "pom.xml"), module, version, ".pom");
            install(Path.of(module, "target", "ptxsmith-" + module + "-" + version + ".jar"), module, version, ".jar");
        }
    }

    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> entries = Files.list(from)) {
            for (Path entry : entries.filter(entry -> !entry.endsWith(name)).toList()) {
                Files.createSymbolicLink(to.resolve(entry.getFileName()), entry.toAbsolutePath());
            }
        }
    }

    private static void install(Path file, String module, String version, String extension) throws IOException {
        String artifact = "ptxsmith-" + module;
        Path folder = Files.createDirectories(REPOSITORY.resolve(Path.of("org/ptxsmith", artifact, version)));
        Files.copy(file, folder.resolve(artifact + "-" + version + extension));
    }
}
