package org.ptxsmith.benchmarks;

import static org.ptxsmith.benchmarks.Programs.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The first library in {@code PTXSMITH_NVRTC}, and a program that calls it with a source, an output and options. */
record NvrtcCommand(Path library, Path program, String title) {
    static NvrtcCommand build() throws IOException, InterruptedException {
        String libraries = System.getenv("PTXSMITH_NVRTC");
        if (libraries == null) {
            throw new IOException("PTXSMITH_NVRTC must name a libnvrtc");
        }
        Path library = Path.of(libraries.split(":", -1)[0]).toAbsolutePath();
        Path program =
                Files.createDirectories(Path.of("benchmarks/target/nvrtc")).resolve("nvrtc");
        String source = "generated/src/test/resources/nvrtc.cpp";
        run(List.of("g++", source, library.toString(), "-Wl,-rpath," + library.getParent(), "-o", program.toString()));
        String version = run(List.of(program.toString())).split(" ", -1)[0];
        return new NvrtcCommand(library, program, "NVRTC " + version);
    }
}
