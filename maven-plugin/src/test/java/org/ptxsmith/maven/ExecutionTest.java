package org.ptxsmith.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.generator.Options;
import org.ptxsmith.generator.emit.OutputFolder.Changes;

class ExecutionTest {
    @TempDir
    Path project;

    private Path spec;
    private Path templates;
    private Path jar;
    private Path out;

    @BeforeEach
    void writeASmallProject() throws IOException {
        spec = Files.createDirectory(project.resolve("ptx"));
        templates = Files.createDirectory(project.resolve("templates"));
        jar = Files.writeString(project.resolve("plugin.jar"), "one");
        out = project.resolve("out");
        for (String file : List.of("isa.yaml", "types.yaml", "spaces.yaml", "integer/clz.yaml", "integer/popc.yaml")) {
            Files.copy(Path.of("../spec", file), spec.resolve(Path.of(file).getFileName()));
        }
    }

    private Execution execution(String id, String output, String name, String... siblings) {
        Options options =
                new Options(List.of(spec), List.of(), null, null, List.of(output), "composed", name, name, templates);
        return new Execution(id, out, options, project.resolve("records"), List.of(siblings));
    }

    /** Empty if the generator had no need to run. */
    private Optional<Changes> update(Execution execution) throws IOException {
        long inputs = execution.inputs(List.of(jar));
        return execution.isUpToDate(inputs)
                ? Optional.empty()
                : Optional.of(execution.update(inputs, execution.siblings()));
    }

    private Optional<Changes> update() throws IOException {
        return update(execution("default", "java", "a"));
    }

    /** Neither the size nor the time stamp tells. */
    private static void edit(Path file, String from, String to) throws IOException {
        FileTime time = Files.getLastModifiedTime(file);
        assertThat(Files.readString(file)).contains(from);
        Files.setLastModifiedTime(Files.writeString(file, Files.readString(file).replace(from, to)), time);
    }

    @Test
    void newTimeStampsAloneMeanNoWork() throws IOException {
        update();
        for (Path file : List.of(jar, spec.resolve("clz.yaml"), out.resolve("java/a/Clz.java"))) {
            Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        }

        assertThat(update()).isEmpty();
    }

    @Test
    void noticesEachInputByItsContent() throws IOException {
        update();
        Path untouched = Files.setLastModifiedTime(out.resolve("java/a/Clz.java"), FileTime.fromMillis(0));

        edit(spec.resolve("popc.yaml"), "Number", "Amount");
        assertThat(update()).isPresent();
        assertThat(out.resolve("java/a/Popc.java")).content().contains("Amount of bits");

        edit(jar, "one", "two");
        assertThat(update()).isPresent();

        Files.writeString(templates.resolve("a.txt.ftl"), "one");
        update();
        edit(templates.resolve("a.txt.ftl"), "one", "two");
        update();
        assertThat(out.resolve("a.txt")).content().endsWith("two");

        Files.delete(spec.resolve("popc.yaml"));
        update();
        assertThat(out.resolve("java/a/Popc.java")).doesNotExist();

        assertThat(update()).isEmpty();
        assertThat(Files.getLastModifiedTime(untouched).toMillis()).isZero();
    }

    /** A new option must be added to the fingerprint, and then here. */
    @Test
    void noticesEachOption() throws IOException {
        List<Path> specs = List.of(spec);
        List<Path> twice = List.of(spec, spec);
        List<String> none = List.of();
        List<String> clz = List.of("clz");
        List<String> java = List.of("java");
        List<String> cpp = List.of("cpp");
        for (Options options : List.of(
                new Options(specs, none, null, null, java, "composed", "a", "a", null),
                new Options(twice, none, null, null, java, "composed", "a", "a", null),
                new Options(twice, clz, null, null, java, "composed", "a", "a", null),
                new Options(twice, clz, "90", null, java, "composed", "a", "a", null),
                new Options(twice, clz, "90", "8.0", java, "composed", "a", "a", null),
                new Options(twice, clz, "90", "8.0", cpp, "composed", "a", "a", null),
                new Options(twice, clz, "90", "8.0", cpp, "flat", "a", "a", null),
                new Options(twice, clz, "90", "8.0", cpp, "flat", "b", "a", null),
                new Options(twice, clz, "90", "8.0", cpp, "flat", "b", "b", null),
                new Options(twice, clz, "90", "8.0", cpp, "flat", "b", "b", templates))) {
            assertThat(update(new Execution("default", out, options, project, none)))
                    .as(options.toString())
                    .isPresent();
        }
    }

    @Test
    void mendsAnOutputThatWasEditedDeletedOrLeftOver() throws IOException {
        update();
        Path file = out.resolve("java/a/Clz.java");
        String text = Files.readString(file);

        edit(file, "final", "FINAL");
        update();
        assertThat(file).hasContent(text);

        Files.delete(file);
        update();
        assertThat(file).hasContent(text);

        Path leftOver = Files.copy(file, file.resolveSibling("Old.java"));
        update();
        assertThat(leftOver).doesNotExist();
    }

    @Test
    void aDamagedRecordCostsOnlyTime() throws IOException {
        update();
        Files.writeString(project.resolve("records/default.last"), "cut sh");

        assertThat(update())
                .hasValueSatisfying(changes -> assertThat(changes.isEmpty()).isTrue());
        assertThat(update()).isEmpty();
    }

    @Test
    void removesWhatItWroteForAnotherPackageOrOutput() throws IOException {
        update(execution("default", "site", "a"));
        update(execution("default", "java", "a"));
        update(execution("default", "java", "b"));

        assertThat(out.toFile().list()).containsExactly("java");
        assertThat(out.resolve("java").toFile().list()).containsExactly("b");
    }

    @Test
    void executionsShareAFolderAsLongAsTheirFilesDiffer() throws IOException {
        Execution first = execution("first", "java", "a", "second one");
        Execution second = execution("second one", "java", "a.b", "first");
        update(first);
        update(second);
        Files.delete(project.resolve("records/second+one.last"));

        assertThat(first.compare().isEmpty()).isTrue();
        assertThat(second.compare().isEmpty()).isTrue();

        update(execution("first", "cpp", "a", "second one"));
        assertThat(out.resolve("java/a").toFile().list()).containsExactly("b");
        assertThatThrownBy(() -> update(execution("second one", "cpp", "b", "first")))
                .hasMessageContaining("give each its own outputDirectory");
        assertThat(out.resolve("include/ptxsmith/clz.cuh")).content().contains("namespace a");
    }
}
