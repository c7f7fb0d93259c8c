package org.ptxsmith.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.Options;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Effect;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.query.Samples;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Local;
import org.ptxsmith.runtime.Param;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Reg;
import org.ptxsmith.runtime.Shared;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U64;
import org.ptxsmith.runtime.Vec;

/** The simulator runs just what the spec marks. Barriers, branches and special registers run in the checks of gpu-tests. */
class MarksTest {
    private static final List<String> ACCESSES = List.of("ld", "ldu", "st", "atom", "red");
    private static final int CELL = 32;

    @AutoClose
    final Device device = Simulator.device();

    private static Stream<Call> samples(Function<Form, Stream<Choice>> choices) {
        return Call.SPEC.instructions().stream()
                .flatMap(instruction -> instruction.forms().stream()
                        .filter(form -> !form.availability().isObsolete())
                        .flatMap(choices)
                        .map(choice -> new Call(instruction, choice)));
    }

    /** Whether it only turns registers into others, each thread for itself. */
    private static boolean isComputation(Call call) {
        return call.choice().form().effect() == Effect.PURE
                && !call.instruction().isRegister()
                && call.choice().operands().stream().noneMatch(operand -> operand instanceof Operand.Symbol);
    }

    private static List<Kernel> examples(List<Call> calls, Path folder) throws Exception {
        return Examples.compile(
                calls.stream()
                        .map(call -> JavaExample.of(call.instruction(), call.choice()))
                        .toList(),
                "org.ptxsmith.bindings",
                folder);
    }

    private void assertRefused(Kernel kernel, String name) {
        assertThat(device.supports(kernel)).as(name).isFalse();
        assertThatThrownBy(() -> device.load(kernel))
                .isInstanceOfSatisfying(
                        DeviceException.class,
                        refusal -> assertThat(refusal.reason()).isEqualTo(DeviceException.Reason.UNSUPPORTED))
                .hasMessageEndingWith("it lacks " + name);
    }

    @Test
    void everyMarkedVariantThatNeedsOnlyRegistersRuns() {
        List<Call> calls = Call.all(instruction -> !instruction.isRegister()
                        && instruction.forms().stream()
                                .anyMatch(form -> form.simulated().any() && form.effect() != Effect.MEMORY))
                .stream()
                .filter(call -> call.choice().isSimulated()
                        && (isComputation(call) || call.choice().form().effect() == Effect.WARP))
                .toList();
        // As a member mask, this is the whole warp.
        long[] column = LongStream.generate(() -> -1).limit(32).toArray();
        for (Call call : calls) {
            int inputs = Math.max(1, call.types(Operand.Direction.IN).size());
            assertThat(call.run(device, 0, Collections.nCopies(inputs, column).toArray(long[][]::new)))
                    .as(call.toString())
                    .isNotEmpty();
        }
        assertThat(calls).hasSizeGreaterThan(5000);
    }

    @Test
    void markedAccessesMoveTheRightBytes() {
        Random random = new Random(1);
        List<Call> calls = samples(form -> !ACCESSES.contains(form.opcode())
                        ? Stream.empty()
                        : Stream.concat(
                                Samples.covering(form).stream(),
                                Stream.generate(() -> Samples.random(form, random))
                                        .limit(60)))
                .filter(call -> call.choice().isSimulated())
                .toList();
        byte[] pattern = new byte[CELL];
        random.nextBytes(pattern);
        for (Call call : calls) {
            access(call, pattern);
        }
        assertThat(calls).hasSizeGreaterThan(800);
    }

    /** Makes the access to a cell that holds the pattern, with operands that are 0. A store clears just its own bytes. */
    private void access(Call call, byte[] pattern) {
        Kernel kernel = Ptx.kernel("access", k -> {
            Ptr<Global> out = k.pointerParam();
            Ptr<Global> inGlobal = k.pointerParam();
            boolean readOnly = call.has("const") || call.has("param::entry");
            Ptr<Param> parameter = k.arrayParam(CELL, CELL);
            Ptr<? extends Space.NotTensorMemory> cell = call.has("const")
                    ? k.constArray(pattern)
                    : readOnly ? parameter : call.has("global") ? inGlobal : writable(k, call, inGlobal);
            List<Reg> zeros = call.types(Operand.Direction.IN).stream()
                    .<Reg>map(type -> k.fromBits(Call.type(type), 0))
                    .toList();
            int offset = 0;
            for (Reg result : call.emit(k, zeros, 0, cell)) {
                k.store(out.plus(offset), result);
                offset += result.type().bytes();
            }
            k.store(out.plus(CELL), k.load(cell, Type.U64, 4));
        });
        DeviceBuffer out = device.allocate(2 * CELL);
        device.launch(kernel, Grid.of(1, 1), out, device.copyOf(pattern), pattern);

        byte[] after = Arrays.copyOfRange(out.toBytes(), CELL, 2 * CELL);
        int read = size(call.types(Operand.Direction.OUT));
        assertThat(Arrays.copyOf(out.toBytes(), read)).as(call.toString()).isEqualTo(Arrays.copyOf(pattern, read));
        int operands = size(call.types(Operand.Direction.IN)) - (call.has("L2::cache_hint") ? Long.BYTES : 0);
        int written = call.has("cas") ? 0 : operands;
        assertThat(Arrays.copyOfRange(after, written, CELL))
                .as(call.toString())
                .isEqualTo(Arrays.copyOfRange(pattern, written, CELL));
        if (call.instruction().name().equals("st") || call.has("exch") || call.has("and")) {
            assertThat(Arrays.copyOf(after, written)).as(call.toString()).containsOnly(0);
        }
    }

