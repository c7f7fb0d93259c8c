package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.OutputException;
import org.ptxsmith.generator.emit.Wrap;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Decoration;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Sinks;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;

/** Encodes an instruction's forms as the string of numbers that table.cuh describes. */
final class Table {
    /** In the order of {@code operand_flag} in table.cuh, after the bits of the role. */
    private enum Flag {
        WIDER,
        WRITTEN,
        VECTOR,
        MINUS,
        UNTYPED,
        KEPT,
        SELECTORS,
        HOLDS,
        SINKS,
        PADDED;

        private static final List<Flag> ALL = List.of(values());

        int when(boolean set) {
            return set ? 16 << ALL.indexOf(this) : 0;
        }
    }

    private static final List<Signature.Role> ROLES = List.of(Signature.Role.values());
    private static final long BIAS = 1L << 40;
    private static final int PIECE_BITS = 16;
    private static final int PIECE = 0xffff;
    private static final int LINE_WIDTH = 110;

    private final Instruction instruction;
    private final Numbering numbering;
    private final Messages messages;
    private final Padding padding;

    /** What the forms refer to, each once; after the number that says where they end, and who the instruction is. */
    private final List<Integer> pool = new ArrayList<>(List.of(0));

    private final Map<List<Integer>, Integer> pooled = new HashMap<>();

    /** The offset of each lookup, by the numbers of its distinct values. All signatures of a form have the same ones. */
    private final IdentityHashMap<Lookup<?>, Map<List<Integer>, Integer>> lookups = new IdentityHashMap<>();

    private final List<List<Integer>> forms = new ArrayList<>();

    Table(Instruction instruction, Numbering numbering, Messages messages, Padding padding) {
        this.padding = padding;
        this.instruction = instruction;
        this.numbering = numbering;
        this.messages = messages;
        pool.add(instruction.name().length());
        instruction.name().chars().forEach(pool::add);
    }

    /** The insides of the string literals. */
    List<String> lines() {
        pool.set(0, pool.size());
        List<Integer> numbers = join(pool, list(forms.stream()));
        if (numbers.size() > PIECE) {
            throw new OutputException(instruction.location() + ": " + instruction.name()
                    + " has too many forms and operand shapes for one C++ table");
        }
        return escape(numbers);
    }

    /** A number is written as a character where that cannot be read as more of the escape before it. */
    static List<String> escape(List<Integer> numbers) {
        List<String> items = new ArrayList<>();
        String last = "";
        for (int n : numbers) {
            boolean isPlain = '(' <= n && n <= '~' && n != '?' && n != '\\';
            boolean continues = last.startsWith("\\") && Character.digit(n, last.startsWith("\\x") ? 16 : 8) >= 0;
            last = isPlain && !continues
                    ? Character.toString(n)
                    : n < 512 ? "\\" + Integer.toOctalString(n) : "\\x" + Integer.toHexString(n);
            items.add(last);
        }
        return Wrap.items(items, "", LINE_WIDTH);
    }

    /** Adds a form; {@code shapes} has the function that runs each of its signatures. */
    void add(Form form, List<Signature> signatures, Shapes shapes) {
        int filter = filter(form.modifiers(), Integer.SIZE);
        Stream<Rule> rules = Stream.concat(
                form.rules().stream(), Stream.of(new Rule(List.of(), new Rule.Needs(form.availability()))));
        forms.add(List.of(
                filter >>> PIECE_BITS,
                filter & PIECE,
                offsets(IntStream.range(0, form.slots().size()).mapToObj(slot -> slot(form, slot))),
                offsets(signatures.stream()
                        .map(signature -> signature(signature, shapes.number(signature)))
                        .distinct()),
                pooled(list(rules.map(rule -> List.of(filledSlots(rule), pooled(rule(form, rule))))))));
    }

    /** A bit for each word, so that a search can skip what cannot have one. */
    private int filter(Collection<String> words, int bits) {
        int filter = 0;
        for (String word : words) {
            filter |= 1 << (numbering.word(word) % bits);
        }
        return filter;
    }

