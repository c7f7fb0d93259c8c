package org.ptxsmith.generator.emit.java;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.spec.SpecException;

/**
 * The builder classes of an instruction. A class stands for all the chains that can end in the same ways, so there is
 * one for each operand shape, and not for each set of modifiers.
 */
final class Chains {
    /**
     * A builder class.
     *
     * @param path the steps of the first chain that leads to it
     * @param endings for each method that ends a chain here, what it stands for
     */
    record State(List<Step> path, Map<Step, State> next, List<List<Ending>> endings) {}

    private record Route(Ending ending, List<Step> types, NavigableSet<Step> free) {
        /** The steps that a chain with these may take next, on its way to the ending. */
        List<Step> stepsAfter(List<Step> takenTypes, Set<Step> takenFree) {
            List<Step> steps = new ArrayList<>(free);
            steps.removeAll(takenFree);
            if (takenTypes.size() < types.size()) {
                steps.add(types.get(takenTypes.size()));
            }
            return steps;
        }
    }

    private final Instruction instruction;

    /** The modifiers on which the Java types of a call depend. */
    private final Set<String> deciding = new TreeSet<>();

    /** The classes, by their methods. */
    private final Map<String, State> distinct = new LinkedHashMap<>();

    /** The class after some steps. Most steps come in any order, so many chains have the same ones. */
    private final Map<List<Object>, State> reached = new HashMap<>();

    /** For each form, its endings by the slots that they decide. A new step changes those of few forms. */
    private final IdentityHashMap<Form, Map<List<Integer>, List<Ending>>> endingsOfForms = new IdentityHashMap<>();

    private final IdentityHashMap<State, Integer> numbers = new IdentityHashMap<>();
    private final State start;

    /**
     * Works out the classes.
     *
     * @throws SpecException if two shapes have one signature
     */
    Chains(Instruction instruction) {
        this.instruction = instruction;
        instruction
                .forms()
                .forEach(form -> typingSlots(form)
                        .forEach(slot -> deciding.addAll(form.slots().get(slot).words())));
        List<Route> routes = routes();
        while (resolvedClash(routes)) {
            routes = routes();
        }
        start = state(List.of(), List.of(), new TreeSet<>(), routes);
    }

    State start() {
        return start;
    }

    Collection<State> all() {
        return distinct.values();
    }

    /** Every class but the first. */
    List<State> later() {
        return distinct.values().stream()
                .filter(state -> !state.path().isEmpty())
                .toList();
    }

    Set<String> deciding() {
        return deciding;
    }

    /** The slots, other than types, that make an operand a vector or give it another type. */
    private static List<Integer> typingSlots(Form form) {
        Set<Integer> slots = new TreeSet<>();
        for (Operand operand : form.operands()) {
            if (operand instanceof Operand.Register register) {
                slots.addAll(register.type().slots());
                List<Integer> counts = register.count().distinct();
                if (counts.size() > 1 && counts.contains(Operand.Register.SCALAR)) {
                    slots.addAll(register.count().slots());
                }
            }
        }
        return slots.stream()
                .filter(slot -> form.slots().get(slot).isInMnemonic()
                        && !form.slots().get(slot).isType())
                .toList();
    }

    private List<Route> routes() {
        List<Route> routes = new ArrayList<>();
        for (Form form : instruction.forms()) {
            List<Integer> slots = form.slotsWhere(
                    slot -> slot.isType() || !slot.isInMnemonic() || !Collections.disjoint(deciding, slot.words()));
            for (Ending ending : endingsOfForms
                    .computeIfAbsent(form, _ -> new HashMap<>())
                    .computeIfAbsent(slots, _ -> endings(form, slots))) {
                routes.add(new Route(ending, ending.typeSteps(), ending.freeSteps(deciding)));
            }
        }
        return routes;
    }

    /** Counts may depend on slots that are still open; any legal value gives the same Java types. */
    private static List<Ending> endings(Form form, List<Integer> slots) {
        return Choice.any(form).over(slots).stream()
                .map(choice -> new Ending(choice, choice.first().orElseThrow()))
                .toList();
    }

