package org.ptxsmith.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.build.BuildContext;
import org.jspecify.annotations.Nullable;

/** Generates C++ headers, Java bindings and a reference from the PTX spec. */
@Mojo(
        name = "generate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyCollection = ResolutionScope.COMPILE,
        threadSafe = true)
public final class GenerateMojo extends OutputMojo {
    /** Whether to write nothing, and fail if the output is out of date, as the goal check does. */
    @Parameter(property = "ptxsmith.check", defaultValue = "false")
    private boolean check;

    /** Tells Eclipse of the files that changed. */
    @Inject
    private @Nullable BuildContext ide;

    @Override
    void run() throws IOException, MojoFailureException {
        if (check) {
            failIfOutdated();
        } else {
            generate();
        }
        addSourceRoot();
    }

    /** What an earlier build generated still compiles. */
    @Override
    void skipped() {
        if (sources().isDirectory()) {
            addSourceRoot();
        }
    }

    private void generate() throws IOException {
        List<Path> classPath = classPath();
        Execution execution = execution();
        List<String> rivals = earlierInThisPhase();
        long inputs = execution.inputs(classPath);
        if (execution.isUpToDate(inputs)) {
            getLog().info("No input has changed, and the output is up to date");
            return;
        }
        String changes = GeneratorProcess.run(classPath, new Request(execution, inputs, rivals));
        getLog().info(outputDirectory + ": " + changes);
        if (ide != null) {
            ide.refresh(outputDirectory);
        }
    }

    private void addSourceRoot() {
        if (writesJava()) {
            project.addCompileSourceRoot(sources().getPath());
        }
    }

    private File sources() {
        return new File(outputDirectory, "java");
    }

    /** The plugin and all that it runs on, with the built-in spec and templates. */
    private List<Path> classPath() {
        List<Path> files = new ArrayList<>();
        for (Artifact artifact :
                mojoExecution.getMojoDescriptor().getPluginDescriptor().getArtifacts()) {
            files.add(artifact.getFile().toPath());
        }
        return files;
    }

    /** The executions that have run in this phase of this build. The list then gains this one. */
    @SuppressWarnings("unchecked") // Maven's context is a raw map
    private List<String> earlierInThisPhase() {
        Map<String, List<String>> byPhase = getPluginContext();
        String phase = String.valueOf(mojoExecution.getLifecyclePhase());
        List<String> earlier = byPhase.getOrDefault(phase, List.of());
        List<String> all = new ArrayList<>(earlier);
        all.add(mojoExecution.getExecutionId());
        byPhase.put(phase, all);
        return earlier;
    }
}