    /** A bit for each slot without which the rule does not hold. */
    private static int filledSlots(Rule rule) {
        int filter = 0;
        for (Rule.Clause clause : rule.clauses()) {
            filter |= (clause.values() & Slot.bit(Slot.ABSENT)) == 0 ? 1 << (clause.slot() % PIECE_BITS) : 0;
        }
        return filter;
    }

    /** Pools each item, and the list of their offsets. */
    private int offsets(Stream<List<Integer>> items) {
        return pooled(list(items.map(item -> List.of(pooled(item)))));
    }

    private List<Integer> slot(Form form, int index) {
        Slot slot = form.slots().get(index);
        List<String> words = slot.role() == Slot.Role.OPERAND ? List.of() : slot.words();
        int role =
                List.of(Slot.Role.values()).indexOf(instruction.impliesInCpp(slot) ? Slot.Role.IMPLIED : slot.role());
        return join(
                List.of(role, slot.order(), messages.slot(form, index), filter(words, PIECE_BITS)),
                list(words.stream().map(word -> List.of(numbering.word(word)))));
    }

    private List<Integer> signature(Signature signature, int shape) {
        Choice choice = signature.choice();
        List<Integer> numbers = join(
                List.of(
                        signature.parameters().size(),
                        signature.returned().size(),
                        shape,
                        numbering.resultStruct(signature.fields())),
                list(choice.form().shapeSlots().stream().map(slot -> List.of(slot, choice.value(slot)))));
        for (Signature.Parameter parameter : signature.parameters()) {
            int message = parameter.operand() == null ? 0 : messages.parameter(parameter);
            numbers.add(pooled(operand(signature, parameter, message)));
        }
        for (Operand.Register result : signature.returned()) {
            Signature.Parameter parameter =
                    new Signature.Parameter(Signature.Role.OUTPUT, result.name(), result, false);
            numbers.add(pooled(operand(signature, parameter, messages.returned(result))));
        }
        return numbers;
    }

    private List<Integer> operand(Signature signature, Signature.Parameter parameter, int message) {
        boolean sinks = parameter.role() == Signature.Role.SINK || parameter.role() == Signature.Role.SUNK;
        Signature.Role role = parameter.role() == Signature.Role.SUNK ? Signature.Role.INPUT : parameter.role();
        int flags = ROLES.indexOf(role) | Flag.VECTOR.when(parameter.vector());
        Operand operand = parameter.operand();
        if (operand instanceof Operand.Register register) {
            Decoration decoration = register.decoration();
            Lookup<StateSpace> holds = register.holds();
            boolean selectors = !decoration.selectors().isEmpty();
            int counts = lookup(register.count(), count -> count);
            int rooms = padding == Padding.NONE
                    ? counts
                    : lookup(register.count(), count -> padding.room(signature, register, count));
            List<Integer> numbers = List.of(
                    flags
                            | Flag.PADDED.when(rooms != counts)
                            | Flag.WIDER.when(register.wider())
                            | Flag.UNTYPED.when(register.untyped())
                            | Flag.MINUS.when(decoration.sign().equals("-"))
                            | Flag.KEPT.when(signature.keeps(register))
                            | Flag.SELECTORS.when(selectors)
                            | Flag.HOLDS.when(holds != null)
                            | Flag.SINKS.when(sinks),
                    message,
                    types(register.type()),
                    counts,
                    sinks
                            ? sinks(requireNonNull(decoration.sinks()))
                            : selectors ? selectors(decoration) : holds != null ? lookup(holds, numbering::space) : 0);
            return rooms == counts ? numbers : join(numbers, List.of(rooms));
        }
        if (operand instanceof Operand.Address address) {
            Lookup<RegisterType> pointee = address.pointee();
            return List.of(
                    flags | Flag.WRITTEN.when(address.written()),
                    message,
                    lookup(address.space(), numbering::space),
                    pointee == null ? 0 : types(pointee));
        }
        return operand instanceof Operand.Immediate immediate
                ? List.of(flags, message, lookup(immediate.values(), this::ranges))
                : List.of(flags, message);
    }

