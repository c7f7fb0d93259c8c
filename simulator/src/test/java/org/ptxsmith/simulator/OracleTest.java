package org.ptxsmith.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.runtime.Device;

/** Holds floating-point arithmetic and conversions against the toolkit's host functions, and C under fesetround. */
class OracleTest {
    private static final long[] AROUND_NARROW = Inputs.floatsAroundNarrowValues();

    private static String run(String... command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }

    private static String compile(Path folder) throws IOException {
        try {
            run("nvcc", "--version");
        } catch (IOException _) {
            if (!Boolean.getBoolean("ptxsmith.requireTools")) {
                System.err.println("Skipped: the simulator's oracles need nvcc on the PATH");
                abort("nvcc is not on PATH");
            }
        }
        String program = folder.resolve("oracle").toString();
        run(
                "nvcc",
                "-std=c++17",
                "-cudart=none",
                "-Xcompiler=-frounding-math",
                "src/test/resources/oracle.cpp",
                "-o",
                program);
        return program;
    }

    @Test
    void theSimulatorGivesTheBitsThatTheOraclesGive(@TempDir Path folder) throws IOException {
        String oracle = compile(folder);
        List<String> spellings = run(oracle).lines().toList();
        List<String> differences = new ArrayList<>();
        try (Device device = Simulator.device()) {
            for (String spelling : spellings) {
                Call call = Call.of(spelling);
                long[][] columns = inputs(call);
                long[] expected = ask(oracle, folder, spelling, columns);
                difference(call, columns, call.run(device, 0, columns)[0], expected)
                        .ifPresent(differences::add);
            }
        }
        assertThat(spellings).hasSizeGreaterThan(400);
        assertThat(differences).isEmpty();
    }

    /** A conversion gets every value of a narrow source, and from f32 every value and tie of a narrow result. */
    private static long[][] inputs(Call call) {
        List<String> types = call.types(Operand.Direction.IN);
        long[][] columns = Inputs.rows(types);
        String source = types.getFirst();
        boolean narrows = call.types(Operand.Direction.OUT).getFirst().matches("b?f16.*|u?e.*");
        if (!call.instruction().name().equals("cvt")) {
            return columns;
        }
        if (source.matches("b?f16.*|u?e.*") || (source.endsWith("16") && narrows)) {
            return new long[][] {Inputs.every(source)};
        }
        if (source.equals("f32") && narrows) {
            // A pair takes half of the values in each operand.
            int share = AROUND_NARROW.length / columns.length;
            for (int i = 0; i < columns.length; i++) {
                columns[i] = LongStream.concat(
                                LongStream.of(columns[i]), Arrays.stream(AROUND_NARROW, i * share, (i + 1) * share))
                        .toArray();
            }
        }
        return columns;
    }

    private static long[] ask(String oracle, Path folder, String spelling, long[][] columns) throws IOException {
        int rows = columns[0].length;
        byte[] heading = (spelling + " " + rows + "\n").getBytes(UTF_8);
        ByteBuffer question = ByteBuffer.allocate(heading.length + 3 * rows * Long.BYTES);
        LongBuffer words = question.order(ByteOrder.nativeOrder()).put(heading).asLongBuffer();
        List.of(columns).forEach(words::put);
        Path answer = folder.resolve("answer");
        run(oracle, Files.write(folder.resolve("question"), question.array()).toString(), answer.toString());
        return MemorySegment.ofArray(Files.readAllBytes(answer)).toArray(ValueLayout.JAVA_LONG_UNALIGNED);
    }

    private static Optional<String> difference(Call call, long[][] columns, long[] actual, long[] expected) {
        // The manual does not say which NaN an f64 result is.
        boolean anyNaN = call.types(Operand.Direction.OUT).getFirst().equals("f64");
        assertThat(actual).hasSameSizeAs(expected);
        return IntStream.range(0, expected.length)
                .filter(row -> actual[row] != expected[row])
                .filter(row -> !(anyNaN
                        && Double.isNaN(Double.longBitsToDouble(actual[row]))
                        && Double.isNaN(Double.longBitsToDouble(expected[row]))))
                .mapToObj(row -> Inputs.describe(call, columns, row, actual[row], expected[row]))
                .findFirst();
    }
}
