package org.ptxsmith.bindings;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ptxsmith.generator.model.IsaVersion;

/** The clang++ that PTXSMITH_CLANG names. It takes its headers and its assembler from CUDA 12.9, and cannot use 13. */
record Clang(Path program, Nvcc nvcc, Path toolkit) implements CudaCompiler {
    static Clang of(String major) {
        Path program = Tools.named("PTXSMITH_CLANG", "clang++ " + major);
        assertThat(Tools.run(List.of(program.toString(), "-dumpversion")).log()).startsWith(major + ".");
        Nvcc nvcc = Nvcc.of("12.9");
        return new Clang(program, nvcc, nvcc.toolkit());
    }

    /** The newest toolkit that clang 21 knows is 12.8. */
    @Override
    public IsaVersion isa() {
        return Catalog.isaOf("12.8");
    }

    @Override
    public Set<Integer> sms() {
        return nvcc.sms().stream().filter(sm -> sm != 103 && sm != 121).collect(toSet());
    }

    @Override
    public String ptx(String source, String target, Path headers) {
        Path out = Tools.scratch().resolve("kernel.ptx");
        String arch = "--cuda-gpu-arch=" + target.replace("compute_", "sm_");
        assertThat(run(source, headers, arch, "--cuda-device-only", "-S", "-o", out.toString())
                        .succeeded()
                        .log())
                .isEmpty();
        return Tools.read(out);
    }

    @Override
    public Tools.Result assemble(String ptx, String target) {
        return nvcc.assemble(ptx, target);
    }

    /** Runs it on one source file, with its warnings on, as C++17 unless the options say otherwise. */
    Tools.Result run(String source, Path headers, String... options) {
        // Clang includes this header of cuRAND into every file, and needs nothing from it.
        Path stub = Tools.write("curand_mtgp32_kernel.h", "").getParent();
        List<String> command = new ArrayList<>(List.of(
                program.toString(),
                "-std=c++17",
                "-O2",
                "-Wall",
                "-Wextra",
                "-Wno-unknown-cuda-version",
                "--cuda-path=" + toolkit,
                "-B" + nvcc.program().getParent(),
                "-I" + stub,
                "-I" + headers));
        command.addAll(List.of(options));
        command.add(Tools.write("kernel.cu", source).toString());
        return Tools.run(command);
    }

    @Override
    public String toString() {
        return "clang";
    }
}
