package org.ptxsmith.runtime.table;

import java.util.ArrayList;
import java.util.List;
import org.ptxsmith.runtime.code.Variant;

/** The legal variant that a call means, in one shape. */
public final class Match {
    private final String instruction;
    private final List<Formal> operands;
    private final int[] chosen;
    private final List<Needs> needs = new ArrayList<>();
    private final List<String> directives = new ArrayList<>();
    private final boolean readsSpecialRegister;
    private final Variant variant;

    Match(String instruction, Form form, Shape shape, List<Formal> operands, int[] chosen) {
        this.instruction = instruction;
        this.operands = operands;
        this.chosen = chosen;
        this.readsSpecialRegister = !form.opcode().equals(instruction);
        boolean simulated = false;
        for (Rule rule : form.rules()) {
            if (rule instanceof Rule.Illegal || !rule.holds(chosen)) {
                continue;
            }
            if (rule instanceof Rule.Limited limited) {
                needs.add(limited.needs());
            } else if (rule instanceof Rule.Simulated) {
                simulated = true;
            } else {
                directives.add(((Rule.Directive) rule).text());
            }
        }
        this.variant = describe(form, shape, simulated);
    }

    private Variant describe(Form form, Shape shape, boolean simulated) {
        StringBuilder mnemonic = new StringBuilder(form.opcode());
        List<String> modifiers = new ArrayList<>();
        List<String> types = new ArrayList<>();
        for (int i = 0; i < chosen.length; i++) {
            Slot slot = form.slots().get(i);
            if (chosen[i] != 0 && slot.role() != Slot.Role.OPERAND) {
                String word = slot.words().get(chosen[i] - 1);
                modifiers.add(word);
                if (slot.order() == Slot.TYPE_ORDER) {
                    types.add(word);
                }
                if (slot.isInMnemonic()) {
                    mnemonic.append('.').append(word);
                }
            }
        }
        List<String> names = new ArrayList<>();
        List<String> results = new ArrayList<>();
        for (Formal operand : operands) {
            names.add(operand.name());
            if (operand.isResult()) {
                results.add(operand.name());
            }
        }
        String name = form.opcode();
        if (readsSpecialRegister) {
            // Such a form has no slots: its opcode is a whole mnemonic, which ends in the type.
            List<String> words = List.of(name.split("\\.", -1));
            name = words.getFirst();
            modifiers.addAll(words.subList(1, words.size()));
            types.add(words.getLast());
            names.add("a");
        }
        return new Variant(
                name, form.tag(), mnemonic.toString(), modifiers, types, names, results, simulated, shape.text());
    }

    public Variant variant() {
        return variant;
    }

    /** The operands in PTX order, results included. */
    public List<Formal> operands() {
        return operands;
    }

    public List<Needs> needs() {
        return needs;
    }

    /** What a kernel or its module must declare to use it. */
    public List<String> directives() {
        return directives;
    }

    public int bits(Formal.Register register) {
        return register.bits().get(chosen);
    }

    public int count(Formal.Register register) {
        return register.count().get(chosen);
    }

    public boolean takesSink(Formal.Register register) {
        return register.takesSink().get(chosen);
    }

    /**
     * Whether a number can stand in the text for the last argument, in place of a register that holds it. ptxas is
     * choosy beside vectors, with several types, about a lone operand or a 16-bit type, and within brackets.
     */
    public boolean takesLiteral(Formal.Register register) {
        for (int i = 0; i < operands.size(); i++) {
            if (operands.get(i) instanceof Formal.Register other && count(other) > 0) {
                return false;
            }
        }
        List<String> types = variant.types();
        boolean hasShortType = types.size() == 1 && types.getFirst().endsWith("16");
        return !register.isUpdated()
                && types.size() <= 1
                && operands.size() > 1
                && (hasShortType ? bits(register) == Short.SIZE : bits(register) >= Integer.SIZE)
                && !variant.layout().endsWith("];");
    }

    public boolean readsSpecialRegister() {
        return readsSpecialRegister;
    }

    /** How messages call it: the mnemonic, or the name of the special register that it reads. */
    public String spelling() {
        return readsSpecialRegister ? instruction : variant.mnemonic();
    }
}
