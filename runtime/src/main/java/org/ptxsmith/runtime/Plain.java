package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.code.Guard;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Variant;
import org.ptxsmith.runtime.table.Needs;

/**
 * Adds the few instructions that the builder itself needs, so that it works with bindings that lack them. Each is
 * written as a syntax line with the operand names of the spec, such as {@code ld.global.b32 d, [a]}.
 */
final class Plain {
    private static final List<String> RESULTS = List.of("d", "p");

    private final Body body;

    Plain(Body body) {
        this.body = body;
    }

    void add(String syntax, Operand... operands) {
        body.add(variant(syntax, ""), List.of(operands));
    }

    /** Adds an instruction whose first operand is a new register, and returns that. */
    Operand.Register compute(int bits, String syntax, Operand... inputs) {
        return compute(bits, variant(syntax, ""), inputs);
    }

    Operand.Register compute(int bits, Variant variant, Operand... inputs) {
        Operand.Register result = body.register(bits);
        Operand[] operands = new Operand[inputs.length + 1];
        operands[0] = result;
        System.arraycopy(inputs, 0, operands, 1, inputs.length);
        body.add(variant, List.of(operands));
        return result;
    }

    /** Copies a register, or puts a number in one of 16 to 64 bits. */
    Operand.Register move(Operand.Register to, Operand from) {
        int bits = to.bits();
        add(bits == 1 ? "mov.pred d, a" : bits == Byte.SIZE ? "cvt.u8.u8 d, a" : "mov.b" + bits + " d, a", to, from);
        return to;
    }

    Operand.Register copy(Operand.Register from) {
        return move(body.register(from.bits()), from);
    }

    /** Jumps to the label, if there is no condition or it holds. */
    void branch(@Nullable Condition condition, Symbol.Label label) {
        List<Operand> target = List.of(label.value().in(body, "the label"));
        if (condition == null) {
            body.jump(label);
            body.add(variant("bra tgt", ""), target);
        } else {
            Guard guard = body.narrowed(condition);
            body.jump(label);
            body.add(variant("bra tgt", ""), guard, target);
        }
    }

    /** A guard that holds where both do. The instructions that work it out have none, so it is always defined. */
    Guard both(Guard first, Guard second) {
        return new Guard(unguarded("and.pred d, a, b", positive(first), positive(second)), false);
    }

    private Operand.Register positive(Guard guard) {
        return guard.negated() ? unguarded("not.pred d, a", guard.predicate()) : guard.predicate();
    }

    private Operand.Register unguarded(String syntax, Operand... inputs) {
        Operand.Register result = body.register(1);
        List<Operand> operands = new ArrayList<>(List.of(inputs));
        operands.addFirst(result);
        body.add(variant(syntax, ""), null, operands);
        return result;
    }

    /** Reads a value of any type. A predicate is a byte, which is true unless it is 0. */
    Operand.Register load(Operand.Address from, Type<?> type) {
        String syntax = access("ld", from, type) + " d, [a]";
        return type.bits() == 1
                ? compute(1, "setp.ne.b16 p, a, b", compute(Short.SIZE, syntax, from), Operand.Immediate.of(0))
                : compute(type.bits(), syntax, from);
    }

    void store(Operand.Address to, Type<?> type, Operand value) {
        Operand data = type.bits() == 1
                ? compute(Short.SIZE, "selp.b16 d, a, b, c", Operand.Immediate.of(1), Operand.Immediate.of(0), value)
                : value;
        add(access("st", to, type) + " [a], b", to, data);
    }

    private String access(String instruction, Operand.Address address, Type<?> type) {
        String space = address.space().word();
        String mnemonic = instruction + (space.isEmpty() ? "" : "." + space) + ".b" + type.bytes() * Byte.SIZE;
        requireWidth(type);
        if (address.space().equals(Space.SHARED_CLUSTER)) {
            body.unit.requirements.add(Needs.since(900, 708), mnemonic);
        }
        return mnemonic;
    }

    /** Notes what registers of the type need of a target. */
    void requireWidth(Type<?> type) {
        if (type.bits() > Long.SIZE) {
            body.unit.requirements.add(Needs.since(700, 803), "a " + type + " register");
        }
    }

    Variant variant(String syntax, String tag) {
        String key = tag.isEmpty() ? syntax : syntax + " " + tag;
        Variant variant = body.unit.plainVariants.get(key);
        if (variant == null) {
            variant = parse(syntax, tag);
            body.unit.plainVariants.put(key, variant);
        }
        return variant;
    }

    private static Variant parse(String syntax, String tag) {
        String[] parts = syntax.split(" ", -1);
        List<String> words = List.of(parts[0].split("\\.", -1));
        List<String> types = new ArrayList<>();
        for (String word : words) {
            if (word.equals("pred") || Character.isDigit(word.charAt(1))) {
                types.add(word);
            }
        }
        List<String> names = new ArrayList<>();
        StringBuilder layout = new StringBuilder("$m");
        for (int i = 1; i < parts.length; i++) {
            String name = parts[i].replace("[", "").replace("]", "").replace(",", "");
            layout.append(' ').append(parts[i].replace(name, "$" + names.size()));
            names.add(name);
        }
        List<String> results = new ArrayList<>(names);
        results.retainAll(RESULTS);
        return new Variant(
                words.getFirst(),
                tag,
                parts[0],
                words.subList(1, words.size()),
                types,
                names,
                results,
                true,
                layout.append(';').toString());
    }
}
