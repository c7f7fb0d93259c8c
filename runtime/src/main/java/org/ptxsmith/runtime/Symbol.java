package org.ptxsmith.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.code.Operand;

/** An operand that PTX refers to by name, or a call's list of registers. */
public abstract sealed class Symbol {
    /** The widths of what a function returns and takes. */
    record Signature(List<Integer> resultBits, List<Integer> parameterBits) {
        static Signature of(List<Type<?>> results, List<Type<?>> parameters) {
            if (results.size() > 1) {
                throw new IllegalArgumentException(
                        "a call instruction has one result; use call(function, arguments) for " + results);
            }
            return new Signature(widths(results), widths(parameters));
        }

        private static List<Integer> widths(List<Type<?>> types) {
            return types.stream().map(Calls::passedBits).toList();
        }

        @Override
        public String toString() {
            return "results of " + resultBits + " bits and arguments of " + parameterBits + " bits";
        }
    }

    private final Value value;

    private Symbol(Value value) {
        this.value = value;
    }

    final Value value() {
        return value;
    }

    /** The width of each register in a call's list. */
    final List<Integer> widths() {
        return ((Operand.RegisterList) value.operand())
                .registers().stream().map(Operand.Register::bits).toList();
    }

    @Override
    public final String toString() {
        return value.toString();
    }

    /** A place to branch to. */
    public static final class Label extends Symbol {
        /** Once it is placed, the scope there. Before, the innermost one that all jumps to it have run. */
        @Nullable
        Scope scope;

        boolean placed;
        boolean listed;

        Label(Value value) {
            super(value);
        }

        /** Whether a jump or a list names it. */
        boolean isNamed() {
            return scope != null || listed;
        }
    }

    /** The places that an indexed branch chooses from. */
    public static final class Labels extends Symbol {
        final List<Label> labels;

        Labels(Value value, List<Label> labels) {
            super(value);
            this.labels = labels;
        }
    }

    /** What says which functions a call may reach. */
    public abstract static sealed class Callee extends Symbol {
        final List<Signature> signatures;

        private Callee(Value value, List<Signature> signatures) {
            super(value);
            this.signatures = signatures;
        }
    }

    /** A device function. */
    public static final class Function extends Callee {
        Function(Value value, Signature signature) {
            super(value, List.of(signature));
        }
    }

    /** The functions that an indirect call may reach. */
    public static final class Functions extends Callee {
        Functions(Value value, List<Signature> signatures) {
            super(value, signatures);
        }
    }

    /** The signature of the functions that an indirect call may reach. */
    public static final class Prototype extends Callee {
        Prototype(Value value, Signature signature) {
            super(value, List.of(signature));
        }
    }

    /** The registers that a call writes. */
    public static final class Results extends Symbol {
        Results(Value value) {
            super(value);
        }
    }

    /** The registers that a call passes. */
    public static final class Arguments extends Symbol {
        Arguments(Value value) {
            super(value);
        }
    }

    /** A {@code .texref} variable. */
    public static final class Texture extends Symbol {
        Texture(Value value) {
            super(value);
        }
    }

    /** A {@code .samplerref} variable. */
    public static final class Sampler extends Symbol {
        Sampler(Value value) {
            super(value);
        }
    }

    /** A {@code .surfref} variable. */
    public static final class Surface extends Symbol {
        Surface(Value value) {
            super(value);
        }
    }
}
