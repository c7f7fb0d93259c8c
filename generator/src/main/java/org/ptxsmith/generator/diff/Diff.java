package org.ptxsmith.generator.diff;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.IsaSpan;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Parallel;
import org.ptxsmith.generator.model.Placement;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;

/**
 * Finds what changed. Variants are matched by their words and operands, not by their forms, so that a form may be split,
 * merged or reworded without a change showing.
 */
public final class Diff {
    /** What the variants of the forms with one syntax line came to. */
    private static final class Tally {
        final Set<String> addedWords = new LinkedHashSet<>();
        final Set<String> removedWords = new LinkedHashSet<>();
        final Map<String, String> details = new LinkedHashMap<>();
        long added;
        long removed;
        boolean keepsAny;
        boolean breaking;

        void note(String what, Choice example, boolean breaks) {
            details.computeIfAbsent(what, _ -> what + ", as in " + example);
            breaking |= breaks;
        }
    }

    private final Side before;
    private final Side after;

    /** Between two targets or versions of one spec, only the presence of a variant can differ. */
    private final boolean oneSpec;

    private Diff(Side before, Side after) {
        this.before = before;
        this.after = after;
        this.oneSpec = !Objects.equals(before.target(), after.target()) || !Objects.equals(before.isa(), after.isa());
    }

