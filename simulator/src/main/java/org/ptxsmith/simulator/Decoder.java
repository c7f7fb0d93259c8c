package org.ptxsmith.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.ptxsmith.runtime.code.Op;
import org.ptxsmith.runtime.code.Operand;

/**
 * Reads one instruction for the class of its group. It notes which modifiers and operands were asked about, so that
 * one which nobody knows refuses the instruction and is never ignored.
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
    private final List<String> unreadOperands;

    private Decoder(Op op, Scope scope) {
        this.op = op;
        this.scope = scope;
        this.unread = new ArrayList<>(op.variant().modifiers());
        unread.removeAll(op.variant().types());
        this.unreadOperands = new ArrayList<>(op.variant().operandNames());
    }

    static Step decode(Op op, Scope scope) {
        if (!op.variant().simulated()) {
            throw new Unknown();
        }
        Decoder in = new Decoder(op, scope);
        Step step = in.step();
        if (!in.unread.isEmpty() || !in.unreadOperands.isEmpty()) {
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
        return op.operand("a") instanceof Operand.Special ? "mov" : op.variant().instruction();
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
        return mode.isEmpty()
                ? Rounding.RN
                : Rounding.valueOf(mode.replace("i", "").toUpperCase(Locale.ROOT));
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
        unreadOperands.remove(name);
        return Objects.requireNonNullElse(op.operand(name), new Operand.Sink());
    }

    /** An operand that must be there, and of that kind. */
    <T extends Operand> T operand(String name, Class<T> kind) {
        if (!kind.isInstance(operand(name))) {
            throw new Unknown();
        }
        return kind.cast(operand(name));
    }

    /** The last operand, whatever its name. */
    Operand last() {
        return operand(op.variant().operandNames().getLast());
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
        return Computations.of(formula, scope.result(op.operands().getFirst()), inputs(List.of()));
    }

    /** The same, with a further result of that name, which may be left out. {@code fixed} operands are no inputs. */
    Step compute(Formula formula, String name, Formula further, String... fixed) {
        if (!hasOperand(name)) {
            return compute(formula);
        }
        List<String> others = new ArrayList<>(List.of(fixed));
        others.add(name);
        int[] inputs = inputs(others);
        // Results are new registers, so the first cannot spoil an input of the second.
        Step first = Computations.of(formula, scope.result(op.operands().getFirst()), inputs);
        Step second = Computations.of(further, result(name), inputs);
        return (warp, lanes) -> {
            first.run(warp, lanes);
            second.run(warp, lanes);
        };
    }

    private int[] inputs(List<String> except) {
        unreadOperands.clear();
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
}
