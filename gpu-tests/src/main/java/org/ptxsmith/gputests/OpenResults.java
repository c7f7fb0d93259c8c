package org.ptxsmith.gputests;

import org.ptxsmith.generator.model.RegisterType;

/** Where the manual leaves a result open, so that a GPU and the simulator may differ. */
final class OpenResults {
    private OpenResults() {}

    static boolean allow(Outcome outcome, int row, Lane lane, long ours, long theirs) {
        Case one = outcome.subject();
        if (!lane.isFloat()) {
            String type = one.results().getFirst().type().name();
            return (isByteNan(type, ours) && isByteNan(type, theirs)) || isOpenDivision(outcome, row, lane);
        }
        double mine = lane.value(ours);
        double other = lane.value(theirs);
        if (Double.isNaN(mine) && Double.isNaN(other)) {
            return true;
        }
        return (one.has("approx") || one.has("full"))
                && (!hasModestInputs(outcome, row) || isNear(one, lane, mine, other));
    }

    private static boolean isByteNan(String type, long bits) {
        long magnitude = bits & 0x7f;
        return (type.startsWith("e4m3") && magnitude == 0x7f) || (type.startsWith("e5m2") && magnitude > 0x7c);
    }

    /** By 0, the one quotient that overflows, and a remainder with a negative operand. */
    private static boolean isOpenDivision(Outcome outcome, int row, Lane lane) {
        Case one = outcome.subject();
        boolean isRemainder = one.instruction().name().equals("rem");
        if (!isRemainder && !one.instruction().name().equals("div")) {
            return false;
        }
        long a = outcome.lanes(row, one.field("a")).getFirst();
        long b = outcome.lanes(row, one.field("b")).getFirst();
        boolean isSigned = one.field("a").type().kind() == RegisterType.Kind.SIGNED;
        boolean overflows = a == lane.signBit() && Long.bitCount(b) == lane.bits();
        return b == 0 || (isSigned && (isRemainder ? ((a | b) & lane.signBit()) != 0 : overflows));
    }

    /** The manual bounds each approximation on a range of its own. All of the ranges have these values. */
    private static boolean hasModestInputs(Outcome outcome, int row) {
        return outcome.subject().fields().stream()
                .filter(Case.Field::isInput)
                .flatMap(field -> outcome.lanes(row, field).stream().map(Lane.of(field.type())::value))
                .allMatch(value -> Math.abs(value) >= 0x1p-8 && Math.abs(value) <= Math.PI);
    }

    /** Somewhat wider than the widest of those bounds, since the simulator's own result is rounded too. */
    private static boolean isNear(Case one, Lane lane, double mine, double other) {
        double bound = lane.bits() == Short.SIZE
                ? Math.scalb(4.0, -lane.fractionBits())
                : one.instruction().name().equals("tanh") ? 0x1p-10 : 0x1p-18;
        return Math.abs(mine - other) <= bound * Math.max(1, Math.abs(other));
    }
}
