package org.ptxsmith.simulator;

import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;

/**
 * What the lanes of a warp do together: shfl, vote, match, redux and elect. With a member mask, each waits for the
 * others, which may come to another instruction of the same spelling.
 *
 * @param mask the row of the member mask
 * @param offer the row of what a lane shows to the others
 * @param flip is put on that with an exclusive or
 */
record Collective(String spelling, int mask, int offer, long flip, Outcome outcome) implements Step {
    /** What a shuffle reads from a lane that takes no part. It is a NaN, and stands out. */
    static final int UNDEFINED = 0xffbadbad;

    /** Gives a lane its results. */
    @FunctionalInterface
    interface Outcome {
        void give(Warp warp, int lane, int members, long[] offers);
    }

    static Step decode(Decoder in, boolean hasMask) {
        in.has("sync");
        String offered = in.name().equals("redux.sync") ? "src" : "a";
        Collective collective =
                new Collective(in.mnemonic(), in.row("membermask"), in.row(offered), in.negation(offered), outcome(in));
        return hasMask ? collective : (warp, lanes) -> meet(warp, lanes, _ -> collective);
    }

    private static Outcome outcome(Decoder in) {
        Result d = in.result(in.hasOperand("dst") ? "dst" : "d");
        Result p = in.result("p");
        return switch (in.name()) {
            case "shfl", "shfl.sync" -> shuffle(in, d, p);
            case "vote", "vote.sync" -> {
                IntBinaryOperator count = count(in.pick("all", "any", "uni", "ballot"));
                yield (warp, lane, members, offers) ->
                        d.set(warp, lane, count.applyAsInt(Lanes.where(members, i -> (offers[i] & 1) != 0), members));
            }
            case "match" -> {
                Scalar type = in.type();
                boolean all = in.pick("all", "any").equals("all");
                yield (warp, lane, members, offers) -> {
                    int same = Lanes.where(members, i -> type.compare(offers[i], offers[lane]) == 0);
                    d.set(warp, lane, all && same != members ? 0 : same);
                    p.set(warp, lane, same == members ? 1 : 0);
                };
            }
            case "redux.sync" -> reduction(in, d);
            case "elect.sync" ->
                (warp, lane, members, _) -> {
                    d.set(warp, lane, Lanes.first(members));
                    p.set(warp, lane, lane == Lanes.first(members) ? 1 : 0);
                };
            default -> (warp, lane, members, _) -> d.set(warp, lane, members);
        };
    }

    private static Outcome shuffle(Decoder in, Result d, Result p) {
        String mode = in.pick("up", "down", "bfly", "idx");
        int bRow = in.row("b");
        int cRow = in.row("c");
        return (warp, lane, members, offers) -> {
            int b = (int) warp.registers[bRow][lane] & 31;
            int c = (int) warp.registers[cRow][lane];
            int segment = c >> 8 & 31;
            int bound = (lane & segment) | (c & 31 & ~segment);
            int source = switch (mode) {
                case "up" -> lane - b;
                case "down" -> lane + b;
                case "bfly" -> lane ^ b;
                default -> (lane & segment) | (b & ~segment);
            };
            boolean inRange = mode.equals("up") ? source >= bound : source <= bound;
            d.set(warp, lane, !inRange ? offers[lane] : Lanes.has(members, source) ? offers[source] : UNDEFINED);
            p.set(warp, lane, inRange ? 1 : 0);
        };
    }

    private static IntBinaryOperator count(String mode) {
        return switch (mode) {
            case "all" -> (ayes, members) -> ayes == members ? 1 : 0;
            case "any" -> (ayes, _) -> ayes != 0 ? 1 : 0;
            case "uni" -> (ayes, members) -> ayes == 0 || ayes == members ? 1 : 0;
            default -> (ayes, _) -> ayes;
        };
    }

    private static Outcome reduction(Decoder in, Result d) {
        Scalar type = in.type();
        String name = in.pick("add", "min", "max", "and", "or", "xor");
        long kept = in.has("abs") ? Integer.MAX_VALUE : -1;
        Formula operation = switch (name) {
            case "add" -> (a, b, _, _) -> a + b;
            case "min", "max" ->
                type.isFloat()
                        ? Floats.extreme(type.format(), name.equals("max"), in.has("NaN"))
                        : Integers.extreme(type, name.equals("max"), false);
            default -> Bits.bitwise(name);
        };
        return (warp, lane, members, offers) -> {
            long all = offers[Lanes.first(members)] & kept;
            for (int m = Lanes.rest(members); m != 0; m = Lanes.rest(m)) {
                all = operation.apply(all, offers[Lanes.first(m)] & kept, 0, 0);
            }
            d.set(
                    warp,
                    lane,
                    type.isFloat() && type.format().isNaN(all) ? type.format().nan() : all);
        };
    }

    @Override
    public void run(Warp warp, int lanes) {
        int strangers = Lanes.where(lanes, lane -> !Lanes.has(mask(warp, lane), lane));
        if (strangers != 0) {
            int lane = Lanes.first(strangers);
            throw warp.fault(lane, "has the member mask 0x%08x, which lacks its own lane".formatted(mask(warp, lane)));
        }
        warp.await(lanes);
    }

    /** Completes each instruction whose members are all there or have exited. */
    static void settle(Warp warp) {
        for (int m = warp.waiting(); m != 0; m = Lanes.rest(m) & warp.waiting()) {
            if (warp.awaited(Lanes.first(m)) instanceof Collective collective
                    && collective.missing(warp, Lanes.first(m)) == 0) {
                int members = collective.mask(warp, Lanes.first(m)) & warp.live();
                meet(warp, members, lane -> (Collective) warp.awaited(lane));
                warp.release(members);
            }
        }
    }

    /** The lanes that this one still waits for. */
    int missing(Warp warp, int lane) {
        int named = mask(warp, lane);
        int present = Lanes.where(
                named & warp.waiting(),
                i -> warp.awaited(i) instanceof Collective other
                        && other.spelling.equals(spelling)
                        && other.mask(warp, i) == named);
        return named & warp.live() & ~present;
    }

    private int mask(Warp warp, int lane) {
        return (int) warp.registers[mask][lane];
    }

    private static void meet(Warp warp, int members, IntFunction<Collective> instructions) {
        long[] offers = new long[Lanes.COUNT];
        for (int m = members; m != 0; m = Lanes.rest(m)) {
            Collective own = instructions.apply(Lanes.first(m));
            offers[Lanes.first(m)] = warp.registers[own.offer][Lanes.first(m)] ^ own.flip;
        }
        for (int m = members; m != 0; m = Lanes.rest(m)) {
            instructions.apply(Lanes.first(m)).outcome.give(warp, Lanes.first(m), members, offers);
        }
    }
}
