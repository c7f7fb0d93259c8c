package org.ptxsmith.generator.emit.site;

import java.util.ArrayList;
import java.util.List;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Rule;

/**
 * A rule by which some variants need more than their form.
 *
 * @param variants those that it holds for; there is at least one
 * @param needs what the rule and the form ask for
 */
record Demand(Rule rule, Choice variants, Availability needs) {
    static List<Demand> of(Form form) {
        List<Demand> demands = new ArrayList<>();
        for (Rule rule : form.rules()) {
            if (rule.outcome() instanceof Rule.Needs needs) {
                Choice variants = Choice.any(form);
                for (Rule.Clause clause : rule.clauses()) {
                    variants = variants.with(clause.slot(), clause.values());
                }
                if (variants.isPossible()) {
                    demands.add(new Demand(rule, variants, needs.availability().and(form.availability())));
                }
            }
        }
        return demands;
    }
}
