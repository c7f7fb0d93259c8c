package org.ptxsmith.generator.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values that each slot of a form may still have. With one value in each, it is a variant in one shape.
 *
 * <p>Narrowing a slot also removes what the rules then forbid elsewhere, so a search never walks the variants that
 * it has no use for.
 */
public final class Choice {
    private final Form form;
    private final long[] open;

    /** The clauses of each rule that forbids something. Every step of a search reads them, so they are arrays. */
    private final Rule.Clause[][] illegal;

    /** Whether the rules have already removed all that they plainly forbid. */
    private final boolean isSettled;

    /** These two are worked out on first use. Threads may race for them, since both are immutable. */
    private @Nullable List<Operand> operands;

    private @Nullable Availability operandReach;

    private Choice(Form form, Rule.Clause[][] illegal, long[] open, boolean isSettled) {
        this.form = form;
        this.illegal = illegal;
        this.open = open;
        this.isSettled = isSettled;
    }

    /** Every choice of the form. */
    public static Choice any(Form form) {
        List<Rule.Clause[]> illegal = new ArrayList<>();
        for (Rule rule : form.rules()) {
            if (rule.outcome() instanceof Rule.Illegal) {
                illegal.add(
                        rule.clauses().toArray(new Rule.Clause[rule.clauses().size()]));
            }
        }
        return new Choice(form, illegal.toArray(new Rule.Clause[illegal.size()][]), everyValue(form), false);
    }

    private static long[] everyValue(Form form) {
        long[] open = new long[form.slots().size()];
        for (int slot = 0; slot < open.length; slot++) {
            open[slot] = form.slots().get(slot).values();
        }
        return open;
    }

    public Form form() {
        return form;
    }

    /** The values that the slot may still have. */
    public long values(int slot) {
        return open[slot];
    }

    /** The slot's value; the lowest, if several are left. */
    public int value(int slot) {
        return Long.numberOfTrailingZeros(open[slot]);
    }

    /** Keeps only these values in the slot. The result need not be legal. */
    public Choice with(int slot, long values) {
        long[] narrowed = copy();
        narrowed[slot] &= values;
        return new Choice(form, illegal, narrowed, false);
    }

    /** Puts another value in the slot. The result need not be legal. */
    public Choice replace(int slot, int value) {
        long[] changed = copy();
        changed[slot] = Slot.bit(value);
        return new Choice(form, illegal, changed, false);
    }

    /** Only the optimising compiler makes {@code clone} quick. */
    private long[] copy() {
        return Arrays.copyOf(open, open.length);
    }

    /** The first legal choice within this one that leaves no slot open: the one with the fewest modifiers. */
    public Optional<Choice> first() {
        Choice settled = propagated();
        if (settled == null) {
            return Optional.empty();
        }
        for (int slot = 0; slot < open.length; slot++) {
            if (Long.bitCount(settled.open[slot]) > 1) {
                long lowest = Long.lowestOneBit(settled.open[slot]);
                Optional<Choice> found = settled.with(slot, lowest).first();
                return found.isPresent() ? found : settled.with(slot, ~lowest).first();
            }
        }
        return Optional.of(settled);
    }

    public boolean isPossible() {
        return first().isPresent();
    }

    /**
     * Visits each possible way to fill the given slots, until the visitor returns false.
     *
     * @return whether it visited all
     */
    public boolean visit(List<Integer> slots, Predicate<Choice> visitor) {
        Choice settled = propagated();
        if (settled == null) {
            return true;
        }
        for (int slot : slots) {
            if (Long.bitCount(settled.open[slot]) > 1) {
                for (long rest = settled.open[slot]; rest != 0; rest &= rest - 1) {
                    if (!settled.with(slot, Long.lowestOneBit(rest)).visit(slots, visitor)) {
                        return false;
                    }
                }
                return true;
            }
        }
        return !settled.isPossible() || visitor.test(settled);
    }

    /** Each possible way to fill the given slots, which must be few: use {@link #visit} for variants. */
    public List<Choice> over(List<Integer> slots) {
        List<Choice> found = new ArrayList<>();
        visit(slots, found::add);
        return found;
    }

    /** This choice without the values that the rules plainly forbid. Empty if nothing is left. */
    public Optional<Choice> settled() {
        return Optional.ofNullable(propagated());
    }

