package org.ptxsmith.maven;

import java.io.File;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.Options;
import org.ptxsmith.generator.emit.OutputException;
import org.ptxsmith.generator.query.UsageException;
import org.ptxsmith.generator.spec.SpecException;

/** Generates C++ headers, Java bindings and a reference from the PTX spec. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class GenerateMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    /** The folder for include/, java/ and site/. */
    @Parameter(
            property = "ptxsmith.outputDirectory",
            defaultValue = "${project.build.directory}/generated-sources/ptxsmith")
    private File outputDirectory;

    /** Folders of YAML files to lay over the built-in spec. Default: src/main/ptx, if it exists. */
    @Parameter(property = "ptxsmith.specs")
    private List<File> specs = List.of();

    /** Only these instructions or variants. */
    @Parameter(property = "ptxsmith.only")
    private List<String> only = List.of();

    /** Only what this target has. */
    @Parameter(property = "ptxsmith.target")
    private @Nullable String target;

    /** Only what this PTX ISA version has. */
    @Parameter(property = "ptxsmith.isa")
    private @Nullable String isa;

    /** Any of cpp, java and site. Default: cpp and site, and java if the project depends on ptxsmith-runtime. */
    @Parameter(property = "ptxsmith.outputs")
    private List<String> outputs = List.of();

    /** The C++ style: composed or flat. */
    @Parameter(property = "ptxsmith.style", defaultValue = Options.DEFAULT_STYLE)
    private String style;

    /** The C++ namespace. */
    @Parameter(property = "ptxsmith.namespace", defaultValue = Options.DEFAULT_NAMESPACE)
    private String namespace;

    /** The Java package. */
    @Parameter(property = "ptxsmith.package", defaultValue = "ptxsmith.generated")
    private String packageName;

    /** A folder of FreeMarker templates that replace the built-in ones. */
    @Parameter(property = "ptxsmith.templates")
    private @Nullable File templates;

    /** Whether to do nothing. */
    @Parameter(property = "ptxsmith.skip")
    private boolean skip;

    @Override
    public void execute() throws MojoFailureException {
        if (skip) {
            getLog().info("Skipped");
            return;
        }
        Options options = new Options(
                specFolders(),
                only,
                target,
                isa,
                outputs(),
                style,
                namespace,
                packageName,
                templates == null ? null : templates.toPath());
        try {
            getLog().info(outputDirectory + ": " + Generator.update(outputDirectory.toPath(), options, false));
        } catch (SpecException | UsageException | OutputException | UncheckedIOException error) {
            throw new MojoFailureException("\n" + error.getMessage(), error);
        }
        if (!Collections.disjoint(options.parsedOutputs(), Set.of(Options.Output.JAVA, Options.Output.RUNTIME))) {
            project.addCompileSourceRoot(new File(outputDirectory, "java").getPath());
        }
    }

    private List<Path> specFolders() {
        Path usual = project.getBasedir().toPath().resolve("src/main/ptx");
        return specs.isEmpty() && Files.isDirectory(usual)
                ? List.of(usual)
                : specs.stream().map(File::toPath).toList();
    }

    private List<String> outputs() {
        if (!outputs.isEmpty()) {
            return outputs;
        }
        if (project.getDependencies().stream()
                .anyMatch(dependency -> dependency.getArtifactId().equals("ptxsmith-runtime"))) {
            return List.of(Options.DEFAULT_OUTPUTS.split(",", -1));
        }
        getLog().info("No Java is generated; to turn it on, depend on org.ptxsmith:ptxsmith-runtime");
        return List.of("cpp", "site");
    }
}
