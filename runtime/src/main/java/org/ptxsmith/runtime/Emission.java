package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.table.Match;
import org.ptxsmith.runtime.table.Needs;
import org.ptxsmith.runtime.table.Operand;

/** Writes the operands of a call that has been matched, and adds its instruction to a body. */
final class Emission {
    private final Body body;
    private final Match match;

    /** What the sinks need. The body learns of it only if the whole call is good. */
    private final Set<Needs> sinkNeeds = new LinkedHashSet<>();

    Emission(Body body, Match match) {
        this.body = body;
        this.match = match;
    }

    /** {@code sinks} has the results that are discarded, each with its elements; none if it is no vector. */
    Results emit(List<Object> arguments, String resultSelector, Map<String, Set<Integer>> sinks) {
        Iterator<Object> next = arguments.iterator();
        Map<String, Set<Integer>> unused = new TreeMap<>(sinks);
        List<List<Value>> results = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        for (Operand operand : match.operands()) {
            if (operand instanceof Operand.Register register && register.isResult()) {
                List<Value> fresh = result(register, unused.remove(register.name()));
                results.add(fresh);
                texts.add(
                        match.count(register) > 0
                                ? vector(register, fresh)
                                : fresh.getFirst().text()
                                        + (register.takesSelector() && !resultSelector.isEmpty()
                                                ? "." + resultSelector
                                                : ""));
            } else {
                texts.add(spell(next.next(), operand));
            }
        }
        if (!unused.isEmpty()) {
            throw refusal("there is no result " + String.join(" or ", unused.keySet()) + " to write a sink for");
        }
        if (results.size() > 1 && results.stream().flatMap(List::stream).allMatch(Value::isSink)) {
            throw refusal("only one of the results can be a sink");
        }
        match.lines(body.guard(), texts).forEach(body::add);
        match.needs().forEach(needs -> body.require(needs, match.spelling()));
        sinkNeeds.forEach(needs -> body.require(needs, match.spelling() + " with a sink"));
        return new Results(results);
    }

    private List<Value> result(Operand.Register register, @Nullable Set<Integer> sunk) {
        int count = match.count(register);
        if (sunk != null) {
            allowSink(register);
            if (count == 0 && !sunk.isEmpty()) {
                throw refusal(register.name() + " is no vector, so its sink has no elements");
            }
            if (count > 0 && (sunk.isEmpty() || sunk.stream().anyMatch(element -> element < 0 || element >= count))) {
                throw refusal("the sinks of " + register.name() + " are among its elements 0 to " + (count - 1)
                        + ", not " + sunk);
            }
        }
        return IntStream.range(0, Math.max(1, count))
                .mapToObj(element -> sunk != null && (count == 0 || sunk.contains(element))
                        ? new Value(body, Value.SINK)
                        : body.register(match.bits(register)))
                .toList();
    }

    private void allowSink(Operand.Register register) {
        if (!match.takesSink(register)) {
            throw refusal(register.name() + " takes no sink with these modifiers");
        }
        sinkNeeds.addAll(register.sinkNeeds());
    }

    private String spell(Object argument, Operand operand) {
        return switch (argument) {
            case Reg register -> register.value().decorated(body, what(operand));
            case Symbol symbol -> symbol.value().in(body, what(operand));
            case Condition.Not not -> "!" + spell(not.predicate(), operand);
            case Vec<?> vector ->
                vector(
                        (Operand.Register) operand,
                        vector.registers().stream().map(Reg::value).toList());
            case Ptr<?> pointer -> {
                if (operand instanceof Operand.Address address && address.named() && !pointer.isVariable()) {
                    throw refusal(
                            operand.name() + " must come from allocate or arrayParam, with a constant offset at most");
                }
                yield pointer.in(body, what(operand));
            }
            default -> argument.toString();
        };
    }

    private String vector(Operand.Register register, List<Value> elements) {
        if (elements.stream().anyMatch(Value::isSink)) {
            allowSink(register);
            if (elements.stream().allMatch(Value::isSink)) {
                throw refusal(register.name() + " needs one element that is no sink");
            }
        }
        List<String> names = elements.stream()
                .map(element -> element.isSink() ? Value.SINK : element.in(body, what(register)))
                .toList();
        if (register.isUpdated() && Set.copyOf(names).size() < names.size()) {
            throw refusal(register.name() + " is written in place, so it cannot hold one register twice");
        }
        return "{" + String.join(", ", names) + "}";
    }

    private String what(Operand operand) {
        return match.mnemonic() + ": " + operand.name();
    }

    private IllegalArgumentException refusal(String reason) {
        return new IllegalArgumentException(match.mnemonic() + ": " + reason);
    }
}
