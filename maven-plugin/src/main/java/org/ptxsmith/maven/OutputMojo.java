package org.ptxsmith.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.Options;
import org.ptxsmith.generator.emit.OutputFolder;
import org.ptxsmith.generator.query.UsageException;

/** The parameters that say what to generate. */
public abstract class OutputMojo extends SpecMojo {
    private static final String RUNTIME = "ptxsmith-runtime";

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    MojoExecution mojoExecution;

    /** The folder for include/, java/ and site/. */
    @Parameter(
            property = "ptxsmith.outputDirectory",
            alias = "out",
            defaultValue = "${project.build.directory}/generated-sources/ptxsmith")
    File outputDirectory;

    /** Only what this target has, such as sm_90a. */
    @Parameter(property = "ptxsmith.target")
    private @Nullable String target;

    /** Only what this PTX ISA version has, such as 8.0. */
    @Parameter(property = "ptxsmith.isa")
    private @Nullable String isa;

    /** Any of cpp, java and site. Default: cpp and site, and java if the project depends on ptxsmith-runtime. */
    @Parameter(property = "ptxsmith.outputs")
    private List<String> outputs = List.of();

    /** The C++ style: composed, or flat for a plain function for each variant. */
    @Parameter(property = "ptxsmith.style", defaultValue = Options.DEFAULT_STYLE)
    private String style;

    /** The C++ namespace. */
    @Parameter(property = "ptxsmith.namespace", defaultValue = Options.DEFAULT_NAMESPACE)
    private String namespace;

    /** The Java package. */
    @Parameter(property = "ptxsmith.package", alias = "package", defaultValue = "ptxsmith.generated")
    private String packageName;

    /** A folder of FreeMarker templates that replace the built-in ones, or add outputs. */
    @Parameter(property = "ptxsmith.templates")
    private @Nullable File templates;

    final Execution execution() {
        List<String> chosen = words(outputs);
        if (chosen.isEmpty()) {
            chosen = words(List.of(writesJava() ? Options.DEFAULT_OUTPUTS : "cpp,site"));
            if (!writesJava()) {
                getLog().info("No Java is generated; to turn it on, depend on org.ptxsmith:" + RUNTIME);
            }
        }
        if (writesJava() && packageName.equals("org.ptxsmith.bindings") && dependsOn("ptxsmith-bindings")) {
            throw new UsageException("ptxsmith-bindings already has the package " + packageName + "; choose another");
        }
        Options options = new Options(
                specFolders(),
                only(),
                given(target),
                given(isa),
                chosen,
                style,
                namespace,
                packageName,
                templates == null ? null : templates.toPath());
        return new Execution(
                mojoExecution.getExecutionId(),
                outputDirectory.toPath().toAbsolutePath().normalize(),
                options,
                Path.of(project.getBuild().getDirectory(), "maven-status", "ptxsmith-maven-plugin"),
                siblings());
    }

    private static @Nullable String given(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }

    final boolean writesJava() {
        for (String output : words(outputs)) {
            if (output.equalsIgnoreCase("java") || output.equalsIgnoreCase("runtime")) {
                return true;
            }
        }
        return words(outputs).isEmpty() && dependsOn(RUNTIME);
    }

    /** Whether the main code sees the artifact, directly or through another. */
    private boolean dependsOn(String artifactId) {
        for (Artifact artifact : project.getArtifacts()) {
            if (artifact.getGroupId().equals("org.ptxsmith")
                    && artifact.getArtifactId().equals(artifactId)
                    && !Artifact.SCOPE_TEST.equals(artifact.getScope())
                    && !Artifact.SCOPE_RUNTIME.equals(artifact.getScope())) {
                return true;
            }
        }
        return false;
    }

    /** The POM's other executions with outputs. A goal on the command line stands in for a lone one. */
    private List<String> siblings() {
        List<String> ids = new ArrayList<>();
        for (PluginExecution execution : mojoExecution.getPlugin().getExecutions()) {
            if (execution.getGoals().contains("generate")
                    || execution.getGoals().contains("check")) {
                ids.add(execution.getId());
            }
        }
        return ids.remove(mojoExecution.getExecutionId()) || ids.size() > 1 ? ids : List.of();
    }

    final void failIfOutdated() throws IOException, MojoFailureException {
        Execution execution = execution();
        OutputFolder.Changes changes = execution.compare();
        if (!changes.isEmpty()) {
            throw failure(String.join("\n", changes.describe(execution.out()))
                    + "\nRun the goal generate to bring these files up to date.");
        }
        getLog().info(outputDirectory + ": " + changes);
    }
}
