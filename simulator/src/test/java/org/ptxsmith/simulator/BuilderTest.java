package org.ptxsmith.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Const;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.Local;
import org.ptxsmith.runtime.Pred;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.PtxFunction;
import org.ptxsmith.runtime.Reg;
import org.ptxsmith.runtime.S16;
import org.ptxsmith.runtime.S32;
import org.ptxsmith.runtime.S8;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.Var;
import org.ptxsmith.runtime.Vec;

/** What the builder's variables, branches, loops and calls compute, against the same code in plain Java. */
class BuilderTest {
    private static final int[] INPUTS = IntStream.range(0, 70).toArray();

    private static final PtxFunction.Of1<U32, U32> FACTORIAL = Ptx.function(
            Type.U32,
            Type.U32,
            (k, n) -> k.choose(
                    k.setp().eq().u32(n, 0),
                    () -> k.u32(1),
                    () -> k.mul()
                            .lo()
                            .u32(n, k.call(BuilderTest.FACTORIAL, k.sub().u32(n, 1)))));

    private static void assertComputes(PtxFunction.Code1<Ptx, U32, U32> code, IntUnaryOperator expected) {
        try (Device device = Simulator.device()) {
            int[] actual = device.map(Ptx.function(Type.U32, Type.U32, code), INPUTS);
            assertThat(actual).isEqualTo(IntStream.of(INPUTS).map(expected).toArray());
        }
    }

    private static Pred divides(Ptx k, int divisor, U32 x) {
        return k.setp().eq().u32(k.rem().u32(x, divisor), 0);
    }

    @Test
    void whatAVariableGaveStaysAsItWas() {
        assertComputes(
                (k, n) -> {
                    Var<Vec<U32>> pair = k.variable(Vec.of(k.u32(0), k.u32(1)));
                    k.forRange(
                            n,
                            _ -> pair.update(old -> Vec.of(old.get(1), k.add().u32(old.get(0), old.get(1)))));
                    return pair.get().get(0);
                },
                n -> Stream.iterate(new int[] {0, 1}, old -> new int[] {old[1], old[0] + old[1]})
                        .skip(n)
                        .findFirst()
                        .orElseThrow()[0]);
    }

    @Test
    void aWhileLoopWithBranches() {
        assertComputes(
                (k, n) -> {
                    Var<U32> x = k.variable(n);
                    Var<U32> steps = k.variable(k.u32(0));
                    k.whileLoop(() -> k.setp().gt().u32(x.get(), 1), () -> {
                        steps.update(old -> k.add().u32(old, 1));
                        k.ifElse(
                                divides(k, 2, x.get()),
                                () -> x.update(old -> k.shr().u32(old, 1)),
                                () -> x.update(old -> k.mad().lo().u32(old, k.u32(3), 1)));
                    });
                    return steps.get();
                },
                n -> (int) IntStream.iterate(n, x -> x > 1, x -> x % 2 == 0 ? x / 2 : 3 * x + 1)
                        .count());
    }

    @Test
    void breakAndContinueMeanTheInnermostLoop() {
        assertComputes(
                (k, n) -> {
                    Var<U32> sum = k.variable(k.u32(0));
                    k.forRange(n, i -> {
                        k.continueIf(divides(k, 3, i));
                        k.forRange(10, j -> {
                            k.ifThen(k.setp().gt().u32(j, i), k::breakLoop);
                            k.when(divides(k, 4, j), k::continueLoop);
                            sum.update(old -> k.add().u32(old, j));
                        });
                        k.breakIf(k.setp().gt().u32(i, 50));
                    });
                    return sum.get();
                },
                n -> IntStream.range(0, Math.min(n, 53))
                        .filter(i -> i % 3 != 0)
                        .flatMap(i -> IntStream.rangeClosed(0, Math.min(i, 9)))
                        .filter(j -> j % 4 != 0)
                        .sum());
    }

    @Test
    void aRangeNeverWrapsAround() {
        assertComputes(
                (k, n) -> {
                    Var<U32> rounds = k.variable(k.u32(0));
                    k.forRange(
                            k.sub().u32(k.u32(-1), n),
                            k.u32(-1),
                            8,
                            _ -> rounds.update(old -> k.add().u32(old, 1)));
                    return rounds.get();
                },
                n -> Math.ceilDiv(n, 8));
    }

    @Test
    void guardsNestWithEachOtherAndWithBranches() {
        assertComputes(
                (k, n) -> {
                    Var<U32> result = k.variable(k.u32(0));
                    k.when(divides(k, 2, n).negated(), () -> {
                        k.when(divides(k, 3, n).negated(), () -> result.set(k.u32(1)));
                        k.ifElse(
                                divides(k, 5, n),
                                () -> k.forRange(
                                        3, _ -> result.update(old -> k.add().u32(old, 10))),
                                () -> result.update(old -> k.add().u32(old, 100)));
                    });
                    return result.get();
                },
                n -> n % 2 == 0 ? 0 : (n % 3 == 0 ? 0 : 1) + (n % 5 == 0 ? 30 : 100));
    }

    @Test
    void aFunctionCallsItself() {
        assertComputes(
                (k, n) -> k.call(FACTORIAL, k.rem().u32(n, 13)),
                n -> IntStream.rangeClosed(1, n % 13).reduce(1, (a, b) -> a * b));
    }

    @Test
    void narrowValuesCrossACall() {
        PtxFunction.Of2<S8, Pred, S16> widen = Ptx.function(
                Type.S8,
                Type.PRED,
                Type.S16,
                (k, x, keep) -> k.selp().s16(k.cvt().s16().s8(x), k.fromBits(Type.S16, -300), keep));

        assertComputes(
                (k, n) -> k.cvt()
                        .s32()
                        .s16(k.call(widen, k.cvt().s8().u32(k.mul().lo().u32(n, 5)), divides(k, 2, n)))
                        .as(Type.U32),
                n -> n % 2 == 0 ? (byte) (5 * n) : -300);
    }

    @Test
    void aFunctionHasSeveralResults() {
        PtxFunction split = Ptx.function(List.of(Type.U32), List.of(Type.PRED, Type.U32), (k, in) -> {
            U32 x = in.getFirst().as(Type.U32);
            return List.of(divides(k, 2, x), k.div().u32(x, 2));
        });

        assertComputes(
                (k, n) -> {
                    List<Reg> parts = k.call(split, List.of(n));
                    return k.selp()
                            .u32(
                                    parts.get(1).as(Type.U32),
                                    k.u32(-1),
                                    parts.get(0).as(Type.PRED));
                },
                n -> n % 2 == 0 ? n / 2 : -1);
    }

    @Test
    void arraysAndAnAddressThatMoves() {
        int[] table = {3, -1, 4, 1 << 20, 5};
        assertComputes(
                (k, n) -> {
                    Ptr<Const> constants = k.constArray(table);
                    Ptr<Local> reversed = k.localArray(Type.U32, table.length);
                    Var<Ptr<Local>> cursor = k.variable(reversed.plus(4 * table.length));
                    k.forRange(table.length, i -> {
                        cursor.update(at -> at.plus(-4));
                        k.store(cursor.get(), k.load(constants.plus(i, 4), Type.U32));
                    });
                    S32 back = k.neg().s32(k.rem().u32(n, table.length).as(Type.S32));
                    return k.ld().u32(reversed.plus(16).plus(back, 4).generic());
                },
                n -> table[n % table.length]);
    }
}
