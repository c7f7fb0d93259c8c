package org.ptxsmith.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.OS;

/**
 * The Maven that runs this build, with a scratch repository into which the artifacts of this build are
 * installed. It takes all else from the local repository of the outer build, and so needs no network.
 */
record Maven(Path repository, Path settings) {
    private static final String VERSION = System.getProperty("downstream.version");
    private static final Path HOME = Path.of(System.getProperty("downstream.maven"));
    private static final Map<String, String> MODULES = Map.of(
            "parent", "..",
            "generator", "../generator",
            "maven-plugin", "../maven-plugin",
            "runtime", "../runtime",
            "bindings", ".");

    static Maven withArtifacts() throws IOException {
        Path repository = Tools.scratch().toAbsolutePath();
        for (Map.Entry<String, String> module : MODULES.entrySet()) {
            Path pom = installed(repository, module.getKey(), ".pom");
            Path jar = installed(repository, module.getKey(), ".jar");
            Files.createDirectories(pom.getParent());
            Files.copy(Path.of(module.getValue(), "pom.xml"), pom);
            if (!module.getKey().equals("parent")) {
                Files.copy(Path.of(module.getValue(), "target").resolve(jar.getFileName()), jar);
            }
        }
        Path settings = Tools.write("settings.xml", """
                <settings><mirrors><mirror>
                  <id>outer</id><mirrorOf>*</mirrorOf><url>%s</url>
                </mirror></mirrors></settings>
                """.formatted(
                        Path.of(System.getProperty("downstream.repository")).toUri()));
        return new Maven(repository, settings.toAbsolutePath());
    }

    Path jar(String module) {
        return installed(repository, module, ".jar");
    }

    private static Path installed(Path repository, String module, String ending) {
        String artifact = "ptxsmith-" + module;
        return repository.resolve("org/ptxsmith/" + artifact + "/" + VERSION + "/" + artifact + "-" + VERSION + ending);
    }

    Tools.Result run(Path project, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                HOME.resolve(OS.WINDOWS.isCurrentOs() ? "bin/mvn.cmd" : "bin/mvn")
                        .toString(),
                "--batch-mode",
                "--no-transfer-progress",
                "--settings=" + settings,
                "-Dmaven.repo.local=" + repository));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(project.toFile()).redirectErrorStream(true);
        builder.environment().remove("MAVEN_ARGS");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("MAVEN_OPTS", "-Xmx512m -XX:TieredStopAtLevel=1");
        Process process = builder.start();
        String log = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Tools.Result(process.onExit().join().exitValue(), log);
    }
}
