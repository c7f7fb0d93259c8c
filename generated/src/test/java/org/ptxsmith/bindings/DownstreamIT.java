package org.ptxsmith.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Builds real projects with the packaged artifacts. Builds are slow, so the cases of the logic are in the plugin's module. */
@Execution(ExecutionMode.CONCURRENT)
class DownstreamIT {
    private static final String VERSION = System.getProperty("downstream.version");
    private static final String OUT = "target/generated-sources/ptxsmith";

    /** The projects of src/test/resources/downstream, and the example. */
    private record Projects(Maven maven, Path root) {
        static Projects copied() throws IOException {
            boolean accents = System.getProperty("sun.jnu.encoding").equals("UTF-8");
            Path root = Tools.scratch().toAbsolutePath().resolve(accents ? "mes données" : "my files");
            copy(Path.of("src/test/resources/downstream"), root);
            copy(
                    Path.of("../examples/maven/src"),
                    Files.createDirectory(root.resolve("example")).resolve("src"));
            Files.copy(Path.of("../examples/maven/pom.xml"), root.resolve("example/pom.xml"));
            source(root.resolve("plain"), "Plain", "");
            source(root.resolve("two-sets"), "TwoSets", """
                    System.out.println(ptxsmith.generated.Ptx.kernel("a", k -> k.clz().b32(k.u32(1))).ptx());
                    System.out.println(other.Ptx.kernel("b", k -> k.popc().b32(k.u32(1))).ptx());
                    System.out.println(org.ptxsmith.bindings.Ptx.kernel("c", k -> k.bfind().u32(k.u32(1))).ptx());
                    """);
            return new Projects(Maven.withArtifacts(), root);
        }

        private static void source(Path project, String name, String main) throws IOException {
            Files.writeString(
                    Files.createDirectories(project.resolve("src/main/java")).resolve(name + ".java"),
                    "class " + name + " { public static void main(String[] arguments) {\n" + main + "}}");
        }

        Tools.Result mvn(String folder, String arguments) throws IOException {
            return maven.run(root.resolve(folder), (arguments + " -Dptxsmith.version=" + VERSION).split(" ", -1));
        }

        String java(String project, String mainClass) {
            String path = Stream.of(
                            root.resolve(project).resolve("target/classes"),
                            maven.jar("runtime"),
                            maven.jar("bindings"))
                    .map(Path::toString)
                    .collect(joining(File.pathSeparator));
            return DownstreamIT.java("-cp", path, mainClass);
        }

        Map<Path, FileTime> outputs(String project) throws IOException {
            Map<Path, FileTime> times = new TreeMap<>();
            try (Stream<Path> files = Files.walk(root.resolve(project).resolve(OUT))) {
                for (Path file : files.toList()) {
                    times.put(file, Files.getLastModifiedTime(file));
                }
            }
            return times;
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }

    private static String java(String... arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(arguments));
        return Tools.run(command).succeeded().log();
    }

    @Test
    void buildsOnceAndThenHasNothingToDo() throws IOException {
        Projects projects = Projects.copied();

        assertThat(projects.mvn("", "--threads 3 compile").succeeded().log())
                .containsOnlyOnce("No Java is generated; to turn it on, depend on org.ptxsmith:ptxsmith-runtime")
                .doesNotContainPattern("WARNING.*ptxsmith-maven-plugin");
        Path plain = projects.root().resolve("plain").resolve(OUT);
        assertThat(plain.toFile().list()).containsExactlyInAnyOrder("include", "site");
        assertThat(plain.resolve("include/ptxsmith/ld.cuh"))
                .hasSameTextualContentAs(Path.of("include/ptxsmith/ld.cuh"));
        assertThat(projects.root().resolve("plain/target/classes/Plain.class")).exists();
        assertThat(projects.java("two-sets", "TwoSets")).contains("clz.b32", "popc.b32", "bfind.u32");
        assertThat(projects.java("example", "example.Inspect")).contains("txq.memory_layout.b32", "rcp.rn.ftz.f64");

        // The classes must come back from the source root alone.
        Path main = projects.root().resolve("example/target/classes/example/Inspect.class");
        Files.delete(main);
        Map<Path, FileTime> before = projects.outputs("example");
        assertThat(projects.mvn("", "compile").succeeded().log().lines())
                .filteredOn(line -> line.contains("No input has changed"))
                .hasSize(4);
        assertThat(main).exists();

        Files.writeString(
                projects.root().resolve("example/src/main/ptx/bad.yml"),
                "extend: clz\nforms: [{syntax: clz.type d, slots: {type: [u32, u33]}, operands: {d: {out: u32}}}]\nfroms:");
        Tools.Result bad = projects.mvn("example", "generate-sources");
        assertThat(bad.exit()).isNotZero();
        assertThat(bad.log())
                .contains("bad.yml:2:50: unknown type u33; did you mean u32?", "bad.yml:3:1: unknown key froms")
                .doesNotContain("\tat ", "    at ");
        assertThat(projects.outputs("example")).isEqualTo(before);
    }

