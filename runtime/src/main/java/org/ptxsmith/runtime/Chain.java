package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.table.Argument;
import org.ptxsmith.runtime.table.Call;
import org.ptxsmith.runtime.table.Instruction;
import org.ptxsmith.runtime.table.Match;

/**
 * An instruction and the modifiers written so far. The generated builder classes wrap it; programs do not use it.
 *
 * <p>What a chain says never changes, so one can be kept and finished several times. One that is neither continued nor
 * finished makes the kernel fail to build.
 */
public final class Chain {
    private final Body body;
    private final Instruction instruction;

    /** Each modifier, with a dot before it. */
    private final String words;

    private final String tag;
    private final String resultSelector;
    private final Map<String, Set<Integer>> sinks;
    private boolean used;

    Chain(
            Body body,
            Instruction instruction,
            String words,
            String tag,
            String resultSelector,
            Map<String, Set<Integer>> sinks) {
        this.body = body;
        this.instruction = instruction;
        this.words = words;
        this.tag = tag;
        this.resultSelector = resultSelector;
        this.sinks = sinks;
        body.checkOpen();
        body.unfinished.add(this);
    }

    /** Returns this chain with one more modifier. */
    public Chain with(String word) {
        return continued(words + "." + word, tag, resultSelector, sinks);
    }

    /** Returns this chain for the forms with the tag. */
    public Chain tagged(String formTag) {
        return continued(words, formTag, resultSelector, sinks);
    }

    /** Returns this chain with a selector for its result. */
    public Chain into(char letter, int... indices) {
        return continued(words, tag, Value.selector(letter, indices), sinks);
    }

    /** Returns this chain with a sink for the result, or for these elements of it. */
    public Chain sink(String result, int... elements) {
        Map<String, Set<Integer>> more = new TreeMap<>(sinks);
        Set<Integer> sunk = new TreeSet<>(sinks.getOrDefault(result, Set.of()));
        IntStream.of(elements).forEach(sunk::add);
        more.put(result, sunk);
        return continued(words, tag, resultSelector, more);
    }

    private Chain continued(
            String nextWords, String nextTag, String nextSelector, Map<String, Set<Integer>> nextSinks) {
        use();
        return new Chain(body, instruction, nextWords, nextTag, nextSelector, nextSinks);
    }

    private void use() {
        if (!used) {
            used = true;
            body.unfinished.remove(body.unfinished.lastIndexOf(this));
        }
    }

    /** Returns a plain number or boolean, as an argument for this chain. */
    public <T extends Reg> T constant(Type<T> type, Object value) {
        return type.wrap(body.constant(Constants.literal(type, value)));
    }

    /**
     * Adds the instruction to the kernel.
     *
     * @param resultCount how many results the caller takes
     * @param arguments registers, vectors, conditions, addresses and immediates, in PTX order
     * @throws IllegalArgumentException if there is no such variant, or the arguments do not fit it
     */
    public Results emit(int resultCount, Object... arguments) {
        use();
        List<Argument> described = new ArrayList<>(arguments.length);
        StringBuilder call =
                new StringBuilder(64).append(instruction.name()).append(words).append(' ');
        call.append(tag).append(resultCount).append(resultSelector);
        for (Object argument : arguments) {
            Argument description = describe(argument);
            described.add(description);
            description.identify(call.append(' '));
        }
        String key = call.toString();
        Match known = body.unit.matches.get(key);
        Match match = known != null
                ? known
                : instruction.match(new Call(
                        words.isEmpty() ? List.of() : List.of(words.substring(1).split("\\.", -1)),
                        tag,
                        resultCount,
                        resultSelector,
                        described));
        Results results = new Emission(body, match, known == null).emit(arguments, resultSelector, sinks);
        if (known == null) {
            body.unit.matches.put(key, match);
        }
        return results;
    }

    // A switch over types would cost a cold JVM more than all the rest of a small kernel.
    private Argument describe(@Nullable Object argument) {
        if (argument instanceof Reg register) {
            Value value = register.value();
            return new Argument.Registers(register.type().bits(), 0, value.isNegated(), value.selector());
        }
        if (argument instanceof Ptr<?> pointer) {
            return new Argument.Address(
                    pointer.space().toString(), pointer.space().within());
        }
        if (argument instanceof Number number) {
            return new Argument.Immediate(number.longValue());
        }
        if (argument instanceof Vec<?> vector) {
            return new Argument.Registers(vector.get(0).type().bits(), vector.size(), false, "");
        }
        if (argument instanceof Condition.Not not) {
            return describe(not.predicate());
        }
        if (argument instanceof Symbol symbol) {
            return new Argument.Symbol(symbol.getClass().getSimpleName());
        }
        throw new NullPointerException(this + ": an operand is null");
    }

    @Override
    public String toString() {
        return instruction.name() + words;
    }
}
