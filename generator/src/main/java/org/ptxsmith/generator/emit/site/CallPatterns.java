package org.ptxsmith.generator.emit.site;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.ptxsmith.generator.emit.Blanks;
import org.ptxsmith.generator.emit.cpp.CppExample;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Slot;

/**
 * The C++ and Java examples of all variants of a form. There is one pattern for each outline of a call, in which
 * {@code «3»} stands for the blank with that index.
 */
final class CallPatterns implements Blanks {
    private final Instruction instruction;
    private final Form form;
    private final Tables tables;

    /** The slots that decide whether C++ has a call. */
    private final Set<Integer> cppSlots = new TreeSet<>();

    /** Each with its mark. The patterns of a form have most of them in common. */
    private final Map<Object, String> blanks = new LinkedHashMap<>();

    private final Map<UnaryOperator<String>, Map<Integer, String>> words = new HashMap<>();
    private final List<Json> patterns = new ArrayList<>();
    private final Map<String, Integer> patternByOutline = new HashMap<>();

    private CallPatterns(Instruction instruction, Form form) {
        this.instruction = instruction;
        this.form = form;
        this.tables = new Tables(form);
        for (Rule rule : form.rules()) {
            if (rule.outcome() instanceof Rule.NoCpp) {
                rule.clauses().forEach(clause -> cppSlots.add(clause.slot()));
            }
        }
    }

    static Json of(Instruction instruction, Form form) {
        CallPatterns calls = new CallPatterns(instruction, form);
        return new Json()
                .with("pattern", calls.tables.of(calls.outlineSlots(), calls::pattern))
                .with("patterns", calls.patterns)
                .with("blanks", calls.blanks.keySet());
    }

    /** The slots that {@link #outline} depends on. */
    private List<Integer> outlineSlots() {
        Set<Integer> slots = new TreeSet<>(cppSlots);
        slots.addAll(form.slotsWhere(slot -> slot.role() == Slot.Role.OPERAND || (slot.isType() && slot.isOptional())));
        Choice any = Choice.any(form);
        for (Operand operand : form.operands()) {
            if (operand instanceof Operand.Register register) {
                if (register.count().distinct().contains(Operand.Register.SCALAR)) {
                    slots.addAll(register.count().slots());
                }
                if (register.direction() == Operand.Direction.OUT && any.isOptional(register)) {
                    slots.addAll(register.type().slots());
                }
            }
        }
        return List.copyOf(slots);
    }

    /** What no blank can change: the operands, which are vectors, how results are asked for, and the last type. */
    private String outline(Choice variant) {
        StringBuilder outline = new StringBuilder().append(variant.hasCpp());
        for (int slot = 0; slot < form.slots().size(); slot++) {
            outline.append(form.slots().get(slot).isType() && variant.value(slot) != Slot.ABSENT ? 't' : '-');
        }
        for (Operand operand : variant.operands()) {
            outline.append(' ').append(operand.name());
            if (operand instanceof Operand.Register register) {
                outline.append(register.isVector(variant) ? "[]" : "");
                outline.append(variant.request(register).orElse(""));
            }
        }
        return outline.toString();
    }

    private int pattern(Choice choice) {
        Choice variant = choice.first().orElseThrow();
        return patternByOutline.computeIfAbsent(outline(variant), _ -> {
            patterns.add(new Json()
                    .with("cpp", CppExample.of(instruction, variant, this).orElse(null))
                    .with("java", JavaExample.of(instruction, variant, this)));
            return patterns.size() - 1;
        });
    }

    @Override
    public String by(Operand operand, Function<Choice, String> text) {
        // Where C++ has no call, an address may have to be a variable.
        Set<Integer> slots = new TreeSet<>(operand instanceof Operand.Address ? cppSlots : Set.of());
        for (Lookup<?> lookup : operand.lookups()) {
            slots.addAll(lookup.slots());
        }
        return blank(tables.of(operand, List.copyOf(slots), text));
    }

    @Override
    public String word(int slot, UnaryOperator<String> spell) {
        return words.computeIfAbsent(spell, _ -> new HashMap<>())
                .computeIfAbsent(
                        slot, _ -> blank(tables.of(List.of(slot), choice -> new Filled(choice).word(slot, spell))));
    }

    @Override
    public String list(String open, List<String> items, String close) {
        return blank(new TreeMap<>(Map.of("open", open, "items", items, "close", close)));
    }

    private String blank(Object filling) {
        if (filling instanceof String constant) {
            return constant;
        }
        return blanks.computeIfAbsent(filling, _ -> "«" + blanks.size() + "»");
    }
}
