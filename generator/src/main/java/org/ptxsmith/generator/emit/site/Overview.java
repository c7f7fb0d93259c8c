package org.ptxsmith.generator.emit.site;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.IsaSpan;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Products;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Vocabulary;

/** The grid of instructions against targets. Neighbouring cells that say the same are one bar, which keeps it small. */
public final class Overview {
    /** A target, with the GPUs that it is for. */
    public record Column(String name, String gpus) {}

    /**
     * Neighbouring cells.
     *
     * @param kind how much of the instruction these targets have: all, some, removed or none
     * @param text the first ISA version that has it, or the one that removed it; empty if the bar before says so
     */
    public record Bar(int width, String kind, String text) {
        Bar wider() {
            return new Bar(width + 1, kind, text);
        }
    }

    /** An instruction. */
    public record Row(Link link, List<Bar> bars) {}

    private Overview() {}

    static List<Column> columns(Vocabulary vocabulary) {
        return vocabulary.targets().stream()
                .map(target -> new Column(
                        target.name(),
                        String.join(", ", vocabulary.products().chip(target).gpus())))
                .toList();
    }

    /** The band above the columns. */
    static List<Bar> architectures(Vocabulary vocabulary) {
        List<Bar> bars = new ArrayList<>();
        for (Target target : vocabulary.targets()) {
            Products.Chip chip = vocabulary.products().chip(target);
            int last = bars.size() - 1;
            if (last >= 0 && bars.get(last).text().equals(chip.architecture())) {
                bars.set(last, bars.get(last).wider());
            } else {
                bars.add(new Bar(1, "", chip.architecture()));
            }
        }
        return bars;
    }

    static Row row(Entry entry, List<Target> targets) {
        Map<Target, IsaSpan> any = entry.reach().byTarget();
        Map<Target, IsaSpan> all = common(entry).byTarget();
        List<Bar> bars = new ArrayList<>();
        IsaVersion since = IsaVersion.NEVER;
        for (Target target : targets) {
            IsaSpan span = any.getOrDefault(target, IsaSpan.NONE);
            boolean removed = span.until().isBefore(target.life().until());
            String kind = span.isEmpty() ? "none" : removed ? "removed" : all.containsKey(target) ? "all" : "some";
            IsaVersion version = removed ? span.until() : span.from();
            int last = bars.size() - 1;
            String before = last < 0 ? "none" : bars.get(last).kind();
            // A target that has the instruction from its own start needs no number, if an older one had it by then.
            boolean implied = span.isEmpty()
                    || (!before.equals("none")
                            && removed == before.equals("removed")
                            && version.equals(
                                    removed ? since : since.max(target.life().from())));
            if (implied && last >= 0 && before.equals(kind)) {
                bars.set(last, bars.get(last).wider());
            } else {
                since = implied ? since : version;
                bars.add(new Bar(1, kind, implied ? "" : version.toString()));
            }
        }
        return new Row(entry.link(), bars);
    }

    /** Where every variant exists, those that were removed apart. */
    private static Availability common(Entry entry) {
        Availability common = entry.reach();
        for (Form form : entry.instruction().forJava().forms()) {
            common = common.and(form.availability());
            for (Demand demand : Demand.of(form)) {
                common = common.and(demand.needs());
            }
        }
        return common;
    }
}
