package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ptxsmith.bindings.JavaKernelsTest.assertRefused;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ptxsmith.runtime.F32;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Pred;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.PtxFunction;
import org.ptxsmith.runtime.Reg;
import org.ptxsmith.runtime.Symbol;
import org.ptxsmith.runtime.Target;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.Var;

/** The text of branches, loops and calls, and what is refused there. The simulator's tests run them. */
class JavaFlowTest {
    private static final PtxFunction.Of1<U32, U32> TWICE =
            Ptx.function(Type.U32, Type.U32, (k, x) -> k.add().u32(x, x));

    private static final PtxFunction.Of1<U32, Pred> IS_EVEN = Ptx.function(
            Type.U32,
            Type.PRED,
            (k, n) -> k.choose(
                    k.setp().eq().u32(n, 0),
                    () -> k.pred(true),
                    () -> k.call(JavaFlowTest.IS_ODD, k.sub().u32(n, 1))));
    private static final PtxFunction.Of1<U32, Pred> IS_ODD = Ptx.function(
            Type.U32,
            Type.PRED,
            (k, n) -> k.choose(
                    k.setp().eq().u32(n, 0),
                    () -> k.pred(false),
                    () -> k.call(IS_EVEN, k.sub().u32(n, 1))));

    private static final List<Type<?>> WIDTHS = List.of(Type.PRED, Type.E4M3, Type.F16, Type.F32, Type.S64, Type.B128);

    /** Has each of the builder's own instructions. */
    static final Kernel EVERYTHING = Ptx.kernel("everything", k -> {
        Ptr<Global> out = k.pointerParam();
        Pred p = k.param(Type.PRED);
        Var<Ptr<Global>> cursor =
                k.variable(out.plus(k.s32(1), 4).plus(k.u64(2), 4).plus(8));
        k.forRange(k.globalIndex(), k.param(Type.U32), k.globalSize(), i -> {
            k.continueIf(k.call(IS_EVEN, i));
            k.when(p.negated(), () -> k.when(k.pred(true), () -> k.store(cursor.get(), k.call(TWICE, i))));
            cursor.update(at -> at.plus(i, 4));
        });
        for (Type<?> type : WIDTHS) {
            Reg value = k.variable(k.fromBits(type, 1)).get();
            PtxFunction same = Ptx.function(List.of(type), List.of(type), (_, in) -> in);
            k.store(cursor.get(), k.call(same, List.of(value)).getFirst());
            k.store(out, k.load(out, type));
        }
        PtxFunction swap =
                Ptx.function(List.of(Type.F64, Type.F32), List.of(Type.F32, Type.F64), (_, in) -> in.reversed());
        k.call(swap, List.of(k.f64(1), k.f32(2))).forEach(value -> k.store(out, value));
        k.call(Ptx.function(List.of(), List.of(), (_, _) -> List.of()), List.of());
        k.store(k.sharedArray(Type.U32, 8).plus(k.u32(1), 4).plus(k.s32(1), 4).generic(), p);
        k.returnIf(p);
    });

    @Test
    void thePtxReadsLikeTheJava() {
        Kernel kernel = Ptx.kernel("sum", k -> {
            k.heading().maxThreads(256);
            Ptr<Global> out = k.pointerParam("out");
            Var<U32> sum = k.variable(k.u32(0));
            k.forRange(k.param("n", Type.U32), i -> {
                k.breakIf(k.setp().eq().u32(i, 7));
                sum.update(old -> k.add().u32(old, k.call(TWICE, i)));
            });
            k.st().u32(out, sum.get());
        });

        assertThat(kernel.ptx()).isEqualTo(Tools.resource("sum.ptx"));
    }

    @Test
    void ptxasAssemblesEveryConstruct() {
        assertThat(Nvcc.onPath().assemble(EVERYTHING.ptx(), "sm_90").succeeded().log())
                .isEmpty();
    }

    @Test
    void aFunctionOfAnyWidthsBecomesAKernel() {
        Kernel kernel = Ptx.function(WIDTHS, WIDTHS, (_, in) -> in).elementwise();

        assertThat(kernel.parameters()).hasSize(2 * WIDTHS.size() + 1);
        Nvcc.onPath().assemble(kernel.ptx(), "sm_90").succeeded();
    }

    @Test
    void aRegisterThatMayNotHaveBeenMadeIsRefused() {
        List<BiConsumer<Ptx, Runnable>> places = List.of(
                (k, code) -> k.ifThen(k.pred(true), code),
                (k, code) -> k.ifElse(k.pred(true), code, () -> {}),
                (k, code) -> k.ifElse(k.pred(true), () -> {}, code),
                (k, code) -> k.when(k.pred(true), code),
                (k, code) -> k.forRange(3, _ -> code.run()),
                (k, code) -> k.whileLoop(() -> k.pred(true), code),
                (k, code) -> {
                    Symbol.Label first = k.label();
                    Symbol.Label second = k.label();
                    k.brxIdx().emit(k.u32(0), k.branchTargets(first, second));
                    k.place(first);
                    code.run();
                    k.place(second);
                });
        for (BiConsumer<Ptx, Runnable> place : places) {
            List<U32> made = new ArrayList<>();
            assertRefused(
                    k -> {
                        place.accept(k, () -> made.add(k.u32(1)));
                        k.popc().b32(made.getFirst());
                    },
                    "popc.b32: a comes from a branch, a loop or a guard that may not have run");
        }
        List<U32> made = new ArrayList<>();
        assertRefused(
                k -> k.ifElse(k.pred(true), () -> made.add(k.u32(1)), () -> k.variable(made.getFirst())),
                "the value comes from a branch, a loop or a guard that may not have run; k.variable(");
    }

