package org.ptxsmith.runtime;

/** An operand that PTX refers to by name, or a call's list of registers. */
public abstract sealed class Symbol {
    private final Value value;

    private Symbol(Value value) {
        this.value = value;
    }

    final Value value() {
        return value;
    }

    @Override
    public final String toString() {
        return value.text();
    }

    /** A place to branch to. */
    public static final class Label extends Symbol {
        Label(Value value) {
            super(value);
        }
    }

    /** The places that an indexed branch chooses from. */
    public static final class Labels extends Symbol {
        Labels(Value value) {
            super(value);
        }
    }

    /** A device function. */
    public static final class Function extends Symbol {
        Function(Value value) {
            super(value);
        }
    }

    /** The functions that an indirect call may reach. */
    public static final class Functions extends Symbol {
        Functions(Value value) {
            super(value);
        }
    }

    /** The signature of the functions that an indirect call may reach. */
    public static final class Prototype extends Symbol {
        Prototype(Value value) {
            super(value);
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
