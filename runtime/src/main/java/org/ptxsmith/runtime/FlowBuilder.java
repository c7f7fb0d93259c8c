package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ptxsmith.runtime.code.Operand;

/**
 * The part of a {@link KernelBuilder} that makes guards, branches and loops. The Java code that is passed runs once,
 * to add its instructions. A register that it makes cannot be used where that code may not have run; a {@link Var}
 * carries a value out.
 */
public abstract class FlowBuilder extends MemoryBuilder {
    private record Loop(Symbol.Label next, Symbol.Label end) {}

    private final List<Loop> loops = new ArrayList<>();

    FlowBuilder(Body body) {
        super(body);
    }

    /** Puts {@code @p} before each instruction that the code adds. Within another guard, both must hold. */
    public final void when(Condition condition, Runnable code) {
        body.guarded(condition, code);
    }

    /** Branches around the code where the condition is false. */
    public final void ifThen(Condition condition, Runnable code) {
        Symbol.Label end = body.label("endif");
        body.plain.branch(condition.negated(), end);
        code.run();
        body.place(end);
    }

    /** Runs the first code where the condition is true, and the second elsewhere. */
    public final void ifElse(Condition condition, Runnable ifTrue, Runnable ifFalse) {
        Symbol.Label otherwise = body.label("else");
        Symbol.Label end = body.label("endif");
        body.plain.branch(condition.negated(), otherwise);
        ifTrue.run();
        body.plain.branch(null, end);
        body.place(otherwise);
        ifFalse.run();
        body.place(end);
    }

    /** Returns what the first code makes where the condition is true, and else what the second makes. Only one runs. */
    public final <T extends Reg> T choose(Condition condition, Supplier<T> ifTrue, Supplier<T> ifFalse) {
        List<T> chosen = new ArrayList<>();
        ifElse(
                condition,
                () -> {
                    T value = ifTrue.get();
                    chosen.add(like(value, body.value(body.plain.copy(stored(value)))));
                },
                () -> {
                    T value = ifFalse.get();
                    body.plain.move(
                            (Operand.Register) chosen.getFirst().value().operand(),
                            stored(value.as(chosen.getFirst().type())));
                });
        return like(chosen.getFirst(), body.value(chosen.getFirst().value().operand()));
    }

    /** Repeats the code until it breaks. */
    public final void loop(Runnable code) {
        Symbol.Label start = body.label("loop");
        Symbol.Label end = body.label("done");
        body.place(start);
        within(new Loop(start, end), code);
        body.plain.branch(null, start);
        body.place(end);
    }

    /** Repeats the code while the condition, which is worked out before each round, is true. */
    public final void whileLoop(Supplier<? extends Condition> condition, Runnable code) {
        loop(() -> {
            breakIf(condition.get().negated());
            code.run();
        });
    }

    /** Works out the condition again and again, until it is true: a wait. */
    public final void repeatUntil(Supplier<? extends Condition> condition) {
        Symbol.Label start = body.label("wait");
        body.place(start);
        body.plain.branch(condition.get().negated(), start);
    }

    /** Runs the code for each number from 0 up to, but without, the count. */
    public final void forRange(int count, Consumer<U32> code) {
        if (count < 0) {
            throw new IllegalArgumentException("a loop cannot have " + count + " rounds");
        }
        count(Operand.Immediate.of(0), Operand.Immediate.of(count), Operand.Immediate.of(1), code);
    }

    /** Runs the code for each number from 0 up to, but without, the count. */
    public final void forRange(U32 count, Consumer<U32> code) {
        count(Operand.Immediate.of(0), stored(count), Operand.Immediate.of(1), code);
    }

    /** Runs the code for {@code from}, {@code from + step} and so on, while that is below {@code to}. It never wraps around. */
    public final void forRange(U32 from, U32 to, int step, Consumer<U32> code) {
        if (step < 1) {
            throw new IllegalArgumentException("the step of a loop must be positive, not " + step);
        }
        count(stored(from), stored(to), Operand.Immediate.of(step), code);
    }

    /** The same, with a step in a register, which must not be 0. */
    public final void forRange(U32 from, U32 to, U32 step, Consumer<U32> code) {
        count(stored(from), stored(to), stored(step), code);
    }

    private void count(Operand from, Operand to, Operand step, Consumer<U32> code) {
        Symbol.Label start = body.label("for");
        Loop loop = new Loop(body.label("next"), body.label("done"));
        body.scoped(() -> {
            Operand.Register counter = body.plain.move(body.register(Integer.SIZE), from);
            U32 index = Type.U32.wrap(body.value(counter));
            body.plain.branch(compare("ge", index, to), loop.end());
            body.place(start);
            within(loop, () -> code.accept(index));
            if (loop.next().isNamed()) {
                body.place(loop.next());
            }
            // What is left decides, since the sum may wrap around.
            Operand left = body.plain.compute(Integer.SIZE, "sub.u32 d, a, b", to, counter);
            body.plain.add("add.u32 d, a, b", counter, counter, step);
            body.plain.branch(compare("gt", Type.U32.wrap(body.value(left)), step), start);
            body.place(loop.end());
        });
    }

    final Pred compare(String comparison, U32 a, Operand b) {
        return Type.PRED.wrap(body.value(body.plain.compute(1, "setp." + comparison + ".u32 p, a, b", stored(a), b)));
    }

    private void within(Loop loop, Runnable code) {
        loops.add(loop);
        try {
            code.run();
        } finally {
            loops.removeLast();
        }
    }

    /** Leaves the innermost loop. */
    public final void breakLoop() {
        body.plain.branch(null, innermost().end());
    }

    /** Leaves the innermost loop where the condition is true. */
    public final void breakIf(Condition condition) {
        body.plain.branch(condition, innermost().end());
    }

    /** Starts the next round of the innermost loop. */
    public final void continueLoop() {
        body.plain.branch(null, innermost().next());
    }

    /** Starts the next round of the innermost loop where the condition is true. */
    public final void continueIf(Condition condition) {
        body.plain.branch(condition, innermost().next());
    }

    private Loop innermost() {
        if (loops.isEmpty()) {
            throw new IllegalStateException("there is no loop to break or to continue");
        }
        return loops.getLast();
    }

    /** Ends the thread, or a function without results, where the condition is true. */
    public final void returnIf(Condition condition) {
        body.add(body.plain.variant("ret", ""), body.narrowed(condition), List.of());
    }

    /** Returns a new label, for {@code bra}. If something jumps to it, it must be placed. */
    public final Symbol.Label label() {
        return body.label("label");
    }

    /** Puts the label before the next instruction. */
    public final void place(Symbol.Label label) {
        body.place(label);
    }

    /** Returns a list of labels, for {@code brx.idx}. */
    public final Symbol.Labels branchTargets(Symbol.Label... labels) {
        if (labels.length == 0) {
            throw new IllegalArgumentException("a list of branch targets needs at least one label");
        }
        List<Operand.Label> operands = new ArrayList<>();
        for (Symbol.Label label : labels) {
            operands.add((Operand.Label) label.value().in(body, "a label"));
            label.listed = true;
        }
        return new Symbol.Labels(body.declare(new Operand.Labels(body.nextListName(), operands)), List.of(labels));
    }
}
