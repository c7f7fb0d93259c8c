package org.ptxsmith.simulator;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Spellings;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Reg;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.Vec;

/** A variant of the spec, called through the bindings. Reflection spares the tests a compiler run for each. */
record Call(Instruction instruction, Choice choice) {
    static final Spec SPEC = Generator.load(List.of());

    private static final Pattern CHAIN = Pattern.compile("k((?:\\.\\w+\\(\\))+)\\.(\\w+)\\(");

    /** Every variant of these instructions, in every shape. */
    static List<Call> all(Predicate<Instruction> test) {
        return SPEC.instructions().stream()
                .filter(test)
                .flatMap(instruction -> instruction.forms().stream()
                        .flatMap(form -> Choice.any(form).over(form.slotsWhere(_ -> true)).stream())
                        .map(choice -> new Call(instruction, choice)))
                .toList();
    }

    /** The shape with the fewest operands. */
    static Call of(String spelling) {
        return shapes(spelling).getFirst();
    }

    static List<Call> shapes(String spelling) {
        if (!(Spellings.find(SPEC, spelling) instanceof Spellings.Found found)) {
            throw new IllegalArgumentException(spelling);
        }
        return found.shapes().stream()
                .sorted(Comparator.comparingInt(shape -> shape.operands().size()))
                .map(shape -> new Call(found.instruction(), shape))
                .toList();
    }

    static Type<?> type(String name) {
        try {
            return (Type<?>) Type.class.getField(name.toUpperCase(Locale.ROOT)).get(null);
        } catch (ReflectiveOperationException error) {
            throw new IllegalArgumentException(name, error);
        }
    }

    boolean has(String word) {
        return choice.words(_ -> true).contains(word);
    }

    /** The type of each register that it reads or writes, with one entry for each element of a vector. */
    List<String> types(Operand.Direction direction) {
        List<String> types = new ArrayList<>();
        for (Operand operand : choice.operands()) {
            if (operand instanceof Operand.Register register && register.direction() == direction) {
                for (int i = 0;
                        i < (register.isVector(choice) ? register.count().get(choice) : 1);
                        i++) {
                    types.add(register.type().get(choice).name());
                }
            }
        }
        return types;
    }

    /** Runs it on each row of the columns, which hold bits. */
    long[][] run(Device device, int immediate, long[]... columns) {
        int rows = columns[0].length;
        List<String> inputs = types(Operand.Direction.IN);
        Kernel kernel = Ptx.kernel("table", k -> {
            U32 row = k.globalIndex();
            // Two words for each value, which a 128-bit one needs.
            Ptr<Global> in = k.pointerParam().plus(row, 16 * inputs.size());
            Ptr<Global> out =
                    k.pointerParam().plus(row, 16 * types(Operand.Direction.OUT).size());
            List<Reg> values = IntStream.range(0, inputs.size())
                    .<Reg>mapToObj(i -> k.load(in.plus(16 * i), type(inputs.get(i))))
                    .toList();
            List<Reg> results = emit(k, values, immediate, null);
            IntStream.range(0, results.size()).forEach(i -> k.store(out.plus(16 * i), results.get(i)));
        });
        Grid grid = Grid.covering(rows, 32);
        int padded = grid.blocks().x() * 32;
        long[] words = new long[2 * padded * inputs.size()];
        for (int i = 0; i < rows * inputs.size(); i++) {
            words[2 * i] = columns[i % inputs.size()][i / inputs.size()];
        }
        long[][] results = new long[types(Operand.Direction.OUT).size()][rows];
        try (DeviceBuffer in = device.copyOf(words);
                DeviceBuffer out = device.allocate(16L * padded * results.length);
                var module = device.load(kernel)) {
            module.launch(grid, in, out);
            long[] all = out.toLongs();
            for (int i = 0; i < rows * results.length; i++) {
                results[i % results.length][i / results.length] = all[2 * i];
            }
        }
        return results;
    }

    /** Adds the instruction to a kernel, and returns its results, with vectors flattened. */
    List<Reg> emit(Ptx k, List<Reg> inputs, int immediate, @Nullable Ptr<?> address) {
        List<Object> arguments = new ArrayList<>();
        var next = inputs.iterator();
        for (Operand operand : choice.operands()) {
            if (!(operand instanceof Operand.Register register)) {
                arguments.add(operand instanceof Operand.Address ? Objects.requireNonNull(address) : immediate);
            } else if (register.direction() == Operand.Direction.IN) {
                arguments.add(
                        register.isVector(choice)
                                ? Vec.of(Stream.generate(next::next)
                                        .limit(register.count().get(choice))
                                        .toArray(Reg[]::new))
                                : next.next());
            }
        }
        // The example's call is the last chain in it that is not one for a parameter.
        MatchResult chain = CHAIN.matcher(JavaExample.of(instruction, choice))
                .results()
                .filter(found -> !found.group(1).contains("Param"))
                .reduce((_, second) -> second)
                .orElseThrow();
        try {
            Object at = k;
            for (String step : chain.group(1).substring(1).replace("()", "").split("\\.", -1)) {
                at = at.getClass().getMethod(step).invoke(at);
            }
            Method ending = Stream.of(at.getClass().getMethods())
                    .filter(method -> method.getName().equals(chain.group(2)) && fits(method, arguments))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("no method for " + this));
            return flattened(ending.invoke(at, arguments.toArray()));
        } catch (ReflectiveOperationException error) {
            throw new IllegalArgumentException(toString(), error);
        }
    }

    private static boolean fits(Method method, List<Object> arguments) {
        Class<?>[] types = method.getParameterTypes();
        return types.length == arguments.size()
                && IntStream.range(0, types.length)
                        .allMatch(i -> arguments.get(i) instanceof Integer
                                ? types[i] == int.class
                                : types[i].isInstance(arguments.get(i)));
    }

    private static List<Reg> flattened(@Nullable Object result) throws ReflectiveOperationException {
        List<Reg> registers = new ArrayList<>();
        if (result instanceof Reg register) {
            registers.add(register);
        } else if (result instanceof Vec<?> vector) {
            IntStream.range(0, vector.size()).forEach(i -> registers.add(vector.get(i)));
        } else if (result != null) {
            for (RecordComponent component : result.getClass().getRecordComponents()) {
                registers.addAll(flattened(component.getAccessor().invoke(result)));
            }
        }
        return registers;
    }

    @Override
    public String toString() {
        return choice.toString();
    }
}
