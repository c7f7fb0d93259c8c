package org.ptxsmith.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.ptxsmith.runtime.code.Op;
import org.ptxsmith.runtime.code.Operand;

/**
 * Reads one instruction for the class of its group. It notes which modifiers were asked about, so that one which
 * nobody knows refuses the instruction and is never ignored.
 */
final class Decoder {
    /** The simulator does not know the instruction. */
    static final class Unknown extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final int INPUTS = 4;

    private final Op op;
    private final Scope scope;
    private final List<String> unread;

    private Decoder(Op op, Scope scope) {
        this.op = op;
        this.scope = scope;
        this.unread = new ArrayList<>(op.variant().modifiers());
        unread.removeAll(op.variant().types());
    }

    static Step decode(Op op, Scope scope) {
        if (!op.variant().simulated()) {
            throw new Unknown();
        }
        Decoder in = new Decoder(op, scope);
        Step step = in.step();
        if (!in.unread.isEmpty()) {
            throw new Unknown();
        }
        return step;
    }

    private Step step() {
        return switch (name()) {
            case "add", "sub", "mul", "mad", "div", "abs", "neg", "min", "max" ->
                type().isFloat() ? Floats.decode(this) : Integers.decode(this);
            case "addc", "subc", "madc", "rem", "sad", "mul24", "mad24", "dp2a", "dp4a" -> Integers.decode(this);
            case "fma", "rcp", "sqrt", "rsqrt", "sin", "cos", "lg2", "ex2", "tanh", "copysign" -> Floats.decode(this);
            case "and", "or", "xor", "not", "cnot", "lop3", "shl", "shr", "shf", "prmt" -> Bits.logic(this);
            case "popc", "clz", "brev", "bfind", "fns", "bfe", "bfi", "bmsk", "szext", "clmad" -> Bits.fields(this);
            case "set", "setp", "selp", "slct", "testp" -> Comparisons.decode(this);
            case "cvt" -> Conversions.convert(this);
            case "cvt.pack" -> Conversions.pack(this);
            case "mov" -> Moves.decode(this);
            case "ld", "ldu", "st", "cvta", "isspacep", "fence", "membar" -> Accesses.decode(this);
            case "atom", "red" -> Atomics.decode(this);
            case "shfl", "vote", "activemask" -> Collective.decode(this, false);
            case "shfl.sync", "vote.sync", "match", "redux.sync", "elect.sync", "bar.warp.sync" ->
                Collective.decode(this, true);
            case "bar", "barrier" -> Barrier.decode(this);
            case "bra", "brx.idx", "call", "ret", "exit", "trap", "nanosleep" -> Flow.decode(this);
            default -> throw new Unknown();
        };
    }

    String name() {
        return op.variant().instruction();
    }

    String mnemonic() {
        return op.variant().mnemonic();
    }

    Scope scope() {
        return scope;
    }

    boolean has(String modifier) {
        unread.remove(modifier);
        return op.variant().has(modifier);
    }

    /** The one of these modifiers that it has, or an empty string. */
    String pick(String... modifiers) {
        for (String modifier : modifiers) {
            if (has(modifier)) {
                return modifier;
            }
        }
        return "";
    }

    /** Accepts modifiers that make no difference here. */
    void ignore(List<String> modifiers) {
        unread.removeAll(modifiers);
    }

    Rounding rounding() {
        String mode = pick("rn", "rna", "rz", "rm", "rp", "rni", "rzi", "rmi", "rpi");
        return mode.isEmpty() ? Rounding.RN : Rounding.valueOf(mode.replace("i", "").toUpperCase(Locale.ROOT));
    }

    Scalar type() {
        return type(0);
    }

    /** The type at that place in the mnemonic, or the first if it has fewer. */
    Scalar type(int index) {
        List<String> types = op.variant().types();
        if (types.isEmpty()) {
            throw new Unknown();
        }
        return Scalar.of(types.get(index < types.size() ? index : 0));
    }

    int typeCount() {
        return op.variant().types().size();
    }

    boolean hasOperand(String name) {
        return op.operand(name) != null;
    }

    /** The operand of that name, or a sink if it is left out. */
    Operand operand(String name) {
        return Objects.requireNonNullElse(op.operand(name), new Operand.Sink());
    }

    /** The last operand, whatever its name. */
    Operand last() {
        return op.operands().getLast();
    }

    /** The row of an input. */
    int row(String name) {
        return scope.input(operand(name));
    }

    /** Where a result goes. One that is left out goes nowhere. */
    Result result(String name) {
        return scope.result(operand(name));
    }

    /** 1 if a predicate has {@code !} before it, else 0. */
    int negation(String name) {
        return operand(name) instanceof Operand.Decorated decorated && decorated.negated() ? 1 : 0;
    }

    /** The step that gives the first operand from the others. */
    Step compute(Formula formula) {
        Result result = scope.result(op.operands().getFirst());
        int[] inputs = inputs(List.of());
        return new Computation(formula, result.row(), result.mask(), inputs[0], inputs[1], inputs[2], inputs[3]);
    }

    /** The same, with a further result of that name, which may be left out. {@code fixed} operands are no inputs. */
    Step compute(Formula formula, String name, Formula further, String... fixed) {
        if (!hasOperand(name)) {
            return compute(formula);
        }
        List<String> others = new ArrayList<>(List.of(fixed));
        others.add(name);
        int[] inputs = inputs(others);
        Result first = scope.result(op.operands().getFirst());
        Result second = result(name);
        return (warp, lanes) -> {
            long[] r = warp.registers;
            for (int m = lanes; m != 0; m = Lanes.rest(m)) {
                int lane = Lanes.first(m);
                long a = r[inputs[0] + lane];
                long b = r[inputs[1] + lane];
                long c = r[inputs[2] + lane];
                long d = r[inputs[3] + lane];
                first.set(warp, lane, formula.apply(a, b, c, d));
                second.set(warp, lane, further.apply(a, b, c, d));
            }
        };
    }

    private int[] inputs(List<String> except) {
        List<Integer> rows = new ArrayList<>();
        for (int i = 1; i < op.operands().size(); i++) {
            if (!except.contains(op.variant().operandNames().get(i))) {
                rows.add(scope.input(op.operands().get(i)));
            }
        }
        if (rows.size() > INPUTS) {
            throw new Unknown();
        }
        int[] padded = {Layout.ZERO, Layout.ZERO, Layout.ZERO, Layout.ZERO};
        for (int i = 0; i < rows.size(); i++) {
            padded[i] = rows.get(i);
        }
        return padded;
    }

    private record Computation(Formula formula, int result, long mask, int a, int b, int c, int d) implements Step {
        @Override
        public void run(Warp warp, int lanes) {
            long[] r = warp.registers;
            for (int m = lanes; m != 0; m = Lanes.rest(m)) {
                int lane = Lanes.first(m);
                r[result + lane] = formula.apply(r[a + lane], r[b + lane], r[c + lane], r[d + lane]) & mask;
            }
        }
    }
}
