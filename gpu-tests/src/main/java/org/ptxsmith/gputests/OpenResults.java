package org.ptxsmith.gputests;

import java.util.List;

/** Where the manual leaves a result open, so that a GPU and the simulator may differ. */
final class OpenResults {
    private OpenResults() {}

    static boolean allow(Outcome outcome, int row, Lane lane, long ours, long theirs) {
        Case one = outcome.subject();
        if (!lane.isFloat()) {
            return List.of("div", "rem").contains(one.instruction().name())
                    && outcome.lanes(row, one.field("b")).getFirst() == 0;
        }
        double mine = lane.value(ours);
        double other = lane.value(theirs);
        if (Double.isNaN(mine) && Double.isNaN(other)) {
            return true;
        }
        return (one.has("approx") || one.has("full"))
                && (!hasModestInputs(outcome, row) || isNear(one, lane, mine, other));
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