    public static List<Change> between(Side before, Side after) {
        Diff diff = new Diff(before, after);
        List<String> names = Stream.of(after, before)
                .flatMap(side -> side.spec().instructions().stream())
                .map(Instruction::name)
                .distinct()
                .toList();
        return Parallel.map(names, diff::instruction).stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Change> instruction(String name) {
        List<Form> olds = before.forms(name);
        List<Form> news = after.forms(name);
        if (olds.stream()
                .map(Diff::substance)
                .toList()
                .equals(news.stream().map(Diff::substance).toList())) {
            return List.of();
        }
        Map<String, Tally> tallies = new LinkedHashMap<>();
        Set<String> oldWords = words(olds);
        Set<String> newWords = words(news);
        for (Form form : news) {
            Tally tally = tallies.computeIfAbsent(form.syntax(), _ -> new Tally());
            forEach(form, choice -> {
                Optional<Choice> old = counterpart(choice, olds, before);
                old.ifPresentOrElse(same -> compare(same, choice, tally), () -> {
                    tally.added++;
                    unshared(
                            choice,
                            oldWords,
                            tally.addedWords,
                            () -> tally.note("new combinations or operands", choice, false));
                });
            });
        }
        for (Form form : olds) {
            Tally tally = tallies.computeIfAbsent(form.syntax(), _ -> new Tally());
            forEach(form, choice -> {
                if (counterpart(choice, news, after).isPresent()) {
                    tally.keepsAny = true;
                } else {
                    tally.removed++;
                    tally.breaking = true;
                    unshared(
                            choice,
                            newWords,
                            tally.removedWords,
                            () -> tally.note("lost combinations or operands", choice, true));
                }
            });
        }
        List<Change> changes = new ArrayList<>();
        tallies.forEach((syntax, tally) -> change(name, syntax, tally).ifPresent(changes::add));
        return List.copyOf(changes);
    }

    private Optional<Change> change(String name, String syntax, Tally tally) {
        if (tally.added + tally.removed == 0 && tally.details.isEmpty()) {
            return Optional.empty();
        }
        Change.Kind kind = tally.keepsAny || (tally.added > 0 && tally.removed > 0)
                ? Change.Kind.CHANGED
                : tally.added > 0 ? Change.Kind.ADDED : Change.Kind.REMOVED;
        return Optional.of(new Change(
                name,
                syntax,
                kind,
                List.copyOf(tally.addedWords),
                List.copyOf(tally.removedWords),
                tally.added,
                tally.removed,
                kind == Change.Kind.CHANGED ? List.copyOf(tally.details.values()) : List.of(),
                tally.breaking && !oneSpec));
    }

    /** All of a form that calls depend on. Where that is equal, no variant needs a look. */
    private static List<Object> substance(Form form) {
        return List.of(
                form.opcode(),
                form.tag(),
                form.slots(),
                form.pieces(),
                form.rules(),
                form.availability(),
                form.effect());
    }

    private static void forEach(Form form, Consumer<Choice> action) {
        Choice.any(form).visit(form.slotsWhere(_ -> true), choice -> {
            action.accept(choice);
            return true;
        });
    }

    /** The modifiers that some variant has. */
    private static Set<String> words(List<Form> forms) {
        return forms.stream()
                .flatMap(form -> form.slotsWhere(_ -> true).stream()
                        .flatMap(slot -> Choice.any(form).over(List.of(slot)).stream()
                                .flatMap(choice -> form.slots().get(slot).words(choice.values(slot)).stream())))
                .collect(toSet());
    }

    private static void unshared(Choice choice, Set<String> others, Set<String> into, Runnable ifNone) {
        List<String> words = choice.words(_ -> true).stream()
                .filter(word -> !others.contains(word))
                .toList();
        into.addAll(words);
        if (words.isEmpty()) {
            ifNone.run();
        }
    }

    /** The other side's variant with the same words, the same tag, and operands of the same types. */
    private static Optional<Choice> counterpart(Choice choice, List<Form> forms, Side side) {
        List<String> words = choice.words(_ -> true);
        List<Object> operands = operands(choice);
        return forms.stream()
                .filter(form -> form.tag().equals(choice.form().tag()))
                .flatMap(form -> Placement.place(form, words, side.spec().vocabulary()).stream())
                .flatMap(variant -> variant.over(variant.form().shapeSlots()).stream())
                .filter(other -> other.words(_ -> true).size() == words.size()
                        && operands(other).equals(operands))
                .filter(other -> immediatesMeet(choice, other))
                .findFirst();
    }

    /** Two forms may share a spelling and differ only in the values of an immediate. */
    private static boolean immediatesMeet(Choice one, Choice other) {
        return IntStream.range(0, one.operands().size())
                .allMatch(i -> !(one.operands().get(i) instanceof Operand.Immediate ours
                                && other.operands().get(i) instanceof Operand.Immediate theirs)
                        || ours.values().get(one).meets(theirs.values().get(other)));
    }

    private static List<Object> operands(Choice choice) {
        return choice.operands().stream()
                .<Object>map(operand -> switch (operand) {
                    case Operand.Register register ->
                        List.of(
                                register.direction(),
                                register.type().get(choice).name(),
                                register.count().get(choice),
                                register.decoration().sign(),
                                register.decoration().selectors(),
                                register.decoration().needsSelector());
                    case Operand.Address address -> address.space().get(choice).name();
                    case Operand.Symbol symbol -> {
                        Lookup<StateSpace> space = symbol.space();
                        yield List.of(
                                symbol.kind(),
                                space == null ? "" : space.get(choice).name());
                    }
                    case Operand.Immediate _ -> Operand.Immediate.class;
                })
                .toList();
    }

    private void compare(Choice old, Choice now, Tally tally) {
        tally.keepsAny = true;
        if (oneSpec) {
            return;
        }
        compareAvailability("it", old.availability(), now.availability(), now, tally);
        compareSinks(old, now, tally);
        if (old.form().effect() != now.form().effect()) {
            tally.note("the effect is now " + now.form().effect().name().toLowerCase(Locale.ROOT), now, false);
        }
        if (old.hasCpp() != now.hasCpp()) {
            tally.note(now.hasCpp() ? "C++ can now call it" : "C++ can no longer call it", now, !now.hasCpp());
        }
        if (!old.words(slot -> slot.role() == Slot.Role.IMPLIED).stream()
                .allMatch(now.words(slot -> slot.role() == Slot.Role.IMPLIED)::contains)) {
            tally.note("a modifier that could be left out must now be written", now, true);
        }
        if (results(now).size() > 1 && !results(old).equals(results(now))) {
            tally.note("the results are now called " + String.join(" and ", results(now)), now, true);
        }
        for (int i = 0; i < now.operands().size(); i++) {
            if (old.operands().get(i) instanceof Operand.Immediate was
                    && now.operands().get(i) instanceof Operand.Immediate is
                    && !was.values().get(old).equals(is.values().get(now))) {
                tally.note(
                        is.name() + " is now " + is.values().get(now),
                        now,
                        !is.values().get(now).includes(was.values().get(old)));
            }
        }
    }

    private void compareSinks(Choice old, Choice now, Tally tally) {
        for (int i = 0; i < now.operands().size(); i++) {
            Optional<Availability> was = old.withSink(old.operands().get(i));
            Optional<Availability> is = now.withSink(now.operands().get(i));
            String sink = "a sink for " + now.operands().get(i).name();
            if (was.isPresent() != is.isPresent()) {
                tally.note(sink + (is.isPresent() ? " is now allowed" : " is no longer allowed"), now, is.isEmpty());
            } else if (is.isPresent()
                    && !(was.get().equals(old.availability()) && is.get().equals(now.availability()))) {
                compareAvailability(sink, was.get(), is.get(), now, tally);
            }
        }
    }

    private static List<String> results(Choice choice) {
        return choice.operands().stream()
                .filter(operand ->
                        operand instanceof Operand.Register register && register.direction() == Operand.Direction.OUT)
                .map(Operand::name)
                .toList();
    }

    /** Targets are matched by name, and one that only the new spec knows is no change to a variant. */
    private void compareAvailability(String what, Availability old, Availability now, Choice example, Tally tally) {
        Map<String, IsaSpan> was = byName(old);
        Map<String, IsaSpan> is = byName(now);
        is.keySet().removeIf(target -> before.spec().vocabulary().target(target).isEmpty());
        if (!was.equals(is)) {
            boolean narrower = was.entrySet().stream().anyMatch(entry -> {
                IsaSpan span = is.get(entry.getKey());
                return span == null || !span.and(entry.getValue()).equals(entry.getValue());
            });
            tally.note(what + " now needs " + now.describe() + ", not " + old.describe(), example, narrower);
        }
    }

    private static Map<String, IsaSpan> byName(Availability availability) {
        Map<String, IsaSpan> spans = new HashMap<>();
        availability.byTarget().forEach((target, span) -> spans.put(target.name(), span));
        return spans;
    }
}
