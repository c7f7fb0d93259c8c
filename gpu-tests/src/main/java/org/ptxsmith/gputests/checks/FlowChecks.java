package org.ptxsmith.gputests.checks;

import java.util.List;
import java.util.stream.IntStream;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Local;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.PtxFunction;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.Symbol;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.U64;
import org.ptxsmith.runtime.Var;

/** Branches, loops and calls, with lanes that go different ways. */
final class FlowChecks {
    private static final Grid GRID = Grid.of(2, 48);
    private static final PtxFunction.Of1<U32, U32> TWICE =
            Ptx.function(Type.U32, Type.U32, (k, x) -> k.add().u32(x, x));
    private static final PtxFunction.Of1<U32, U32> SQUARE =
            Ptx.function(Type.U32, Type.U32, (k, x) -> k.mul().lo().u32(x, x));
    private static final PtxFunction.Of1<U32, U32> FIBONACCI = Ptx.function(Type.U32, Type.U32, FlowChecks::fibonacci);

    private FlowChecks() {}

    static List<Check> all() {
        return List.of(
                Check.of("a loop of a different length in each lane", GRID, FlowChecks::collatz),
                Check.of("an indexed branch", GRID, FlowChecks::indexed),
                Check.of("direct and indirect calls", GRID, FlowChecks::calls),
                Check.of("calls without results", GRID, FlowChecks::procedures),
                Check.of("recursion with local memory", GRID, (k, t) -> {
                    int[] numbers = {0, 1, 1, 2, 3, 5, 8, 13};
                    t.expect(k.call(FIBONACCI, t.bits(7)), i -> numbers[i & 7]);
                }));
    }

    private static void collatz(Ptx k, Check.Probe t) {
        Var<U32> n = k.variable(k.add().u32(t.index, 1));
        Var<U32> odd = k.variable(k.u32(0));
        k.loop(() -> {
            k.breakIf(k.setp().eq().u32(n.get(), 1));
            k.ifThen(k.setp().eq().b32(k.and().b32(n.get(), 1), 0), () -> {
                n.set(k.shr().u32(n.get(), 1));
                k.continueLoop();
            });
            n.set(k.mad().lo().u32(n.get(), k.u32(3), 1));
            odd.set(k.add().u32(odd.get(), 1));
        });
        t.expect(
                odd.get(),
                i -> IntStream.iterate(i + 1, x -> x != 1, x -> x % 2 == 0 ? x / 2 : 3 * x + 1)
                        .filter(x -> x % 2 == 1)
                        .count());
    }

    private static void indexed(Ptx k, Check.Probe t) {
        Var<U32> passed = k.variable(k.u32(0));
        Symbol.Label[] labels = {k.label(), k.label(), k.label(), k.label()};
        k.brxIdx().emit(t.bits(3), k.branchTargets(labels));
        for (Symbol.Label label : labels) {
            k.place(label);
            passed.set(k.add().u32(passed.get(), 1));
        }
        t.expect(passed.get(), i -> 4L - (i & 3));
    }

    private static void calls(Ptx k, Check.Probe t) {
        t.expect(
                k.choose(t.has(1), () -> k.call(TWICE, t.index), () -> k.call(TWICE, k.call(SQUARE, t.index))),
                i -> i % 2 == 1 ? 2L * i : 2L * i * i);
        U64 chosen = k.selp()
                .u64(k.mov().function().u64(k.symbol(TWICE)), k.mov().function().u64(k.symbol(SQUARE)), t.has(2));
        Var<U32> result = k.variable(k.u32(0));
        k.call().emit(k.results(result), chosen, k.arguments(t.index), k.callTargets(TWICE, SQUARE));
        t.expect(result.get(), i -> (i & 2) != 0 ? 2L * i : (long) i * i);
        k.call()
                .emit(
                        k.results(result),
                        chosen,
                        k.arguments(k.u32(5)),
                        k.prototype(List.of(Type.U32), List.of(Type.U32)));
        t.expect(result.get(), i -> (i & 2) != 0 ? 10 : 25);
    }

    private static void procedures(Ptx k, Check.Probe t) {
        PtxFunction countOdd = Ptx.function(List.of(Type.U64), List.of(), (f, in) -> {
            f.when(
                    f.setp().eq().b32(f.and().b32(f.getSregLaneid(), 1), 0),
                    () -> f.ret().emit());
            f.red().add().u32(f.pointer(Space.GLOBAL, in.getFirst()), 1);
            return List.of();
        });
        Ptr<Global> mine = t.scratch.plus(t.index, 4);
        Symbol.Arguments arguments = k.arguments(k.address(mine, Type.U64));
        U64 address = k.mov().function().u64(k.symbol(countOdd));
        k.call().emit(k.symbol(countOdd), arguments);
        k.call().emit(address, arguments, k.callTargets(countOdd));
        k.call().emit(address, arguments, k.prototype(List.of(Type.U64), List.of()));
        t.expect(k.ld().relaxed().gpu().u32(mine), i -> i % 2 * 3L);
    }

    /** It keeps {@code n} in local memory and a result in a register, each across a call of itself. */
    private static U32 fibonacci(Ptx k, U32 n) {
        Ptr<Local> kept = k.localArray(Type.U32, 1);
        k.store(kept, n);
        return k.choose(k.setp().lt().u32(n, 2), () -> n, () -> {
            U32 first = k.call(FIBONACCI, k.sub().u32(n, 1));
            return k.add().u32(first, k.call(FIBONACCI, k.sub().u32(k.load(kept, Type.U32), 2)));
        });
    }
}