    /** Removes each value that would complete an illegal rule. Null if nothing is left. */
    private @Nullable Choice propagated() {
        if (isSettled) {
            return this;
        }
        long[] left = copy();
        for (long values : left) {
            if (values == 0) {
                return null;
            }
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Rule.Clause[] clauses : illegal) {
                Rule.Clause last = lastToHold(clauses, left);
                if (last != null) {
                    left[last.slot()] &= ~last.values();
                    if (left[last.slot()] == 0) {
                        return null;
                    }
                    changed = true;
                }
            }
        }
        return new Choice(form, illegal, left, true);
    }

    /** A clause that can hold while all the others do hold, if there is one. */
    private static Rule.@Nullable Clause lastToHold(Rule.Clause[] clauses, long[] left) {
        Rule.Clause undecided = null;
        for (Rule.Clause clause : clauses) {
            long values = left[clause.slot()];
            if ((values & clause.values()) == 0) {
                return null;
            }
            if ((values & ~clause.values()) != 0) {
                if (undecided != null) {
                    return null;
                }
                undecided = clause;
            }
        }
        return undecided == null ? clauses[0] : undecided;
    }

    /** Whether the rule holds for everything within this choice. */
    public boolean meets(Rule rule) {
        for (Rule.Clause clause : rule.clauses()) {
            if ((open[clause.slot()] & ~clause.values()) != 0) {
                return false;
            }
        }
        return true;
    }

    /** The outcomes of this kind, of the rules that hold. */
    public <T extends Rule.Outcome> Stream<T> outcomes(Class<T> kind) {
        return form.rules().stream()
                .filter(rule -> kind.isInstance(rule.outcome()) && meets(rule))
                .map(rule -> kind.cast(rule.outcome()));
    }

    /** What everything within this choice needs. */
    public Availability availability() {
        Availability availability = form.availability();
        for (Rule rule : form.rules()) {
            if (rule.outcome() instanceof Rule.Needs needs && meets(rule)) {
                availability = availability.and(needs.availability());
            }
        }
        return availability;
    }

    /** Where any variant within this choice exists, of which there must be one. */
    public Availability reach() {
        Set<Integer> limiting = new LinkedHashSet<>();
        for (Rule rule : form.rules()) {
            if (rule.outcome() instanceof Rule.Needs) {
                rule.clauses().forEach(clause -> limiting.add(clause.slot()));
            }
        }
        return widen(first().orElseThrow().availability(), List.copyOf(limiting));
    }

    /** Filling a slot can only narrow where a choice exists, so most choices need no closer look. */
    private Availability widen(Availability found, List<Integer> limiting) {
        Availability atMost = found.or(availability());
        if (limiting.isEmpty() || atMost.equals(found)) {
            return atMost;
        }
        for (Choice narrower : over(limiting.subList(0, 1))) {
            found = narrower.widen(found, limiting.subList(1, limiting.size()));
        }
        return found;
    }

    /** Where any variant with these operands may exist: the rules on other slots can only narrow it. */
    public Availability operandReach() {
        Availability known = operandReach;
        if (known == null) {
            long[] wider = everyValue(form);
            for (int slot : form.operandSlots()) {
                wider[slot] = open[slot];
            }
            operandReach = known = new Choice(form, illegal, wider, false)
                    .settled()
                    .orElseThrow()
                    .availability();
        }
        return known;
    }

    /** Where this variant exists with {@code _} for the operand, or for elements of it. Empty if it allows no sink. */
    public Optional<Availability> withSink(Operand operand) {
        Sinks sinks = operand instanceof Operand.Register register
                ? register.decoration().sinks()
                : null;
        return sinks != null && sinks.variants().find(this).orElse(false)
                ? Optional.of(availability().and(sinks.needs()))
                : Optional.empty();
    }

    public boolean isSimulated() {
        return form.simulated().covers(this);
    }

    public boolean hasCpp() {
        for (Rule rule : form.rules()) {
            if (rule.outcome() instanceof Rule.NoCpp && meets(rule)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the address must be the name of a variable: a parameter of a call, which is why C++ cannot pass it. */
    public boolean namesVariable(Operand.Address address) {
        return !hasCpp()
                && address.space()
                        .find(this)
                        .filter(space -> space.words().contains("param"))
                        .isPresent();
    }

    /** The chosen words of the slots that pass the test, in the order of the syntax line. */
    public List<String> words(Predicate<Slot> test) {
        List<String> words = new ArrayList<>();
        for (int i = 0; i < open.length; i++) {
            Slot slot = form.slots().get(i);
            if (value(i) != Slot.ABSENT && slot.role() != Slot.Role.OPERAND && test.test(slot)) {
                words.add(slot.word(value(i)));
            }
        }
        return words;
    }

    public String mnemonic() {
        StringBuilder text = new StringBuilder(form.opcode());
        for (String word : words(Slot::isInMnemonic)) {
            text.append('.').append(word);
        }
        return text.toString();
    }

    /** The operands of this shape, in PTX order. */
    public List<Operand> operands() {
        List<Operand> known = operands;
        if (known == null) {
            List<Operand> found = new ArrayList<>();
            for (Piece piece : form.pieces()) {
                if (piece.operand() != null && piece.isIn(this)) {
                    found.add(piece.operand());
                }
            }
            operands = known = List.copyOf(found);
        }
        return known;
    }

    public boolean has(Operand.Symbol.Kind kind) {
        for (Operand operand : operands()) {
            if (operand instanceof Operand.Symbol symbol && symbol.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    /** Whether the operand is an optional one. */
    public boolean isOptional(Operand operand) {
        for (Piece piece : form.pieces()) {
            if (piece.slot() != Piece.ALWAYS
                    && piece.operand() != null
                    && operand.name().equals(piece.operand().name())) {
                return true;
            }
        }
        return false;
    }

    /** The word by which a call asks for an optional result: with_pred or with_value. Empty for any other operand. */
    public Optional<String> request(Operand.Register register) {
        if (register.direction() != Operand.Direction.OUT || !isOptional(register)) {
            return Optional.empty();
        }
        return Optional.of(
                register.type().get(this).kind() == RegisterType.Kind.PREDICATE ? "with_pred" : "with_value");
    }

    /** The operand list of this shape, with each operand as the function spells it. */
    public String operandText(Function<Operand, String> spell) {
        StringBuilder text = new StringBuilder();
        for (Piece piece : form.pieces()) {
            Operand operand = piece.operand();
            if (piece.isIn(this) && !(operand instanceof Operand.Register register && register.isImplicit())) {
                text.append(operand == null ? piece.text() : spell.apply(operand));
            }
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return (mnemonic() + " " + operandText(Operand::name)).strip();
    }
}
