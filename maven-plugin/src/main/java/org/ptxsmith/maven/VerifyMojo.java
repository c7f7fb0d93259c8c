package org.ptxsmith.maven;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.ptxsmith.generator.cli.Main;

/** Holds the spec against NVIDIA's assembler. It needs no GPU. */
@Mojo(name = "verify", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class VerifyMojo extends SpecMojo {
    /** The assemblers. Default: the ptxas on the PATH. */
    @Parameter(property = "ptxsmith.ptxas")
    private List<String> ptxas = List.of();

    /** Whether to try every variant and every known word, and not a sample. */
    @Parameter(property = "ptxsmith.all", defaultValue = "false")
    private boolean all;

    /** PTX files, in which any spelling that the spec lacks is a finding. */
    @Parameter(property = "ptxsmith.ptx")
    private List<File> ptx = List.of();

    @Override
    void run() throws MojoFailureException {
        List<String> arguments = new ArrayList<>(all ? List.of("verify", "--all") : List.of("verify"));
        specFolders().forEach(folder -> arguments.add("--spec=" + folder));
        only().forEach(glob -> arguments.add("--only=" + glob));
        words(ptxas).forEach(program -> arguments.add("--ptxas=" + located(program)));
        ptx.forEach(file -> arguments.add("--ptx=" + file));
        getLog().info(String.join(" ", arguments));

        StringWriter text = new StringWriter();
        if (Main.run(new PrintWriter(text), new PrintWriter(text), arguments.toArray(String[]::new)) != 0) {
            throw failure(text.toString());
        }
        text.toString().lines().forEach(getLog()::info);
    }

    /** A bare name is looked for on the PATH. A path is relative to the project, like all others. */
    private String located(String program) {
        return new File(program).getParent() == null
                ? program
                : project.getBasedir().toPath().resolve(program).toString();
    }
}
