package org.ptxsmith.gputests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.runtime.PtxCode;
import org.ptxsmith.runtime.Target;

/** The nvcc on the {@code PATH}, which leaves its files in a folder. */
record Toolkit(Path headers, Path folder) {
    private static final Pattern VERSION = Pattern.compile("\\.version (\\S+)");

    /** Returns the ISA version that it writes. */
    IsaVersion isa(Target target) {
        Matcher version = VERSION.matcher(compile("", target).ptx());
        return IsaVersion.parse(version.find() ? version.group(1) : "").orElseThrow();
    }

    PtxCode compile(String source, Target target) {
        Path file = write(source, ".cu");
        Path ptx = file.resolveSibling(file.getFileName() + ".ptx");
        run("nvcc", "-std=c++17", "-I" + headers, "-arch=" + target, "-ptx", file.toString(), "-o", ptx.toString());
        return assemble(ptx, target);
    }

    /** Builds a file for that target alone, and returns what nvcc wrote. */
    Path build(Path source, Target target, String option) {
        Path output = folder.resolve(source.getFileName() + option);
        String code = "-gencode=arch=" + target.toString().replace("sm_", "compute_") + ",code=" + target;
        run("nvcc", "-std=c++17", "-I" + headers, code, option, source.toString(), "-o", output.toString());
        return output;
    }

    PtxCode assemble(String ptx, Target target) {
        return assemble(write(ptx, ".ptx"), target);
    }

    private PtxCode assemble(Path ptx, Target target) {
        Path cubin = ptx.resolveSibling(ptx.getFileName() + ".cubin");
        String log = run("nvcc", "-arch=" + target, "-cubin", ptx.toString(), "-o", cubin.toString());
        try {
            return PtxCode.of(Files.readString(ptx), Files.readAllBytes(cubin), log);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private Path write(String text, String suffix) {
        try {
            return Files.writeString(Files.createTempFile(folder, "kernels", suffix), text);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static String run(String... command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String log = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(String.join(" ", command) + " failed:\n" + log);
            }
            return log;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