    @Test
    void aRegisterThatEveryPathMakesCanBeUsed() {
        Kernel kernel = Ptx.kernel("search", k -> {
            Ptr<Global> flag = k.pointerParam();
            Symbol.Label test = k.label();
            Symbol.Label again = k.label();
            k.bra().emit(test);
            k.place(again);
            k.nanosleep().u32(100);
            k.place(test);
            U32 seen = k.ld().volatile_().u32(flag);
            k.when(k.setp().eq().u32(seen, 0), () -> k.bra().emit(again));
            k.st().u32(flag.plus(4), seen);
        });

        assertThat(PtxText.instructions(kernel.ptx())).contains("@%p0 bra $label1", "st.global.u32 [%rd1+4],%r1");
    }

    @Test
    void aJumpThatSkipsWhatItNeedsIsRefused() {
        assertRefused(
                k -> {
                    Symbol.Label inside = k.label();
                    k.ifThen(k.pred(true), () -> {
                        U32 x = k.u32(1);
                        k.place(inside);
                        k.popc().b32(x);
                    });
                    k.bra().emit(inside);
                },
                "a jump back to $label0 would enter a branch");
        assertRefused(
                k -> {
                    Symbol.Label inside = k.label();
                    k.bra().emit(inside);
                    k.when(k.pred(true), () -> k.place(inside));
                },
                "would enter a guard from outside");
    }

    @Test
    void misusesAreNamed() {
        assertRefused(k -> k.bra().emit(k.label()), "never placed in the kernel bad: $label0");
        assertRefused(k -> k.branchTargets(k.label()), "never placed");
        assertRefused(k -> Collections.nCopies(2, k.label()).forEach(k::place), "has been placed already");
        assertRefused(Ptx::breakLoop, "there is no loop");
        assertRefused(k -> k.forRange(k.u32(0), k.u32(4), 0, _ -> {}), "must be positive, not 0");
        assertRefused(k -> k.variable(k.zeros(Type.F32, 2)).set(k.zeros(Type.F32, 3)), "holds 2 x 32 bits, not 3 x 32");
        assertRefused(k -> k.call(TWICE, List.of(k.f32(1))), "the function takes [u32], not [f32]");
        assertRefused(
                k -> k.call().emit(k.symbol(TWICE), k.arguments(k.u32(1))), "the function has results of [32] bits");
        assertRefused(
                k -> {
                    U32 outer = k.u32(1);
                    k.call(Ptx.function(Type.U32, Type.U32, (f, x) -> f.add().u32(x, outer)), outer);
                },
                "add.u32: b belongs to another function");
        assertRefusedInFunction(f -> f.returnIf(f.pred(true)), "a function with results cannot return early");
        assertRefusedInFunction(f -> f.ret().emit(), "a function with results cannot return early");
        assertRefusedInFunction(Ptx::pointerParam, "a device function cannot have kernel parameters");
        assertRefusedInFunction(Ptx::heading, "a device function cannot have launch bounds");
        assertRefusedInFunction(Ptx::membar, "unfinished in a device function: membar");
        assertThatThrownBy(() -> Ptx.function(List.of(Type.U32), List.of(Type.F32), (_, in) -> in)
                        .elementwise())
                .hasMessage("the function returns [f32], not [u32]");
    }

    private static void assertRefusedInFunction(Consumer<Ptx> code, String message) {
        PtxFunction.Of1<U32, U32> function = Ptx.function(Type.U32, Type.U32, (f, x) -> {
            code.accept(f);
            return x;
        });
        assertRefused(k -> k.call(function, k.u32(1)), message);
    }

    @Test
    void aFunctionRaisesTheTargetOfItsCaller() {
        PtxFunction.Of1<F32, F32> tanh =
                Ptx.function(Type.F32, Type.F32, (k, x) -> k.tanh().f32(x));

        assertThat(Ptx.kernel("caller", k -> k.call(tanh, k.f32(1))).target()).isEqualTo(Target.SM_75);
    }

    @Test
    void manyBranchesNeedNoDeepStack() {
        Kernel kernel = Ptx.kernel("long", k -> {
            Pred p = k.param(Type.PRED);
            k.loop(() -> IntStream.range(0, 50_000).forEach(_ -> k.ifThen(p, k::breakLoop)));
        });

        assertThat(kernel.entry().statements()).hasSizeGreaterThan(150_000);
    }
}
