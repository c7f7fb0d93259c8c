package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Routine;
import org.ptxsmith.runtime.code.Variant;
import org.ptxsmith.runtime.table.Match;
import org.ptxsmith.runtime.table.Needs;

/** A module while it is being built: what the entry and its device functions have in common. */
final class Unit {
    private static final int STATIC_SHARED_LIMIT = 48 * 1024;
    private static final int CONST_LIMIT = 64 * 1024;
    private static final int LOCAL_LIMIT = 512 * 1024;
    private static final int SMALL_PARAMETERS_LIMIT = 4096;
    private static final int PARAMETERS_LIMIT = 32764;

    /** The words that ptxas does not take as names. A kernel named A7 crashes it. */
    private static final List<String> RESERVED = List.of("WARP_SZ", "function_name", "inlined_at", "A7");

    final String name;
    final Requirements requirements = new Requirements();
    final Heading heading = new Heading(this);
    final List<Parameter> parameters = new ArrayList<>();
    final List<Routine> functions = new ArrayList<>();
    final List<Operand.Variable> variables = new ArrayList<>();

    /** Those that stand outside every routine. */
    final List<Operand.Declaration> declarations = new ArrayList<>();

    /** What each call meant, so that a repeated one is not looked up again. */
    final Map<String, Match> matches = new HashMap<>();

    /** The builder's own instructions, by their syntax. */
    final Map<String, Variant> plainVariants = new HashMap<>();

    private final Map<PtxFunction, Operand.Function> symbols = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Map<Space, Integer> allocated = new HashMap<>();
    private int parameterBytes;
    private int dynamicSharedBytes = -1;
    private boolean built;

    Unit(String name) {
        this.name = name;
        checkName(name, "a kernel", true);
        names.add(name);
    }

    /** A dollar sign is for a kernel's name alone, as any other name could clash with a label. */
    private static void checkName(String name, String what, boolean takesDollar) {
        boolean reserved = RESERVED.contains(name);
        if (reserved || !isIdentifier(name) || (!takesDollar && name.indexOf('$') >= 0)) {
            throw new IllegalArgumentException("\"" + name + "\" cannot be the name of " + what + "; "
                    + (reserved
                            ? "the assembler reserves it"
                            : "use ASCII letters, digits and _, with a letter first"));
        }
    }

    private static boolean isIdentifier(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
            if (!letter && !((c == '_' || c == '$') && name.length() > 1) && !(c >= '0' && c <= '9' && i > 0)) {
                return false;
            }
        }
        return !name.isEmpty();
    }

    /** Takes a name that the program chose. */
    private String claim(String chosen, String what) {
        checkName(chosen, what, false);
        if (!names.add(chosen)) {
            throw new IllegalArgumentException(
                    "the name " + chosen + " is taken already" + (chosen.equals(name) ? ", by the kernel itself" : ""));
        }
        return chosen;
    }

    /** Makes a name that nothing else has. */
    private String fresh(String prefix, int number) {
        int free = number;
        while (!names.add(prefix + free)) {
            free++;
        }
        return prefix + free;
    }

    Operand.Variable parameter(
            @Nullable String chosen, Parameter.Kind kind, @Nullable Type<?> type, int bytes, int alignment) {
        int end = fit(parameterBytes, bytes, alignment, PARAMETERS_LIMIT, "parameters", "");
        String parameter = chosen == null ? fresh("param", parameters.size()) : claim(chosen, "a parameter");
        parameters.add(new Parameter(parameter, kind, type, bytes, alignment, end - bytes));
        parameterBytes = end;
        if (end > SMALL_PARAMETERS_LIMIT) {
            requirements.add(Needs.since(700, 801), "more than " + SMALL_PARAMETERS_LIMIT + " bytes of parameters");
        }
        return new Operand.Variable(parameter, Space.PARAM, bytes, alignment, List.of());
    }

    Operand.Variable variable(Space space, int bytes, int alignment, List<Byte> initial) {
        int limit = space.equals(Space.SHARED)
                ? STATIC_SHARED_LIMIT
                : space.equals(Space.CONST) ? CONST_LIMIT : space.equals(Space.LOCAL) ? LOCAL_LIMIT : Integer.MAX_VALUE;
        String hint = space.equals(Space.SHARED) ? "; dynamicShared gives more" : "";
        allocated.put(
                space, fit(allocated.getOrDefault(space, 0), bytes, alignment, limit, space + " variables", hint));
        return add(new Operand.Variable(fresh(space + "_", variables.size()), space, bytes, alignment, initial));
    }

    Operand.Variable dynamicShared(int leastBytes, int alignment) {
        checkSize(leastBytes, 0, alignment);
        if (dynamicSharedBytes >= 0) {
            throw new IllegalStateException("a kernel has one piece of dynamic shared memory; divide it with plus");
        }
        dynamicSharedBytes = leastBytes;
        Operand.Variable variable =
                add(new Operand.Variable(fresh("dynamic_", variables.size()), Space.SHARED, 0, alignment, List.of()));
        declarations.add(variable);
        return variable;
    }

    private Operand.Variable add(Operand.Variable variable) {
        variables.add(variable);
        return variable;
    }

    /** Where something ends that is put after so many bytes. */
    private int fit(int used, int bytes, int alignment, int limit, String what, String hint) {
        checkSize(bytes, 1, alignment);
        long end = Math.ceilDiv((long) used, alignment) * alignment + bytes;
        if (end > limit) {
            throw new IllegalArgumentException(
                    "the " + what + " would have " + end + " bytes, and a kernel can have " + limit + hint);
        }
        return (int) end;
    }

    private void checkSize(int bytes, int least, int alignment) {
        checkOpen();
        if (bytes < least) {
            throw new IllegalArgumentException("cannot allocate " + bytes + " bytes; the least is " + least);
        }
        if (alignment < 1 || Integer.bitCount(alignment) != 1) {
            throw new IllegalArgumentException("an alignment is a power of two, not " + alignment);
        }
    }

    Operand.Opaque opaque(String chosen, String type) {
        checkOpen();
        Operand.Opaque variable = new Operand.Opaque(claim(chosen, "a ." + type + " variable"), type);
        declarations.add(variable);
        return variable;
    }

    /** The function's name in this module. Its code is built at the first use, and may itself use the name. */
    Operand.Function function(PtxFunction function) {
        checkOpen();
        Operand.Function symbol = symbols.get(function);
        if (symbol == null) {
            symbol = new Operand.Function(fresh(name + "$f", symbols.size()));
            symbols.put(function, symbol);
            functions.add(Calls.define(new Body(this, symbol.name()), function));
        }
        return symbol;
    }

    int staticSharedBytes() {
        return allocated.getOrDefault(Space.SHARED, 0);
    }

    int dynamicSharedBytes() {
        return Math.max(0, dynamicSharedBytes);
    }

    void checkOpen() {
        if (built) {
            throw new IllegalStateException("this kernel has been built; nothing more can be added to it");
        }
    }

    Kernel finish(Routine entry) {
        built = true;
        return new Kernel(entry, this);
    }
}
