package org.ptxsmith.generator.query;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Rule;

/** A few complete choices of a form that between them touch every word, rule and operand shape. */
public final class Samples {
    private Samples() {}

    /** Each shape, each value of each slot, and each rule's edge, with the fewest other modifiers. */
    public static List<Choice> covering(Form form) {
        Choice any = Choice.any(form);
        List<Choice> wanted = new ArrayList<>(any.over(form.shapeSlots()));
        for (int slot = 0; slot < form.slots().size(); slot++) {
            wanted.addAll(any.over(List.of(slot)));
        }
        for (Rule rule : form.rules()) {
            // An illegal rule cannot hold, so its edge is where all but one of its clauses do.
            for (int spared = 0; spared < rule.clauses().size(); spared++) {
                Choice edge = any;
                for (int i = 0; i < rule.clauses().size(); i++) {
                    if (i != spared || !(rule.outcome() instanceof Rule.Illegal)) {
                        edge = edge.with(
                                rule.clauses().get(i).slot(),
                                rule.clauses().get(i).values());
                    }
                }
                wanted.add(edge);
            }
        }
        return distinct(wanted.stream().flatMap(choice -> choice.first().stream()));
    }

    /** A legal choice in which each slot was drawn in turn. */
    public static Choice random(Form form, Random random) {
        Choice choice = Choice.any(form);
        List<Integer> slots = new ArrayList<>(form.slotsWhere(_ -> true));
        Collections.shuffle(slots, random);
        for (int slot : slots) {
            List<Choice> ways = choice.over(List.of(slot));
            choice = ways.get(random.nextInt(ways.size()));
        }
        return choice;
    }

    public static List<Choice> distinct(Stream<Choice> choices) {
        Set<String> seen = new HashSet<>();
        return choices.filter(choice -> seen.add(choice.toString())).toList();
    }
}