    private int sinks(Sinks sinks) {
        return lookup(sinks.variants(), allowed -> allowed ? runs(sinks.needs()) : 0);
    }

    private int runs(Availability availability) {
        return pooled(list(availability.runs().stream()
                .map(run -> List.of(
                        run.firstCode(),
                        run.lastCode(),
                        run.span().from().code(),
                        run.span().until().code()))));
    }

    private int selectors(Decoration decoration) {
        return pooled(list(decoration.selectors().stream()
                .map(pattern -> join(
                        List.of(pattern.length() / 2), pattern.chars().boxed().toList()))));
    }

    private int types(Lookup<RegisterType> types) {
        return lookup(types, type -> numbering.word(type.name()));
    }

    private <T> int lookup(Lookup<T> lookup, ToIntFunction<T> number) {
        List<Integer> numbers = new ArrayList<>();
        for (T value : lookup.distinct()) {
            numbers.add(number.applyAsInt(value));
        }
        Map<List<Integer>, Integer> known = lookups.computeIfAbsent(lookup, _ -> new HashMap<>());
        Integer offset = known.get(numbers);
        if (offset == null) {
            offset = pooled(rows(lookup, number));
            known.put(numbers, offset);
        }
        return offset;
    }

    private static <T> List<Integer> rows(Lookup<T> lookup, ToIntFunction<T> number) {
        List<Integer> numbers = new ArrayList<>(List.of(lookup.slots().size()));
        for (int i = 0; i < lookup.slots().size(); i++) {
            numbers.add(lookup.slots().get(i));
            numbers.add(lookup.radices().get(i));
        }
        for (Optional<T> value : lookup.values()) {
            numbers.add(value.isPresent() ? number.applyAsInt(value.get()) : 0);
        }
        return numbers;
    }

    private int ranges(Ranges ranges) {
        return pooled(list(ranges.ranges().stream().map(range -> join(wide(range.low()), wide(range.high())))));
    }

    private static List<Integer> wide(long number) {
        return IntStream.of(2, 1, 0)
                .mapToObj(piece -> piece(number + BIAS, piece))
                .toList();
    }

    private static int piece(long bits, int index) {
        return (int) (bits >>> (PIECE_BITS * index)) & PIECE;
    }

    private List<Integer> rule(Form form, Rule rule) {
        List<Integer> clauses = list(rule.clauses().stream()
                .map(clause -> join(
                        List.of(clause.slot()),
                        list(IntStream.rangeClosed(
                                        0,
                                        form.slots().get(clause.slot()).words().size() / PIECE_BITS)
                                .mapToObj(index -> List.of(piece(clause.values(), index)))))));
        List<Integer> outcome = switch (rule.outcome()) {
            case Rule.Needs(Availability availability) -> List.of(0, runs(availability));
            case Rule.Illegal(String message) -> List.of(messages.number(message), 0);
            case Rule.NoCpp(String message) -> List.of(messages.number(message), 0);
        };
        return join(outcome, clauses);
    }

    private int pooled(List<Integer> numbers) {
        Integer known = pooled.putIfAbsent(numbers, pool.size());
        if (known != null) {
            return known;
        }
        pool.addAll(numbers);
        return pool.size() - numbers.size();
    }

    /** The number of items, then the items. */
    private static List<Integer> list(Stream<List<Integer>> items) {
        List<List<Integer>> all = items.toList();
        List<Integer> numbers = new ArrayList<>(List.of(all.size()));
        all.forEach(numbers::addAll);
        return numbers;
    }

    @SafeVarargs
    private static List<Integer> join(List<Integer>... parts) {
        List<Integer> all = new ArrayList<>();
        for (List<Integer> part : parts) {
            all.addAll(part);
        }
        return all;
    }
}
