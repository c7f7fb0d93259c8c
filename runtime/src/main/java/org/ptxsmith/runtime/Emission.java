package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.table.Formal;
import org.ptxsmith.runtime.table.Match;
import org.ptxsmith.runtime.table.Needs;

/** Makes the operands of a call that has been matched, and adds its instruction to a body. */
final class Emission {
    private static final String TARGET = ".target ";

    private final Body body;
    private final Match match;
    private final boolean isFirstUse;

    /** What the sinks need. The body learns of it only if the whole call is good. */
    private final List<Needs> sinkNeeds = new ArrayList<>();

    private final List<Symbol> symbols = new ArrayList<>();

    Emission(Body body, Match match, boolean isFirstUse) {
        this.body = body;
        this.match = match;
        this.isFirstUse = isFirstUse;
    }

    /** {@code sinks} has the results that are discarded, each with its elements; none if it is no vector. */
    Results emit(Object[] arguments, String resultSelector, Map<String, Set<Integer>> sinks) {
        List<Formal> formals = match.operands();
        List<Operand> operands = new ArrayList<>(formals.size() + 1);
        List<Operand> results = new ArrayList<>(2);
        for (int i = 0; i < formals.size(); i++) {
            Formal formal = formals.get(i);
            if (formal instanceof Formal.Register register && register.isResult()) {
                Operand result = result(register, sinks.get(register.name()));
                results.add(result);
                operands.add(
                        !resultSelector.isEmpty()
                                        && register.takesSelector()
                                        && result instanceof Operand.Register plain
                                ? new Operand.Decorated(plain, false, resultSelector)
                                : result);
            } else {
                operands.add(input(arguments[i - results.size()], formal));
            }
        }
        if (match.readsSpecialRegister()) {
            operands.add(new Operand.Special(match.spelling()));
        }
        if (!sinks.isEmpty()) {
            checkSinks(sinks.keySet(), results);
        }
        if (!symbols.isEmpty()) {
            followSymbols();
        }
        noteNeeds();
        body.add(match.variant(), operands);
        return new Results(body, results);
    }

    private void checkSinks(Set<String> sunk, List<Operand> results) {
        for (String name : sunk) {
            if (!match.variant().resultNames().contains(name)) {
                throw refusal("there is no result " + name + " to write a sink for");
            }
        }
        if (results.size() > 1 && results.stream().allMatch(Operand.Sink.class::isInstance)) {
            throw refusal("only one of the results can be a sink");
        }
    }

    /** Tells the body where the instruction may jump, and holds a call's lists against what it calls. */
    private void followSymbols() {
        List<Integer> resultBits = List.of();
        List<Integer> argumentBits = List.of();
        List<Symbol.Signature> callees = List.of();
        for (Symbol symbol : symbols) {
            switch (symbol) {
                case Symbol.Label label -> body.jump(label);
                case Symbol.Labels labels -> labels.labels.forEach(body::jump);
                case Symbol.Results results -> resultBits = results.widths();
                case Symbol.Arguments arguments -> argumentBits = arguments.widths();
                case Symbol.Callee callee -> callees = callee.signatures;
                default -> {}
            }
        }
        Symbol.Signature given = new Symbol.Signature(resultBits, argumentBits);
        for (Symbol.Signature callee : callees) {
            if (match.variant().instruction().equals("call") && !callee.equals(given)) {
                throw refusal("the function has " + callee + ", but the call has " + given);
            }
        }
    }

    private void noteNeeds() {
        Requirements requirements = body.unit.requirements;
        if (isFirstUse) {
            for (String directive : match.directives()) {
                if (directive.startsWith(TARGET)) {
                    requirements.addTexturing(directive.substring(TARGET.length()), match.spelling());
                } else {
                    body.unit.heading.need(directive);
                }
            }
            for (Needs needs : match.needs()) {
                requirements.add(needs, match.spelling());
            }
        }
        for (int i = 0; i < sinkNeeds.size(); i++) {
            requirements.add(sinkNeeds.get(i), match.spelling() + " with a sink");
        }
    }

    private Operand result(Formal.Register register, @Nullable Set<Integer> sunk) {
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
        if (count == 0) {
            return sunk == null ? body.register(match.bits(register)) : new Operand.Sink();
        }
        List<Operand> elements = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            elements.add(sunk != null && sunk.contains(i) ? new Operand.Sink() : body.register(match.bits(register)));
        }
        return vector(register, elements, sunk == null ? 0 : sunk.size());
    }

    private void allowSink(Formal.Register register) {
        if (!match.takesSink(register)) {
            throw refusal(register.name() + " takes no sink with these modifiers");
        }
        sinkNeeds.addAll(register.sinkNeeds());
    }

    private Operand input(Object argument, Formal formal) {
        if (argument instanceof Reg register) {
            Operand operand = usable(register.value(), formal);
            return operand instanceof Operand.Immediate number && !match.takesLiteral((Formal.Register) formal)
                    ? Constants.inRegister(body, register.type().bits(), number)
                    : operand;
        }
        if (argument instanceof Ptr<?> pointer) {
            if (((Formal.Address) formal).named() && !pointer.isVariable()) {
                throw refusal(formal.name() + " must be a variable or a parameter, with a constant offset at most");
            }
            usable(pointer.base(), formal);
            return pointer.operand();
        }
        if (argument instanceof Number number) {
            return Operand.Immediate.of(number.longValue());
        }
        if (argument instanceof Vec<?> vector) {
            return vector(vector, (Formal.Register) formal);
        }
        if (argument instanceof Condition.Not not) {
            return new Operand.Decorated(
                    (Operand.Register) usable(not.predicate().value(), formal), true, "");
        }
        Symbol symbol = (Symbol) argument;
        symbols.add(symbol);
        return usable(symbol.value(), formal);
    }

    private Operand vector(Vec<?> vector, Formal.Register formal) {
        List<Operand> elements = new ArrayList<>(vector.size());
        Set<Integer> written = new HashSet<>();
        int sinks = 0;
        for (Reg element : vector) {
            Value value = element.value();
            if (value.isSink()) {
                allowSink(formal);
                sinks++;
            } else if (!(usable(value, formal) instanceof Operand.Register register)) {
                throw refusal(formal.name() + " cannot have a sign or a selector");
            } else if (formal.isUpdated() && !written.add(register.id())) {
                throw refusal(formal.name() + " is written in place, so it cannot hold one register twice");
            }
            elements.add(value.operand());
        }
        Operand.Vector operand = vector(formal, elements, sinks);
        if (formal.isUpdated()) {
            body.updates.noteUpdate(operand, match.variant().mnemonic());
        }
        return operand;
    }

    private Operand.Vector vector(Formal.Register formal, List<Operand> elements, int sinks) {
        if (sinks == elements.size()) {
            throw refusal(formal.name() + " needs one element that is no sink");
        }
        return new Operand.Vector(elements);
    }

    private Operand usable(Value value, Formal formal) {
        String problem = value.problem(body);
        if (problem != null) {
            throw refusal(formal.name() + " " + problem);
        }
        return value.operand();
    }

    private IllegalArgumentException refusal(String reason) {
        return new IllegalArgumentException(match.variant().mnemonic() + ": " + reason);
    }
}
