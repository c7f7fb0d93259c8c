package org.ptxsmith.generator.emit.site;

import java.util.ArrayList;
import java.util.List;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Target;

/**
 * An instruction, with what the pages that list it need to know.
 *
 * @param formReaches for each form, where it has any variant
 * @param reach where the instruction has any
 */
record Entry(Instruction instruction, Link link, List<Availability> formReaches, Availability reach) {
    static Entry of(Instruction instruction, List<Target> known) {
        List<Availability> reaches = new ArrayList<>();
        for (Form form : instruction.forms()) {
            reaches.add(Choice.any(form).reach());
        }
        Availability reach = reaches.stream().reduce(Availability::or).orElseThrow();
        Link link = new Link(
                instruction.name(),
                page(instruction),
                instruction.summary(),
                reach.minimumIsa().toString(),
                targets(reach, known));
        return new Entry(instruction, link, reaches, reach);
    }

    /** No name has a hyphen, so the site's own pages can have one. */
    private static String page(Instruction instruction) {
        String name = instruction.callName().replace("::", "_").replace(':', '_');
        return (name.equals("index") ? "index-instruction" : name) + ".html";
    }

    /** The targets that still have it, in few words. */
    private static String targets(Availability reach, List<Target> known) {
        List<Target> having = new ArrayList<>();
        boolean open = false;
        for (Availability.Run run : reach.runs()) {
            if (run.span().isOpen()) {
                having.addAll(run.targets());
                open = run.open();
            }
        }
        if (having.isEmpty()) {
            return "removed";
        }
        if (having.size() == known.size()) {
            return "all targets";
        }
        Target first = having.getFirst();
        Target last = having.getLast();
        if (having.size() < 3 && !open) {
            return having.size() == 1 ? first.name() : first + ", " + last;
        }
        if (known.indexOf(last) - known.indexOf(first) >= having.size()) {
            return first + " and " + (having.size() - 1) + " more";
        }
        return open ? first + "+" : first + " to " + last;
    }
}