    /** Finds two endings that Java would confuse, and makes a step of a word that only one of them has. */
    private boolean resolvedClash(List<Route> routes) {
        Map<List<Object>, Map<String, Ending>> overloads = new HashMap<>();
        for (Route route : routes) {
            Ending ending = route.ending();
            Map<String, Ending> bySignature = overloads.computeIfAbsent(
                    List.of(
                            route.types(),
                            route.free(),
                            ending.method(),
                            ending.parameters().size()),
                    _ -> new LinkedHashMap<>());
            if (bySignature.containsKey(ending.signature())) {
                continue;
            }
            Optional<Ending> rival =
                    bySignature.values().stream().filter(ending::overlaps).findFirst();
            if (rival.isPresent()) {
                separate(ending, rival.get());
                return true;
            }
            // Where no word tells these apart, the number means the first, and the other needs a register.
            for (Ending other : bySignature.values()) {
                if (ending.sharesNumber(other) && separated(ending, other)) {
                    return true;
                }
            }
            bySignature.put(ending.signature(), ending);
        }
        return false;
    }

    private boolean separated(Ending ending, Ending other) {
        return decide(ending.variants(), other.variants()) || decide(other.variants(), ending.variants());
    }

    private void separate(Ending ending, Ending other) {
        if (!separated(ending, other)) {
            throw new SpecException(
                    ending.choice().form().location(),
                    "\"" + ending.choice() + "\" and \"" + other.choice() + "\" of the form at "
                            + other.choice().form().location() + " have one Java signature; give the forms a tag each");
        }
    }

    private boolean decide(Choice choice, Choice other) {
        Set<String> theirs = new HashSet<>();
        other.form()
                .mnemonicSlots()
                .forEach(slot -> theirs.addAll(other.form().slots().get(slot).words(other.values(slot))));
        for (int slot : choice.form().mnemonicSlots()) {
            List<String> words = choice.form().slots().get(slot).words(choice.values(slot));
            if (choice.value(slot) != Slot.ABSENT && Collections.disjoint(words, theirs) && deciding.addAll(words)) {
                return true;
            }
        }
        return false;
    }

    private State state(List<Step> path, List<Step> types, NavigableSet<Step> free, List<Route> routes) {
        State known = reached.get(List.of(types, free));
        if (known != null) {
            return known;
        }
        Map<Step, List<Route>> onward = new LinkedHashMap<>();
        Map<String, List<Ending>> endings = new LinkedHashMap<>();
        for (Route route : routes) {
            List<Step> steps = route.stepsAfter(types, free);
            for (Step step : steps) {
                onward.computeIfAbsent(step, _ -> new ArrayList<>()).add(route);
            }
            if (steps.isEmpty()) {
                endings.computeIfAbsent(route.ending().erasure(), _ -> new ArrayList<>())
                        .add(route.ending());
            }
        }
        Map<Step, State> next = new LinkedHashMap<>();
        onward.forEach((step, reachable) -> next.put(
                step,
                step.kind() == Step.Kind.TYPE
                        ? state(plus(path, step), plus(types, step), free, reachable)
                        : state(plus(path, step), types, new TreeSet<>(plus(free, step)), reachable)));
        State state = distinct.computeIfAbsent(
                methods(next, endings.values()), _ -> new State(path, next, List.copyOf(endings.values())));
        numbers.putIfAbsent(state, numbers.size());
        reached.put(List.of(types, free), state);
        return state;
    }

    /** All that a caller sees of a class. */
    private String methods(Map<Step, State> next, Collection<List<Ending>> endings) {
        Set<String> methods = new TreeSet<>();
        next.forEach((step, state) -> methods.add(step.kind() + " " + step.word() + " " + numbers.get(state)));
        for (List<Ending> group : endings) {
            StringBuilder method = new StringBuilder(group.getFirst().signature());
            for (Set<StateSpace> spaces : Ending.spaces(group)) {
                Set<String> names = new TreeSet<>();
                spaces.forEach(space -> names.add(space.name()));
                method.append(names);
            }
            methods.add(method.toString());
        }
        return String.join("\n", methods);
    }

    private static List<Step> plus(Collection<Step> steps, Step step) {
        List<Step> longer = new ArrayList<>(steps);
        longer.add(step);
        return longer;
    }
}
