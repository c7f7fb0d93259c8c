package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ptxsmith.runtime.table.Argument;
import org.ptxsmith.runtime.table.Call;
import org.ptxsmith.runtime.table.Instruction;
import org.ptxsmith.runtime.table.Match;
import org.ptxsmith.runtime.table.Operand;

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

    Chain(Body body, Instruction instruction, List<String> words, String tag, String resultSelector) {
        this.body = body;
        this.instruction = instruction;
        this.words = words;
        this.tag = tag;
        this.resultSelector = resultSelector;
        body.unfinished().add(this);
    }

    /** Returns this chain with one more modifier. */
    public Chain with(String word) {
        List<String> longer = new ArrayList<>(words);
        longer.add(word);
        return continued(longer, tag, resultSelector);
    }

    /** Returns this chain for the forms with the tag. */
    public Chain tagged(String formTag) {
        return continued(words, formTag, resultSelector);
    }

    /** Returns this chain with a selector for its result. */
    public Chain into(char letter, int... indices) {
        return continued(words, tag, Value.selector(letter, indices));
    }

    private Chain continued(List<String> nextWords, String nextTag, String nextSelector) {
        body.unfinished().remove(this);
        return new Chain(body, instruction, nextWords, nextTag, nextSelector);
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
        Iterator<Object> next = given.iterator();
        List<List<Value>> results = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        for (Operand operand : match.operands()) {
            if (operand instanceof Operand.Register register && register.isResult()) {
                int count = match.count(register);
                List<Value> fresh = Stream.generate(() -> body.register(match.bits(register)))
                        .limit(Math.max(1, count))
                        .toList();
                results.add(fresh);
                texts.add(
                        count == 0
                                ? new Value(
                                                body,
                                                fresh.getFirst().text(),
                                                false,
                                                register.takesSelector() ? resultSelector : "")
                                        .decorated(body, "")
                                : braced(fresh.stream().map(Value::text)));
            } else {
                texts.add(spell(next.next(), operand, match.mnemonic() + ": " + operand.name()));
            }
        }
        match.lines(body.guard(), texts).forEach(body::add);
        match.needs().forEach(needs -> body.require(needs, match.spelling()));
        return new Results(results);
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

    private String spell(Object argument, Operand operand, String what) {
        return switch (argument) {
            case Reg register -> register.value().decorated(body, what);
            case Symbol symbol -> symbol.value().in(body, what);
            case Condition.Not not -> "!" + spell(not.predicate(), operand, what);
            case Vec<?> vector -> {
                List<String> names = vector.registers().stream()
                        .map(register -> register.value().in(body, what))
                        .toList();
                if (operand instanceof Operand.Register register
                        && register.isUpdated()
                        && Set.copyOf(names).size() < names.size()) {
                    throw new IllegalArgumentException(
                            what + " is written in place, so it cannot hold one register twice");
                }
                yield braced(names.stream());
            }
            case Ptr<?> pointer -> pointer.in(body, what);
            default -> argument.toString();
        };
    }

    private static String braced(Stream<String> names) {
        return names.collect(joining(", ", "{", "}"));
    }

    @Override
    public String toString() {
        return instruction.name() + words.stream().map(word -> "." + word).collect(joining());
    }
}
