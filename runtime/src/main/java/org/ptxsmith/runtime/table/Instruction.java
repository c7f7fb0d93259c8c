package org.ptxsmith.runtime.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The forms of an instruction. */
public final class Instruction {
    /** How far a try got. The reason of the one that got furthest is reported. */
    private enum Stage {
        PLACING,
        COUNTING,
        COMPLETING,
        RULES,
        FITTING
    }

    private record Miss(Stage stage, int progress, String reason) {}

    private final String name;
    private final List<Form> forms;
    private final Set<String> types = new HashSet<>();

    public Instruction(String name, Form... forms) {
        this.name = name;
        this.forms = List.of(forms);
        this.forms.stream()
                .flatMap(form -> form.slots().stream())
                .filter(slot -> slot.order() == Slot.TYPE_ORDER)
                .forEach(slot -> types.addAll(slot.words()));
    }

    public String name() {
        return name;
    }

    /**
     * Finds the variant and the shape that a call means.
     *
     * @throws IllegalArgumentException naming the rule, if there is none
     */
    public Match match(Call call) {
        List<String> words = call.words();
        List<Miss> misses = new ArrayList<>();
        for (Form form : forms) {
            int[] written = new int[form.slots().size()];
            int placed = form.place(words, types, written);
            if (!form.tag().equals(call.tag()) || placed < words.size()) {
                misses.add(new Miss(Stage.PLACING, placed, clash(words, placed)));
                continue;
            }
            for (Shape shape : form.shapes()) {
                Match match = new Match(name, form, shape, written.clone());
                Optional<Miss> miss = check(match, call);
                if (miss.isEmpty()) {
                    return match;
                }
                misses.add(miss.get());
            }
        }
        throw new IllegalArgumentException(
                Collections.max(misses, Comparator.comparing(Miss::stage).thenComparing(Miss::progress))
                        .reason());
    }

    private String clash(List<String> words, int placed) {
        return placed == 0 || placed == words.size()
                ? name + " has no form with these modifiers"
                : name + " does not take ." + words.get(placed) + " after ."
                        + String.join(".", words.subList(0, placed));
    }

    private Optional<Miss> check(Match match, Call call) {
        List<Argument> arguments = call.arguments();
        Optional<Miss> otherArguments =
                Optional.of(new Miss(Stage.COUNTING, 0, name + " does not take these arguments with these modifiers"));
        List<Operand> inputs = match.inputs();
        if (!match.takeShape()
                || inputs.size() != arguments.size()
                || match.operands().size() - inputs.size() != call.resultCount()) {
            return otherArguments;
        }
        Optional<Slot> missing = match.complete(arguments);
        if (missing.isPresent()) {
            return Optional.of(new Miss(
                    Stage.COMPLETING, 0, name + " needs " + missing.get().choices()));
        }
        boolean resembles = match.resembles(arguments);
        Optional<String> broken = match.brokenRule();
        if (broken.isPresent()) {
            return Optional.of(new Miss(Stage.RULES, resembles ? 1 : 0, broken.get()));
        }
        return resembles ? match.misfit(call).map(reason -> new Miss(Stage.FITTING, 0, reason)) : otherArguments;
    }
}
