package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.ptxsmith.runtime.table.Argument;
import org.ptxsmith.runtime.table.Call;
import org.ptxsmith.runtime.table.Instruction;
import org.ptxsmith.runtime.table.Match;

/**
 * An instruction and the modifiers written so far. The generated builder classes wrap it; programs do not use it.
 *
 * <p>A chain never changes, so one can be kept and finished several times. One that is neither continued nor finished
 * makes the kernel fail to build.
 */
public final class Chain {
    private final Body body;
    private final Instruction instruction;
    private final List<String> words;
    private final String tag;
    private final String resultSelector;
    private final Map<String, Set<Integer>> sinks;

    Chain(
            Body body,
            Instruction instruction,
            List<String> words,
            String tag,
            String resultSelector,
            Map<String, Set<Integer>> sinks) {
        this.body = body;
        this.instruction = instruction;
        this.words = words;
        this.tag = tag;
        this.resultSelector = resultSelector;
        this.sinks = sinks;
        body.unfinished().add(this);
    }

    /** Returns this chain with one more modifier. */
    public Chain with(String word) {
        List<String> longer = new ArrayList<>(words);
        longer.add(word);
        return continued(longer, tag, resultSelector, sinks);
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
        Map<String, Set<Integer>> more = new HashMap<>(sinks);
        Set<Integer> sunk = new TreeSet<>(sinks.getOrDefault(result, Set.of()));
        IntStream.of(elements).forEach(sunk::add);
        more.put(result, sunk);
        return continued(words, tag, resultSelector, more);
    }

    private Chain continued(
            List<String> nextWords, String nextTag, String nextSelector, Map<String, Set<Integer>> nextSinks) {
        body.unfinished().remove(this);
        return new Chain(body, instruction, nextWords, nextTag, nextSelector, nextSinks);
    }

    /** Returns a register that holds a plain number or boolean. */
    public <T extends Reg> T constant(Type<T> type, Object value) {
        return Constants.of(body, type, value);
    }

    /**
     * Adds the instruction to the kernel.
     *
     * @param resultCount how many results the caller takes
     * @param arguments registers, vectors, conditions, addresses and immediates, in PTX order
     * @throws IllegalArgumentException if there is no such variant, or the arguments do not fit it
     */
    public Results emit(int resultCount, Object... arguments) {
        body.unfinished().remove(this);
        List<Object> given = List.of(arguments);
        Match match = instruction.match(new Call(
                words,
                tag,
                resultCount,
                resultSelector,
                given.stream().map(Chain::describe).toList()));
        return new Emission(body, match).emit(given, resultSelector, sinks);
    }

    private static Argument describe(Object argument) {
        return switch (argument) {
            case Reg register ->
                new Argument.Registers(
                        register.type().bits(),
                        0,
                        register.value().minus(),
                        register.value().selector());
            case Symbol symbol -> new Argument.Symbol(symbol.getClass().getSimpleName());
            case Condition.Not not -> describe(not.predicate());
            case Vec<?> vector ->
                new Argument.Registers(
                        vector.size() == 0 ? 0 : vector.get(0).type().bits(), vector.size(), false, "");
            case Ptr<?> pointer ->
                new Argument.Address(pointer.space().toString(), pointer.space().within());
            default -> new Argument.Immediate(((Number) argument).longValue());
        };
    }

    @Override
    public String toString() {
        return instruction.name() + words.stream().map(word -> "." + word).collect(joining());
    }
}
