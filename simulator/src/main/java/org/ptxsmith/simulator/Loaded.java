package org.ptxsmith.simulator;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Parameter;
import org.ptxsmith.runtime.code.Operand;

/** A kernel on the device: its code, and an address for each of its variables and functions. */
final class Loaded {
    private static final String DYNAMIC = "the dynamic shared memory";

    final Kernel kernel;
    final Memory global;
    final Code.Line[] lines;
    final int start;

    private final Layout layout;

    /** By name, within its state space. */
    private final Map<String, Long> addresses = new HashMap<>();

    private final Map<Long, Flow.Callee> functions = new HashMap<>();

    /** The variables that outlive a launch, as the host sees them. */
    private final Map<String, Region> lasting = new HashMap<>();

    /** Variables lie this far apart, so that an index which overruns one does not land in the next. */
    final long gap;

    private long next;

    Loaded(Kernel kernel, Memory global) {
        Code code = new Code(kernel);
        if (!code.refused.isEmpty()) {
            throw new DeviceException(
                    DeviceException.Reason.UNSUPPORTED,
                    "the simulator cannot run " + kernel.name() + ": it lacks " + String.join(", ", code.refused));
        }
        this.kernel = kernel;
        this.global = global;
        this.lines = code.lines.toArray(Code.Line[]::new);
        this.start = code.start;
        this.layout = code.layout;
        int count = kernel.variables().size() + kernel.parameters().size() + code.functions.size();
        this.gap = Long.highestOneBit((1L << 29) / (count + 8));
        code.functions.forEach(function -> functions.put(place(function.scope.routine.name(), 0, 1), function));
        kernel.parameters().forEach(parameter -> place(parameter.name(), parameter.size(), parameter.alignment()));
        kernel.variables().stream().filter(variable -> variable.bytes() > 0).forEach(this::place);
        // Every array without a size is the same memory.
        long dynamic = place(DYNAMIC, 0, 1);
        kernel.variables().forEach(variable -> addresses.putIfAbsent(variable.name(), dynamic));
    }

    private long place(String name, int bytes, int alignment) {
        long unit = Math.max(gap, alignment);
        long address = (Math.ceilDiv(next, unit) + 1) * unit;
        next = address + bytes;
        addresses.put(name, address);
        return address;
    }

    private void place(Operand.Variable variable) {
        Window window = Window.of(variable.space());
        if (window != Window.GLOBAL) {
            place(variable.name(), variable.bytes(), variable.alignment());
        }
        if (window == Window.GLOBAL || window == Window.CONST) {
            Region region = global.allocate(variable.name(), variable.bytes());
            MemorySegment bytes = region.bytes();
            for (int i = 0; i < variable.initial().size(); i++) {
                bytes.set(ValueLayout.JAVA_BYTE, i, variable.initial().get(i));
            }
            lasting.put(variable.name(), region);
            addresses.putIfAbsent(variable.name(), region.start);
        }
    }

    /** What a block reaches outside global memory. */
    Memory newBlockMemory(List<MemorySegment> arguments, int threads, int dynamicBytes) {
        Memory memory = new Memory();
        for (int i = 0; i < arguments.size(); i++) {
            Parameter parameter = kernel.parameters().get(i);
            Region region = region(parameter.name(), Window.PARAM, Region.Kind.READ_ONLY, parameter.size(), 1);
            region.bytes().copyFrom(arguments.get(i));
            memory.add(region);
        }
        memory.add(region(DYNAMIC, Window.SHARED, Region.Kind.PER_BLOCK, dynamicBytes, 1));
        for (Operand.Variable variable : kernel.variables()) {
            Window window = Window.of(variable.space());
            if (window == Window.CONST) {
                memory.add(new Region(variable(variable.name()), window.start() + address(variable.name())));
            } else if (window != Window.GLOBAL && variable.bytes() > 0) {
                Region.Kind kind = window == Window.SHARED ? Region.Kind.PER_BLOCK : Region.Kind.PER_THREAD;
                memory.add(region(variable.name(), window, kind, variable.bytes(), threads));
            }
        }
        return memory;
    }

    private Region region(String name, Window window, Region.Kind kind, int bytes, int threads) {
        return new Region(name, kind, window.start() + address(name), bytes, threads);
    }

    long[][] newRegisters() {
        return layout.newRegisters(this::address);
    }

    long address(String name) {
        return Objects.requireNonNull(addresses.get(name), name);
    }

    Flow.@Nullable Callee function(long address) {
        return functions.get(address);
    }

    Region variable(String name) {
        Region region = lasting.get(name);
        if (region == null) {
            throw new IllegalArgumentException("the module has no variable " + name + " in global or constant memory");
        }
        return region;
    }

    void unload() {
        lasting.values().forEach(region -> global.remove(region.start));
    }
}