    @Test
    void takesPropertiesAndHasItsOtherGoals() throws IOException {
        Projects projects = Projects.copied();
        copy(Path.of("../examples/templates"), projects.root().resolve("plain/templates"));
        Files.createDirectory(projects.root().resolve("plain/empty"));
        String properties = Stream.of(
                        "outputDirectory=mine",
                        "specs=empty,../example/src/main/ptx",
                        "only=txq.memory_layout,redux.sync,bmsk,clz",
                        "target=90",
                        "isa=7.8",
                        "outputs=cpp,java",
                        "style=flat",
                        "namespace=my::space",
                        "package=my.pack",
                        "templates=templates")
                .map(property -> " -Dptxsmith." + property)
                .collect(joining());
        Path out = projects.root().resolve("plain/mine");

        assertThat(projects.mvn("plain", "ptxsmith:generate ptxsmith:check ptxsmith:help -Ddetail" + properties)
                        .succeeded()
                        .log())
                .contains("mine: up to date", "ptxsmith:verify", "ptxsmith.outputDirectory", "The C++ namespace");
        assertThat(out.resolve("include/ptxsmith/txq.cuh"))
                .content()
                .contains("namespace my::space", "txq_memory_layout_b32");
        assertThat(out.resolve("include/ptxsmith/redux.cuh"))
                .content()
                .contains(".u32")
                .doesNotContain(".f32");
        assertThat(out.resolve("java/my/pack/Ptx.java")).exists();
        assertThat(out.resolve("highlight/ptx-keywords.js")).content().contains("\"bmsk\"");

        Files.delete(out.resolve("include/ptxsmith/clz.cuh"));
        Tools.Result check = projects.mvn("plain", "ptxsmith:check" + properties);
        assertThat(check.exit()).isNotZero();
        assertThat(check.log()).containsPattern("out of date: .*clz.cuh");
        assertThat(out.resolve("include/ptxsmith/clz.cuh")).doesNotExist();

        projects.mvn("plain", "generate-sources ptxsmith:check ptxsmith:verify -Dptxsmith.skip")
                .succeeded();
        assertThat(projects.root().resolve("plain").resolve(OUT)).doesNotExist();
    }

    @Test
    void theExampleCompilesAsCppAndPassesVerify() throws IOException {
        Nvcc nvcc = Nvcc.onPath();
        Projects projects = Projects.copied();
        Path example = projects.root().resolve("example");
        Files.writeString(example.resolve("new.ptx"), "novel.b32 a;");

        Tools.Result result = projects.mvn("example", "generate-sources ptxsmith:verify -Dptxsmith.ptx=new.ptx");

        assertThat(result.exit()).isNotZero();
        assertThat(result.log())
                .contains("new.ptx:1: the spec lacks novel.b32")
                .containsPattern("(?s)== ptxas.* 0 findings");
        String source = Tools.read(example.resolve("src/main/cuda/inspect.cu"));
        String ptx = nvcc.ptx(source, "sm_90", example.resolve(OUT).resolve("include"));
        assertThat(ptx).contains("txq.memory_layout.b32", "rcp.rn.ftz.f64");
        nvcc.assemble(ptx, "sm_90").succeeded();
    }

    @Test
    void theExampleAndTheDocsNameThisVersion() {
        Stream.of("../examples/maven/pom.xml", "../docs/plugin.md")
                .forEach(file -> assertThat(Tools.read(Path.of(file))).contains("version>" + VERSION + "</"));
    }

    @Test
    void eachGoalIsThreadSafeAndKnownToEclipse() throws IOException {
        try (JarFile jar = new JarFile("../maven-plugin/target/ptxsmith-maven-plugin-" + VERSION + ".jar")) {
            assertThat(goals(jar, "META-INF/m2e/lifecycle-mapping-metadata.xml"))
                    .containsExactlyInAnyOrderElementsOf(goals(jar, "META-INF/maven/plugin.xml"))
                    .containsExactlyInAnyOrder("generate", "check", "verify", "help");
            assertThat(text(jar, "META-INF/maven/plugin.xml"))
                    .contains("<threadSafe>true")
                    .doesNotContain("<threadSafe>false");
        }
    }

    private static String text(JarFile jar, String entry) throws IOException {
        return new String(jar.getInputStream(jar.getEntry(entry)).readAllBytes(), UTF_8);
    }

    private static List<String> goals(JarFile jar, String entry) throws IOException {
        return Pattern.compile("<goal>(\\w+)</goal>")
                .matcher(text(jar, entry))
                .results()
                .map(goal -> goal.group(1))
                .toList();
    }

    @Test
    void theCommandLineJarWorksAlone() throws IOException {
        Path folder = Files.createDirectory(Tools.scratch().resolve("some where"));
        String jar = Files.copy(Path.of("../generator/target/ptxsmith.jar"), folder.resolve("p x.jar"))
                .toString();

        java(
                "-Duser.language=tr",
                "-jar",
                jar,
                "generate",
                "--out",
                folder.toString(),
                "--only",
                "bfind",
                "--templates",
                "../examples/templates");

        assertThat(folder.resolve("include/ptxsmith/bfind.cuh"))
                .hasSameTextualContentAs(Path.of("../docs/output/bfind.cuh"));
        assertThat(folder.resolve("highlight/ptx-keywords.js")).content().contains("\".shiftamt\"");
    }
}
