package org.ptxsmith.generator.emit.cpp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.emit.OutputException;
import org.ptxsmith.generator.emit.Wrap;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Decoration;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Slot;

/** Encodes an instruction's forms as the string of numbers that table.cuh describes. */
final class Table {
    private static final int WIDER = 8;
    private static final int WRITTEN = 16;
    private static final int VECTOR = 32;
    private static final int MINUS = 64;
    private static final int UNTYPED = 128;
    private static final long BIAS = 1L << 40;
    private static final int PIECE_BITS = 16;
    private static final int PIECE = 0xffff;
    private static final int LINE_WIDTH = 110;

    private final Instruction instruction;
    private final Numbering numbering;
    private final Messages messages;

    /** The operands and what they refer to, each once; after the number that says where they end, and the name. */
    private final List<Integer> pool = new ArrayList<>(List.of(0));

    private final Map<List<Integer>, Integer> pooled = new HashMap<>();
    private final List<List<Integer>> forms = new ArrayList<>();

    Table(Instruction instruction, Numbering numbering, Messages messages) {
        this.instruction = instruction;
        this.numbering = numbering;
        this.messages = messages;
        instruction.name().chars().forEach(pool::add);
        pool.add(0);
    }

    /** The insides of the string literals, with each form on lines of its own. */
    List<String> lines() {
        pool.set(0, pool.size());
        List<Integer> head = new ArrayList<>(pool);
        head.add(forms.size());
        if (head.size() + forms.stream().mapToInt(List::size).sum() > PIECE) {
            throw new OutputException(instruction.location() + ": " + instruction.name()
                    + " has too many forms and operand shapes for one C++ table");
        }
        return Stream.concat(Stream.of(head), forms.stream())
                .flatMap(numbers -> escape(numbers).stream())
                .toList();
    }

    static List<String> escape(List<Integer> numbers) {
        List<String> escapes = numbers.stream()
                .map(n -> n < 64 ? "\\" + Integer.toOctalString(n) : "\\x" + Integer.toHexString(n))
                .toList();
        return Wrap.items(escapes, "", LINE_WIDTH);
    }

    /** Adds a form; {@code shapes} gives the number of the function that runs each of its signatures. */
    void add(Form form, List<Signature> signatures, ToIntFunction<Signature> shapes) {
        int filter = form.modifiers().stream()
                .mapToInt(word -> 1 << (numbering.word(word) % Integer.SIZE))
                .reduce(0, (a, b) -> a | b);
        List<Integer> slots = list(IntStream.range(0, form.slots().size()).mapToObj(slot -> slot(form, slot)));
        List<Integer> calls = list(signatures.stream()
                .map(signature -> signature(signature, shapes.applyAsInt(signature)))
                .distinct());
        Stream<Rule> rules = Stream.concat(
                form.rules().stream(), Stream.of(new Rule(List.of(), new Rule.Needs(form.availability()))));
        int callsAt = 5 + slots.size();
        forms.add(sized(join(
                List.of(filter >>> PIECE_BITS, filter & PIECE, callsAt, callsAt + calls.size()),
                slots,
                calls,
                list(rules.map(rule -> rule(form, rule))))));
    }

    private List<Integer> slot(Form form, int index) {
        Slot slot = form.slots().get(index);
        Stream<String> words = slot.role() == Slot.Role.OPERAND ? Stream.of() : slot.words().stream();
        int role = List.of(Slot.Role.values()).indexOf(slot.role());
        return join(
                List.of(role, slot.order(), messages.slot(form, index)),
                list(words.map(word -> List.of(numbering.word(word)))));
    }

    private List<Integer> signature(Signature signature, int shape) {
        Choice choice = signature.choice();
        List<Integer> numbers = join(
                List.of(
                        shape,
                        numbering.resultStruct(signature.fields()),
                        signature.parameters().size(),
                        signature.returned().size()),
                list(choice.form().shapeSlots().stream().map(slot -> List.of(slot, choice.value(slot)))));
        for (Signature.Parameter parameter : signature.parameters()) {
            int message = parameter.operand() == null ? 0 : messages.parameter(parameter);
            numbers.add(pooled(operand(parameter.role(), parameter.operand(), parameter.vector(), message)));
        }
        signature.returned().forEach(result -> numbers.add(pooled(operand(Signature.Role.OUTPUT, result, false, 0))));
        return sized(numbers);
    }

    private List<Integer> operand(Signature.Role role, @Nullable Operand operand, boolean vector, int message) {
        int flags = List.of(Signature.Role.values()).indexOf(role) | (vector ? VECTOR : 0);
        if (operand instanceof Operand.Register register) {
            Decoration decoration = register.decoration();
            return List.of(
                    flags
                            | (register.wider() ? WIDER : 0)
                            | (register.untyped() ? UNTYPED : 0)
                            | (decoration.sign().equals("-") ? MINUS : 0),
                    message,
                    types(register.type()),
                    lookup(register.count(), count -> count),
                    decoration.selectors().isEmpty() ? 0 : selectors(decoration));
        }
        if (operand instanceof Operand.Address address) {
            Lookup<RegisterType> pointee = address.pointee();
            return List.of(
                    flags | (address.written() ? WRITTEN : 0),
                    message,
                    lookup(address.space(), numbering::space),
                    pointee == null ? 0 : types(pointee),
                    0);
        }
        return List.of(
                flags,
                message,
                operand instanceof Operand.Immediate immediate ? lookup(immediate.values(), this::ranges) : 0,
                0,
                0);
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
        return pooled(join(
                list(IntStream.range(0, lookup.slots().size())
                        .mapToObj(i ->
                                List.of(lookup.slots().get(i), lookup.radices().get(i)))),
                lookup.values().stream()
                        .map(value -> value.map(number::applyAsInt).orElse(0))
                        .toList()));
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
        if (rule.outcome() instanceof Rule.Needs needs) {
            Stream<List<Integer>> runs = needs.availability().runs().stream()
                    .map(run -> List.of(
                            run.firstCode(),
                            run.lastCode(),
                            run.span().from().code(),
                            run.span().until().code()));
            return sized(join(List.of(0), clauses, list(runs)));
        }
        String message = rule.outcome() instanceof Rule.Illegal illegal
                ? illegal.message()
                : ((Rule.NoCpp) rule.outcome()).message();
        return sized(join(List.of(messages.number(message)), clauses));
    }

    private int pooled(List<Integer> numbers) {
        return pooled.computeIfAbsent(numbers, fresh -> {
            pool.addAll(fresh);
            return pool.size() - fresh.size();
        });
    }

    /** The number of items, then the items. */
    private static List<Integer> list(Stream<List<Integer>> items) {
        List<List<Integer>> all = items.toList();
        return join(List.of(all.size()), all.stream().flatMap(List::stream).toList());
    }

    /** The numbers after their total size, so that a reader can step over them. */
    private static List<Integer> sized(List<Integer> numbers) {
        return join(List.of(numbers.size() + 1), numbers);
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
