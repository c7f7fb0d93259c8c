package org.ptxsmith.generator.emit.site;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.emit.cpp.CppNames;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.IsaSpan;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Piece;
import org.ptxsmith.generator.model.Products;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Vocabulary;

/** The spec with its rules compiled, as JSON. docs/site.md has the format, and the site's script reads nothing else. */
final class Catalogue {
    private static final int FORMAT = 1;

    private final Vocabulary vocabulary;
    private final Map<Availability, Integer> availabilities = new LinkedHashMap<>();
    private final Map<String, Integer> orders = new TreeMap<>();

    private Catalogue(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    static String of(List<Entry> entries, Vocabulary vocabulary) {
        Catalogue catalogue = new Catalogue(vocabulary);
        List<Json> instructions = each(entries, catalogue::instruction);
        return new Json()
                .with("about", OutputFile.BANNER)
                .with("format", FORMAT)
                .with("versions", each(vocabulary.toolkits().keySet(), catalogue::version))
                .with("targets", each(vocabulary.targets(), catalogue::target))
                .with("orders", catalogue.orders)
                .with("availabilities", each(catalogue.availabilities.keySet(), Catalogue::spans))
                .with("instructions", instructions)
                .text();
    }

    private static <T> List<Json> each(Iterable<T> items, Function<T, Json> convert) {
        List<Json> converted = new ArrayList<>();
        for (T item : items) {
            converted.add(convert.apply(item));
        }
        return converted;
    }

    private Json version(IsaVersion isa) {
        return new Json()
                .with("isa", isa.toString())
                .with("cuda", vocabulary.products().writing(isa));
    }

    private Json target(Target target) {
        Products.Chip chip = vocabulary.products().chip(target);
        return new Json()
                .with("name", target.name())
                .with("life", span(target.life()))
                .with("architecture", chip.architecture())
                .with("gpus", chip.gpus())
                .with("dropped", chip.dropped());
    }

    private static Json spans(Availability availability) {
        Json spans = new Json();
        availability.byTarget().forEach((target, span) -> spans.with(target.name(), span(span)));
        return spans;
    }

    private static List<String> span(IsaSpan span) {
        return span.isOpen()
                ? List.of(span.from().toString())
                : List.of(span.from().toString(), span.until().toString());
    }

    private int number(Availability availability) {
        Integer known = availabilities.putIfAbsent(availability, availabilities.size());
        return known == null ? availabilities.size() - 1 : known;
    }

    private Json instruction(Entry entry) {
        Instruction instruction = entry.instruction();
        boolean hasCpp = !instruction.forCpp().forms().isEmpty();
        boolean hasJava = !instruction.forJava().forms().isEmpty();
        return new Json()
                .with("name", instruction.name())
                .with("group", instruction.group())
                .with("summary", instruction.summary())
                .with("page", entry.link().page())
                .with("manual", instruction.manualUrl())
                .with("register", instruction.isRegister())
                .with("aliases", instruction.aliases())
                .with("cpp", hasCpp ? CppNames.identifier(instruction.callName()) : null)
                .with("java", hasJava ? JavaExample.starter(instruction) : null)
                .with("isa", entry.link().isa())
                .with("targets", entry.link().targets())
                .with("reach", number(entry.reach()))
                .with("forms", each(instruction.forms(), this::form));
    }

    private Json form(Form form) {
        Tables tables = new Tables(form);
        return new Json()
                .with("syntax", form.syntax())
                .with("summary", form.summary())
                .with("manual", form.manualUrl())
                .with("opcode", form.opcode())
                .with("tag", form.tag())
                .with("directive", form.directive())
                .with("effect", name(form.effect()))
                .with("needs", number(form.availability()))
                .with("obsolete", form.availability().isObsolete())
                .with(
                        "simulated",
                        form.simulated().any() ? clauses(form.simulated().clauses()) : null)
                .with("slots", each(form.slots(), this::slot))
                .with("pieces", each(form.pieces(), piece -> piece(piece, tables)))
                .with("rules", each(form.rules(), this::rule));
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private Json slot(Slot slot) {
        for (String word : slot.role() == Slot.Role.OPERAND ? List.<String>of() : slot.words()) {
            int order = orders.containsKey(word) ? 0 : vocabulary.orderOf(word);
            if (order != 0) {
                orders.put(word, order);
            }
        }
        return new Json()
                .with("name", slot.name())
                .with("role", name(slot.role()))
                .with("words", slot.words())
                .with("order", slot.order());
    }

    private Json rule(Rule rule) {
        Rule.Outcome outcome = rule.outcome();
        return new Json()
                .with("when", clauses(rule.clauses()))
                .with("illegal", outcome instanceof Rule.Illegal illegal ? illegal.message() : null)
                .with("noCpp", outcome instanceof Rule.NoCpp noCpp ? noCpp.message() : null)
                .with("needs", outcome instanceof Rule.Needs needs ? number(needs.availability()) : null);
    }

    private static List<Json> clauses(List<Rule.Clause> clauses) {
        return each(clauses, clause -> {
            List<Integer> values = new ArrayList<>();
            for (long rest = clause.values(); rest != 0; rest &= rest - 1) {
                values.add(Long.numberOfTrailingZeros(rest));
            }
            return new Json().with("slot", clause.slot()).with("values", values);
        });
    }

    private static Json piece(Piece piece, Tables tables) {
        Operand operand = piece.operand();
        return new Json()
                .with("text", operand == null ? piece.text() : null)
                .with("operand", operand == null ? null : operand(operand, tables))
                .with("slot", piece.slot() == Piece.ALWAYS ? null : piece.slot());
    }

    private static Json operand(Operand operand, Tables tables) {
        Json json = new Json().with("name", operand.name());
        switch (operand) {
            case Operand.Register register ->
                json.with("kind", name(register.direction()))
                        .with("type", table(tables, operand, register.type(), RegisterType::name))
                        .with("count", table(tables, operand, register.count(), count -> count))
                        .with("selector", register.decoration().plainest())
                        .with("implicit", register.isImplicit());
            case Operand.Address address ->
                json.with("kind", "address").with("space", table(tables, operand, address.space(), StateSpace::name));
            case Operand.Immediate immediate ->
                json.with("kind", "immediate")
                        .with("values", table(tables, operand, immediate.values(), Ranges::toString));
            case Operand.Symbol symbol ->
                json.with("kind", "symbol")
                        .with("symbol", name(symbol.kind()))
                        .with("space", table(tables, operand, symbol.space(), StateSpace::name));
        }
        return json.with("note", operand.note());
    }

    private static <T> @Nullable Object table(
            Tables tables, Operand operand, @Nullable Lookup<T> lookup, Function<T, ?> convert) {
        return lookup == null ? null : tables.of(operand, lookup.slots(), choice -> convert.apply(lookup.get(choice)));
    }
}
