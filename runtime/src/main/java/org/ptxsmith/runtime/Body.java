package org.ptxsmith.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.code.Guard;
import org.ptxsmith.runtime.code.Op;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Printer;
import org.ptxsmith.runtime.code.Routine;
import org.ptxsmith.runtime.code.Statement;
import org.ptxsmith.runtime.code.Variant;

/** A kernel's entry or a device function while it is being built. The generated builder passes it on; programs do not use it. */
public final class Body {
    final Unit unit;
    final Plain plain = new Plain(this);
    final Updates updates = new Updates();

    /** The chains that have been neither continued nor ended. */
    final List<Chain> unfinished = new ArrayList<>();

    private final String name;
    private final List<Operand.Register> registers = new ArrayList<>();
    private final int[] registerCounts = new int[2 * Long.SIZE + 1];
    private final List<Operand.Declaration> declarations = new ArrayList<>();
    private final List<Statement> statements = new ArrayList<>();
    private final List<Symbol.Label> labels = new ArrayList<>();
    private final Scope root = new Scope(this, null);
    private Scope scope = root;
    private @Nullable Guard guard;

    /** The scope that the innermost guard started. */
    private Scope guardScope = root;

    private boolean mustReachEnd;
    private boolean built;

    Body(Unit unit, String name) {
        this.unit = unit;
        this.name = name;
    }

    /** The module, for something that only its entry can have. */
    Unit entryUnit(String what) {
        if (!name.equals(unit.name)) {
            throw new IllegalStateException("a device function cannot have " + what);
        }
        return unit;
    }

    Operand.Register register(int bits) {
        return register(bits, Printer.prefix(bits) + registerCounts[bits]++);
    }

    /** A register with a name of its own. These come before all others. */
    Operand.Register register(int bits, String registerName) {
        Operand.Register register = new Operand.Register(registers.size(), bits, registerName);
        registers.add(register);
        return register;
    }

    /** Something that holds a value from here on. */
    Value value(Operand operand) {
        return new Value(scope.withValues(), operand);
    }

    /** Something that means the same everywhere in the body. */
    Value constant(Operand operand) {
        return new Value(root, operand);
    }

    Value declare(Operand.Declaration declaration) {
        checkOpen();
        declarations.add(declaration);
        return constant(declaration);
    }

    String nextListName() {
        return "$list" + declarations.size();
    }

    /** Adds an instruction, under the guard of the moment. */
    void add(Variant variant, List<Operand> operands) {
        add(variant, guard, operands);
    }

    void add(Variant variant, @Nullable Guard only, List<Operand> operands) {
        checkOpen();
        if (mustReachEnd && variant.instruction().equals("ret")) {
            throw new IllegalStateException(
                    "a function with results cannot return early; keep them in variables, or use choose");
        }
        statements.add(new Op(variant, only, operands));
    }

    /** Refuses {@code ret} from here on, since it would leave the results unset. */
    void expectResults() {
        mustReachEnd = true;
    }

    /** The guard of the moment, narrowed by a condition. */
    Guard narrowed(Condition condition) {
        Pred predicate = condition instanceof Condition.Not not ? not.predicate() : (Pred) condition;
        Guard own = new Guard(predicate.value().register(this, "the condition"), condition instanceof Condition.Not);
        return guard == null ? own : plain.both(guard, own);
    }

    void guarded(Condition condition, Runnable code) {
        Guard outer = guard;
        Scope outerScope = guardScope;
        guard = narrowed(condition);
        try {
            scoped(() -> {
                guardScope = scope.withValues();
                code.run();
            });
        } finally {
            guard = outer;
            guardScope = outerScope;
        }
    }

    /** Runs code whose values cannot be used after it. */
    void scoped(Runnable code) {
        Scope outer = scope;
        scope = new Scope(this, outer);
        try {
            code.run();
        } finally {
            continueIn(outer);
        }
    }

    private void continueIn(Scope outer) {
        Scope open = outer.nearestOpen();
        scope.closeUpTo(open);
        scope = new Scope(this, open);
    }

    Symbol.Label label(String role) {
        checkOpen();
        Symbol.Label label = new Symbol.Label(constant(new Operand.Label("$" + role + labels.size())));
        labels.add(label);
        return label;
    }

    /** Notes that the next instruction may jump to the label. */
    void jump(Symbol.Label label) {
        if (!label.placed) {
            label.scope = label.scope == null ? scope : label.scope.nearestOpen();
        } else if (requireNonNull(label.scope).reliesOnClosed()) {
            throw new IllegalArgumentException("a jump back to " + label
                    + " would enter a branch, a loop or a guard, and skip code that makes its values");
        }
        scope = new Scope(this, scope);
    }

    void place(Symbol.Label label) {
        checkOpen();
        Operand.Label operand = (Operand.Label) label.value().in(this, "the label");
        if (label.placed) {
            throw new IllegalArgumentException("the label " + label + " has been placed already");
        }
        continueIn(label.scope == null ? scope : label.scope);
        if (!guardScope.isOpen()) {
            throw new IllegalArgumentException("a jump to " + label + " would enter a guard from outside");
        }
        label.placed = true;
        label.scope = scope;
        scope = new Scope(this, scope);
        statements.add(operand);
    }

    void checkOpen() {
        if (built) {
            throw new IllegalStateException(name + " has been built; nothing more can be added to it");
        }
    }

    Routine finish(List<Operand.Register> parameters, List<Operand.Register> results) {
        mustReachEnd = false;
        plain.add("ret");
        built = true;
        String what = name.equals(unit.name) ? "the kernel " + name : "a device function";
        if (!unfinished.isEmpty()) {
            throw new IllegalStateException("unfinished in " + what + ": "
                    + unfinished.stream().map(Chain::toString).collect(joining(", "))
                    + "; a chain ends in its last type with the operands, or in emit(...)");
        }
        for (Symbol.Label label : labels) {
            if (!label.placed && label.isNamed()) {
                throw new IllegalStateException("never placed in " + what + ": " + label);
            }
        }
        updates.check(statements);
        return new Routine(name, parameters, results, registers, declarations, statements);
    }
}
