package org.ptxsmith.generator.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.query.UsageException;

/** NVIDIA's {@code ptxas}. For a {@code compute_} architecture it only parses and checks, which is very fast. */
public final class Ptxas implements Assembler {
    private static final IsaVersion ADDRESS_SIZE = new IsaVersion(2, 3);

    private final String program;
    private final String release;
    private final NavigableSet<String> targets;
    private final IsaVersion isa;

    /**
     * Asks the program what it knows.
     *
     * @throws UsageException if it cannot be run, or is no ptxas
     */
    public Ptxas(String program) {
        this.program = program;
        try {
            release =
                    first("release (\\d+\\.\\d+)", execute(List.of("--version")).log());
            targets = Pattern.compile("'(sm_\\d+[af]?)'")
                    .matcher(execute(List.of("--help")).log())
                    .results()
                    .map(found -> found.group(1))
                    .collect(toCollection(() -> new TreeSet<>(
                            Comparator.comparingInt(Ptxas::number).thenComparing(Comparator.naturalOrder()))));
            isa = IsaVersion.parse(first(
                            "current version is '(\\d+\\.\\d+)'",
                            runFile(".version 99.0\n.target sm_75\n", List.of()).log()))
                    .orElseThrow();
        } catch (IOException _) {
            throw new UsageException(
                    "cannot run " + program + "; it comes with the CUDA toolkit, and --ptxas gives its path");
        }
    }

    private String first(String pattern, String log) {
        return Pattern.compile(pattern)
                .matcher(log)
                .results()
                .findFirst()
                .orElseThrow(() -> new UsageException(program + " does not answer as ptxas does"))
                .group(1);
    }

    private static int number(String target) {
        return Integer.parseInt(target.replaceAll("\\D", ""));
    }

    @Override
    public IsaVersion isa() {
        return isa;
    }

    @Override
    public Set<String> targets() {
        return targets;
    }

    /** It still checks PTX for the targets that are too old for it to make code for. */
    @Override
    public boolean canTry(Target target, IsaVersion version) {
        return !isa.isBefore(version) && (targets.contains(target.name()) || target.sm() < number(targets.first()));
    }

    @Override
    public Output run(String module, Target target, IsaVersion version, boolean makeCode) {
        String architecture = targets.contains(target.name()) ? target.name() : targets.first();
        boolean independent = module.startsWith(Form.INDEPENDENT_TEXTURING);
        String heading = ".version " + version + "\n.target " + target + "\n"
                + (independent ? Form.INDEPENDENT_TEXTURING + "\n" : "")
                + (version.isBefore(ADDRESS_SIZE) ? "" : ".address_size 64\n");
        try {
            return runFile(
                    heading + module.substring(independent ? Form.INDEPENDENT_TEXTURING.length() : 0),
                    List.of("-arch=" + (makeCode ? architecture : architecture.replace("sm_", "compute_"))));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private Output runFile(String text, List<String> options) throws IOException {
        Path input = Files.createTempFile("ptxsmith", ".ptx");
        Path output = input.resolveSibling(input.getFileName() + ".cubin");
        try {
            Files.writeString(input, text);
            List<String> arguments = new ArrayList<>(options);
            arguments.addAll(List.of(input.toString(), "-o", output.toString()));
            return execute(arguments);
        } finally {
            Files.delete(input);
            Files.deleteIfExists(output);
        }
    }

    /** The log goes through a file: ptxas writes it unbuffered, and a pipe would wake the reader for every piece. */
    private Output execute(List<String> arguments) throws IOException {
        Path log = Files.createTempFile("ptxsmith", ".log");
        try {
            Process process = new ProcessBuilder(Stream.concat(Stream.of(program), arguments.stream())
                            .toList())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            return new Output(process.onExit().join().exitValue() == 0, new String(Files.readAllBytes(log), UTF_8));
        } finally {
            Files.delete(log);
        }
    }

    @Override
    public String toString() {
        return "ptxas " + release;
    }
}
