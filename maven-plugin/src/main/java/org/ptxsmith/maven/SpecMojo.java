package org.ptxsmith.maven;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.ptxsmith.generator.emit.OutputException;
import org.ptxsmith.generator.query.UsageException;
import org.ptxsmith.generator.spec.SpecException;

/** What every goal has: the spec, and a way to fail without a stack trace. */
public abstract class SpecMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    /** Folders of YAML files to lay over the built-in spec, in order. Default: src/main/ptx, if it exists. */
    @Parameter(property = "ptxsmith.specs", alias = "spec")
    private List<File> specs = List.of();

    /** Only these instructions or variants, such as bfind, mbarrier* or ld.global.*32. */
    @Parameter(property = "ptxsmith.only")
    private List<String> only = List.of();

    /** Whether to do nothing. */
    @Parameter(property = "ptxsmith.skip", defaultValue = "false")
    private boolean skip;

    abstract void run() throws IOException, MojoFailureException;

    void skipped() {}

    @Override
    public final void execute() throws MojoFailureException {
        if (skip) {
            getLog().info("Skipped");
            skipped();
            return;
        }
        try {
            run();
        } catch (SpecException | UsageException | OutputException | UncheckedIOException error) {
            throw failure(String.valueOf(error.getMessage()));
        } catch (IOException error) {
            throw failure(error.toString());
        }
    }

    /** Each line stands alone, so that a console can link its place. */
    static MojoFailureException failure(String lines) {
        return new MojoFailureException("\n" + lines.strip() + "\n");
    }

    final List<Path> specFolders() {
        List<Path> folders = new ArrayList<>();
        for (File folder : specs) {
            folders.add(folder.toPath());
        }
        Path usual = project.getBasedir().toPath().resolve("src/main/ptx");
        return folders.isEmpty() && Files.isDirectory(usual) ? List.of(usual) : folders;
    }

    final List<String> only() {
        return words(only);
    }

    /** The items of a list, each of which may itself have commas, or be blank like a property that is not set. */
    static List<String> words(List<String> items) {
        List<String> words = new ArrayList<>();
        for (String item : items) {
            for (String word : item == null ? new String[0] : item.split(",", -1)) {
                if (!word.isBlank()) {
                    words.add(word.strip());
                }
            }
        }
        return words;
    }
}
