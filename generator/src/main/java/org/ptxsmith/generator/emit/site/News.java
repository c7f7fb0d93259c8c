package org.ptxsmith.generator.emit.site;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.RuleText;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;

/** What each ISA version brought. It is read off the rules, so no variants are walked. */
public final class News {
    /**
     * One version.
     *
     * @param changes by the name of an older instruction
     */
    public record Release(
            String isa, String cuda, List<String> targets, List<Link> instructions, Map<String, Change> changes) {}

    /** What an instruction gained or lost, each with the spelling of a variant that shows it. */
    public record Change(Link link, Map<String, String> spellings) {}

    private final Vocabulary vocabulary;
    private final NavigableMap<IsaVersion, Release> releases = new TreeMap<>();

    private News(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    /** The newest first. */
    static List<Release> of(List<Entry> entries, Vocabulary vocabulary) {
        News news = new News(vocabulary);
        for (Target target : vocabulary.targets()) {
            news.release(target.life().from()).targets().add(target.name());
        }
        for (Entry entry : entries) {
            if (entry.reach().allows(null, null)) {
                news.add(entry);
            }
        }
        return List.copyOf(news.releases.descendingMap().values());
    }

    private Release release(IsaVersion isa) {
        return releases.computeIfAbsent(
                isa,
                _ -> new Release(
                        isa.toString(),
                        String.join(" and ", vocabulary.products().writing(isa)),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new LinkedHashMap<>()));
    }

    private void add(Entry entry) {
        IsaVersion born = entry.reach().minimumIsa();
        release(born).instructions().add(entry.link());
        List<Form> forms = entry.instruction().forms();
        for (int i = 0; i < forms.size(); i++) {
            Form form = forms.get(i);
            Availability reach = entry.formReaches().get(i);
            IsaVersion since = reach.minimumIsa();
            if (born.isBefore(since)) {
                note(since, entry, Choice.any(form), newForm(entry, form, since));
            }
            targetChanges(entry, Choice.any(form), reach, forms.size() > 1 ? form.syntax() + " " : "");
            for (Demand demand : Demand.of(form)) {
                String condition =
                        new RuleText(form.slots()).condition(demand.rule().clauses());
                IsaVersion asked = demand.needs().minimumIsa();
                // If other rules put all of these variants later still, those rules are the news.
                if (!demand.variants().reach().minimumIsa().equals(asked.max(since))) {
                    continue;
                }
                if (since.isBefore(asked)) {
                    note(asked, entry, demand.variants(), condition);
                }
                if (!demand.needs().and(reach).equals(reach)) {
                    targetChanges(entry, demand.variants(), demand.needs().and(reach), condition + " ");
                }
            }
        }
    }

    /** By the words that no older form has. If there are none, its operands or its types must be what is new. */
    private static String newForm(Entry entry, Form form, IsaVersion since) {
        Set<String> known = new HashSet<>();
        for (int i = 0; i < entry.formReaches().size(); i++) {
            if (entry.formReaches().get(i).minimumIsa().isBefore(since)) {
                known.addAll(entry.instruction().forms().get(i).modifiers());
            }
        }
        List<String> words = new ArrayList<>();
        for (String word : form.modifiers()) {
            if (!known.contains(word) && isThereFrom(since, form, word)) {
                words.add(word);
            }
        }
        if (!words.isEmpty()) {
            return "a form with " + Words.dotted(words);
        }
        String types = InstructionPage.types(form);
        return form.syntax() + (types.isEmpty() ? "" : " for " + types);
    }

    private static boolean isThereFrom(IsaVersion since, Form form, String word) {
        for (int slot = 0; slot < form.slots().size(); slot++) {
            int value = form.slots().get(slot).valueOf(word);
            Choice with = Choice.any(form).with(slot, Slot.bit(value));
            if (value != Slot.ABSENT
                    && with.isPossible()
                    && with.reach().minimumIsa().equals(since)) {
                return true;
            }
        }
        return false;
    }

    /** Targets that got the variants later than both they and the target came, and targets that lost them. */
    private void targetChanges(Entry entry, Choice variants, Availability where, String subject) {
        IsaVersion since = where.minimumIsa();
        Map<IsaVersion, List<String>> gained = new TreeMap<>();
        Map<IsaVersion, List<String>> lost = new TreeMap<>();
        where.byTarget().forEach((target, span) -> {
            if (since.max(target.life().from()).isBefore(span.from())) {
                gained.computeIfAbsent(span.from(), _ -> new ArrayList<>()).add(target.name());
            }
            if (span.until().isBefore(target.life().until())) {
                lost.computeIfAbsent(span.until(), _ -> new ArrayList<>()).add(target.name());
            }
        });
        gained.forEach((isa, targets) -> note(isa, entry, variants, subject + "on " + Words.or(targets)));
        lost.forEach((isa, targets) -> note(
                isa,
                entry,
                variants,
                subject + (where.allows(null, isa) ? "removed from " + targets.getFirst() + " on" : "removed")));
    }

    private void note(IsaVersion isa, Entry entry, Choice variants, String text) {
        if (vocabulary.toolkits().containsKey(isa)) {
            release(isa)
                    .changes()
                    .computeIfAbsent(entry.link().name(), _ -> new Change(entry.link(), new LinkedHashMap<>()))
                    .spellings()
                    .computeIfAbsent(
                            text,
                            _ -> entry.instruction().spelling(variants.first().orElseThrow()));
        }
    }
}