    private static Ptr<? extends Space.NotTensorMemory> writable(Ptx k, Call call, Ptr<Global> pattern) {
        Vec<U64> words = k.load(pattern, Type.U64, 4);
        if (call.has("param") || call.has("param::func")) {
            Ptr<Param> cell = k.allocate(Space.PARAM, CELL, CELL);
            IntStream.range(0, 4).forEach(i -> k.st().u64(cell.plus(8 * i), words.get(i)));
            return cell;
        }
        if (call.has("local")) {
            Ptr<Local> cell = k.allocate(Space.LOCAL, CELL, CELL);
            k.store(cell, words);
            return cell;
        }
        Ptr<Shared> cell = k.allocate(Space.SHARED, CELL, CELL);
        k.store(cell, words);
        return call.choice().mnemonic().contains(".shared") ? cell : pattern.generic();
    }

    private static int size(List<String> types) {
        return types.stream().mapToInt(type -> Call.type(type).bytes()).sum();
    }

    /** The form's first variant, and for a marked form each word that the sweeps above leave out. */
    private static Stream<Choice> beyondTheSweeps(Form form) {
        boolean swept = form.effect() != Effect.MEMORY || ACCESSES.contains(form.opcode());
        Stream<Choice> words = form.simulated().any() ? Samples.covering(form).stream() : Stream.empty();
        return Stream.concat(
                Choice.any(form).first().stream(), words.filter(choice -> !swept || !choice.isSimulated()));
    }

    @Test
    void aSampleOfEachFormIsTakenOrRefusedByName(@TempDir Path folder) throws Exception {
        List<Call> calls = samples(MarksTest::beyondTheSweeps).toList();
        List<Kernel> kernels = examples(calls, folder);

        for (int i = 0; i < calls.size(); i++) {
            Call call = calls.get(i);
            if (call.choice().isSimulated()) {
                device.load(kernels.get(i)).close();
            } else {
                assertRefused(
                        kernels.get(i),
                        call.instruction().isRegister()
                                ? call.instruction().name()
                                : call.choice().mnemonic());
            }
        }
        assertThat(calls).filteredOn(call -> !call.choice().isSimulated()).hasSizeGreaterThan(300);
    }

    @Test
    void nothingRunsOfAKernelThatIsRefused() {
        Kernel kernel = Ptx.kernel("late", k -> {
            k.st().u32(k.pointerParam(), 1);
            k.ifThen(k.pred(false), () -> k.cpAsyncWaitAll().emit());
            k.getSregClock();
        });
        DeviceBuffer data = device.allocate(4);

        assertThatThrownBy(() -> device.launch(kernel, Grid.of(1, 1), data))
                .hasMessage("the simulator cannot run late: it lacks cp.async.wait_all, %clock");
        assertThat(data.toInts()).containsExactly(0);
    }

    @Test
    void aMarkInAUsersSpecTeachesItNothing(@TempDir Path spec, @TempDir Path out) throws Exception {
        String file = """
                instruction: %s
                summary: Not in PTX.
                effect: pure
                simulated: true
                forms:
                  - syntax: %s d, %s
                    slots: {type: [u32]}
                    operands: {d: {out: $type}, %3$s: {in: $type}}
                """;
        Path group = Files.createDirectory(spec.resolve("own"));
        Files.writeString(group.resolve("mix.yaml"), file.formatted("mix", "mix.type", "a"));
        Files.writeString(group.resolve("popc.yaml"), file.formatted("popc", "popc.odd.type", "a"));
        Files.writeString(group.resolve("activemask.yaml"), file.formatted("activemask", "activemask.type", "among"));
        List<String> names = List.of("mix", "popc", "activemask");
        Generator.update(
                out,
                new Options(List.of(spec), names, null, null, List.of("java"), "composed", "own", "own", null),
                false);

        List<Kernel> kernels = Examples.compile(
                Stream.of("mix()", "popc().odd()", "activemask()")
                        .map("Ptx.kernel(\"own\", k -> k.%s.u32(1))"::formatted)
                        .toList(),
                "own",
                out);

        assertRefused(kernels.get(0), "mix.u32");
        assertRefused(kernels.get(1), "popc.odd.u32");
        assertRefused(kernels.get(2), "activemask.u32");
    }
}
