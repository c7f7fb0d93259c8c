package org.ptxsmith.simulator;

import java.util.Map;
import java.util.function.DoublePredicate;

/** Comparing, testing and selecting. */
final class Comparisons {
    private static final int LESS = 1;
    private static final int EQUAL = 2;
    private static final int GREATER = 4;
    private static final int UNORDERED = 8;

    /** For each comparison, the outcomes that make it true. With a {@code u} at its end, so does UNORDERED. */
    private static final Map<String, Integer> OUTCOMES = Map.ofEntries(
            Map.entry("eq", EQUAL),
            Map.entry("ne", LESS | GREATER),
            Map.entry("lt", LESS),
            Map.entry("lo", LESS),
            Map.entry("le", LESS | EQUAL),
            Map.entry("ls", LESS | EQUAL),
            Map.entry("gt", GREATER),
            Map.entry("hi", GREATER),
            Map.entry("ge", GREATER | EQUAL),
            Map.entry("hs", GREATER | EQUAL),
            Map.entry("num", LESS | EQUAL | GREATER),
            Map.entry("nan", UNORDERED));

    private Comparisons() {}

    static Step decode(Decoder in) {
        return switch (in.name()) {
            case "selp" -> in.compute((a, b, c, _) -> c != 0 ? a : b);
            case "slct" -> {
                Formula notNegative = comparison(in.type(1), GREATER | EQUAL, in.has("ftz"));
                yield in.compute((a, b, c, _) -> notNegative.apply(c, 0, 0, 0) != 0 ? a : b);
            }
            case "testp" -> in.compute(test(in));
            case "setp" -> setp(in);
            default -> in.compute(set(in));
        };
    }

    private static Step setp(Decoder in) {
        Scalar type = in.type();
        Formula holds = comparison(in, type);
        Formula other = type.count() == 1
                ? (a, b, _, _) -> holds.apply(a, b, 0, 0) ^ 1
                : (a, b, _, _) -> holds.apply(type.element(a, 1), type.element(b, 1), 0, 0);
        return in.compute(combined(in, holds), "q", combined(in, other));
    }

    private static Formula set(Decoder in) {
        Scalar source = in.type(1);
        Scalar whole = in.type(0);
        Formula holds = combined(in, comparison(in, source));
        long truth = whole.isFloat() ? whole.format().round(1, Rounding.RN) : -1;
        Scalar result = new Scalar(whole.bits() * whole.count() / source.count(), false, null, source.count());
        return result.each((a, b, c, d) -> holds.apply(a, b, c, d) != 0 ? truth : 0, source, source, Scalar.of("pred"));
    }

    private static Formula combined(Decoder in, Formula holds) {
        String name = in.pick("and", "or", "xor");
        Formula operation = Bits.bitwise(name);
        int negation = in.negation("c");
        return name.isEmpty()
                ? holds
                : (a, b, c, _) -> operation.apply(holds.apply(a, b, 0, 0), c ^ negation, 0, 0) & 1;
    }

    private static Formula comparison(Decoder in, Scalar type) {
        for (Map.Entry<String, Integer> known : OUTCOMES.entrySet()) {
            boolean unordered = in.has(known.getKey() + "u");
            if (unordered || in.has(known.getKey())) {
                return comparison(type, known.getValue() | (unordered ? UNORDERED : 0), in.has("ftz"));
            }
        }
        throw new Decoder.Unknown();
    }

    private static Formula comparison(Scalar type, int outcomes, boolean ftz) {
        if (!type.isFloat()) {
            // The answer for equal values, flipped where another outcome has the other. That takes no branch.
            long ifEqual = Integer.signum(outcomes & EQUAL);
            long lessFlips = Integer.signum(outcomes & LESS) ^ ifEqual;
            long greaterFlips = Integer.signum(outcomes & GREATER) ^ ifEqual;
            return (a, b, _, _) -> ifEqual ^ (type.less(a, b) & lessFlips) ^ (type.less(b, a) & greaterFlips);
        }
        Format format = type.format();
        return (a, b, _, _) -> {
            double x = format.value(ftz ? format.flush(a) : a);
            double y = format.value(ftz ? format.flush(b) : b);
            return Integer.signum(outcomes & (x < y ? LESS : x == y ? EQUAL : x > y ? GREATER : UNORDERED));
        };
    }

    private static Formula test(Decoder in) {
        Format format = in.type().format();
        double smallestNormal = format == Format.F32 ? Float.MIN_NORMAL : Double.MIN_NORMAL;
        DoublePredicate subnormal = x -> x != 0 && Math.abs(x) < smallestNormal;
        DoublePredicate test = switch (in.pick("finite", "infinite", "number", "notanumber", "normal", "subnormal")) {
            case "finite" -> Double::isFinite;
            case "infinite" -> Double::isInfinite;
            case "number" -> x -> !Double.isNaN(x);
            case "notanumber" -> Double::isNaN;
            case "normal" -> subnormal.negate().and(Double::isFinite);
            default -> subnormal;
        };
        return (a, _, _, _) -> test.test(format.value(a)) ? 1 : 0;
    }
}
