package org.ptxsmith.simulator;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.code.Operand;

/** Branches, calls and exits. */
final class Flow {
    /** A device function, with the rows that a call moves. */
    static final class Callee {
        final Scope scope;
        private final List<Result> parameters;
        private final int[] returned;
        private final Result[] registers;

        /** The variables that each call has for itself, with the rows of their addresses. */
        private final Map<Operand.Variable, Integer> frame = new LinkedHashMap<>();

        Callee(Scope scope) {
            this.scope = scope;
            parameters = List.of(scope.results(new Operand.RegisterList(scope.routine.parameters())));
            returned = scope.inputs(new Operand.RegisterList(scope.routine.results()), 0);
            registers = scope.results(new Operand.RegisterList(scope.routine.registers()));
            for (Operand.Declaration declared : scope.routine.declarations()) {
                if (declared instanceof Operand.Variable variable
                        && (variable.space().equals(Space.LOCAL)
                                || variable.space().equals(Space.PARAM))) {
                    frame.put(variable, scope.input(variable));
                }
            }
        }

        /** Points a lane at the variables of a call that has so many others of this function around it. */
        private void useFrame(Warp warp, int lane, int level) {
            frame.forEach((variable, row) -> warp.registers[row][lane] =
                    warp.block.nested(variable, level).orElseThrow(() -> warp.fault(lane, "overflows the stack")));
        }
    }

    /**
     * A call in progress, in one lane.
     *
     * @param level how many calls of the same function are around it
     * @param saved the registers of the innermost of those
     * @param outer the call that it was made in
     */
    record Frame(
            Callee callee,
            int returnTo,
            List<Result> results,
            int level,
            List<Long> saved,
            int depth,
            @Nullable Frame outer) {}

    private static final int DEEPEST = 1024;

    private Flow() {}

    static Step decode(Decoder in) {
        in.has("uni");
        Scope scope = in.scope();
        return switch (in.name()) {
            case "bra" -> {
                int target = scope.place(in.operand("tgt", Operand.Label.class));
                yield (warp, lanes) -> warp.jump(lanes, target);
            }
            case "brx.idx" ->
                indexed(
                        in.row("index"),
                        in.operand("tlist", Operand.Labels.class).labels().stream()
                                .mapToInt(scope::place)
                                .toArray());
            case "call" -> call(in);
            case "ret" -> scope.isEntry ? Warp::exit : Flow::back;
            case "exit" -> Warp::exit;
            case "nanosleep" -> {
                in.last();
                yield (warp, _) -> warp.polled();
            }
            default ->
                (warp, lanes) -> {
                    throw warp.fault(Lanes.first(lanes), "ends the kernel");
                };
        };
    }

    private static Step indexed(int index, int[] targets) {
        return (warp, lanes) -> {
            for (int m = lanes; m != 0; m = Lanes.rest(m)) {
                long chosen = warp.registers[index][Lanes.first(m)];
                if (chosen < 0 || chosen >= targets.length) {
                    throw warp.fault(Lanes.first(m), "has the index " + chosen + " for " + targets.length + " labels");
                }
                warp.divert(Integer.lowestOneBit(m), targets[(int) chosen]);
            }
            warp.tire(lanes);
        };
    }

    private static Step call(Decoder in) {
        Scope caller = in.scope();
        int function = in.row(in.hasOperand("func") ? "func" : "fptr");
        // The list or the prototype of an indirect call, which says nothing that the callee does not.
        in.last();
        int[] arguments = in.hasOperand("arguments") ? caller.inputs(in.operand("arguments"), 0) : new int[0];
        List<Result> results = in.hasOperand("results") ? List.of(caller.results(in.operand("results"))) : List.of();
        return (warp, lanes) -> {
            for (int m = lanes; m != 0; m = Lanes.rest(m)) {
                int lane = Lanes.first(m);
                Callee callee = warp.block.run.module.function(warp.registers[function][lane]);
                if (callee == null
                        || callee.parameters.size() != arguments.length
                        || callee.returned.length != results.size()) {
                    throw warp.fault(lane, "finds no function with these arguments and results at its address");
                }
                enter(warp, lane, callee, read(warp, lane, arguments), results);
            }
            warp.tire(lanes);
        };
    }

    private static void enter(Warp warp, int lane, Callee callee, long[] arguments, List<Result> results) {
        Frame outer = warp.frames[lane];
        Frame running = outer;
        while (running != null && running.callee != callee) {
            running = running.outer;
        }
        int depth = outer == null ? 1 : outer.depth + 1;
        if (depth > DEEPEST) {
            throw warp.fault(lane, "overflows the stack of " + DEEPEST + " calls");
        }
        int level = running == null ? 0 : running.level + 1;
        callee.useFrame(warp, lane, level);
        List<Long> saved = running == null
                ? List.of()
                : Stream.of(callee.registers)
                        .map(own -> warp.registers[own.row()][lane])
                        .toList();
        warp.frames[lane] = new Frame(callee, warp.following(), results, level, saved, depth, outer);
        write(warp, lane, callee.parameters, arguments);
        warp.divert(1 << lane, callee.scope.start);
    }

    private static void back(Warp warp, int lanes) {
        for (int m = lanes; m != 0; m = Lanes.rest(m)) {
            int lane = Lanes.first(m);
            Frame frame = Objects.requireNonNull(warp.frames[lane]);
            long[] values = read(warp, lane, frame.callee.returned);
            for (int i = 0; i < frame.saved.size(); i++) {
                frame.callee.registers[i].set(warp, lane, frame.saved.get(i));
            }
            frame.callee.useFrame(warp, lane, Math.max(0, frame.level - 1));
            write(warp, lane, frame.results, values);
            warp.frames[lane] = frame.outer;
            warp.divert(1 << lane, frame.returnTo);
        }
    }

    private static long[] read(Warp warp, int lane, int[] rows) {
        long[] values = new long[rows.length];
        Arrays.setAll(values, i -> warp.registers[rows[i]][lane]);
        return values;
    }

    private static void write(Warp warp, int lane, List<Result> rows, long[] values) {
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).set(warp, lane, values[i]);
        }
    }
}
