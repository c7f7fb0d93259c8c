package org.ptxsmith.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Local;
import org.ptxsmith.runtime.Pred;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.PtxFunction;
import org.ptxsmith.runtime.Shared;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.Symbol;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;

/** What a GPU would hide, or hang on. Each kernel has two blocks of 64 threads, and a buffer of 100 words. */
class FaultsTest {
    private static final Grid GRID = Grid.of(2, 64).withSharedBytes(16);
    private static final PtxFunction.Of1<U32, U32> ENDLESS = Ptx.function(Type.U32, Type.U32, FaultsTest::endless);

    @AutoClose
    final Device device = Simulator.device();

    private static U32 endless(Ptx k, U32 x) {
        return k.call(ENDLESS, k.add().u32(x, 1));
    }

    private static Kernel kernel(BiConsumer<Ptx, Ptr<Global>> code) {
        return Ptx.kernel("faulty", k -> code.accept(k, k.pointerParam()));
    }

    private static Pred below(Ptx k, int limit) {
        return k.setp().lt().u32(k.getSregTidX(), limit);
    }

    /** The place is the block, the thread and the start of the instruction. */
    private static Arguments fault(
            String name, int block, int thread, String instruction, String cause, BiConsumer<Ptx, Ptr<Global>> code) {
        String place = "faulty, block (" + block + ", 0, 0), thread (" + thread + ", 0, 0): `";
        return argumentSet(name, kernel(code), place, instruction, cause);
    }

    static Stream<Arguments> memory() {
        return Stream.of(
                fault(
                        "past a buffer",
                        1,
                        36,
                        "st.global.u32",
                        "out of bounds: 4 bytes at offset 400 of a buffer, which has 400 bytes",
                        (k, data) -> k.st().u32(data.plus(k.globalIndex(), 4), 1)),
                fault(
                        "before a buffer",
                        0,
                        0,
                        "ld.global.u8",
                        "1 bytes at offset -1 of a buffer",
                        (k, data) -> k.ld().u8(data.plus(-1))),
                fault(
                        "a wrapped index",
                        0,
                        0,
                        "ld.global.u32",
                        "offset 17179869180 of a buffer",
                        (k, data) -> k.ld().u32(data.plus(k.u32(-1), 4))),
                fault(
                        "partly outside",
                        0,
                        0,
                        "ld.global.v4.u64",
                        "32 bytes at offset 384",
                        (k, data) -> k.ld().v4().u64(data.plus(384))),
                fault(
                        "null",
                        0,
                        0,
                        "ld.global.u32",
                        "no buffer or variable has the global address 0x0",
                        (k, _) -> k.ld().u32(k.pointer(Space.GLOBAL, k.u64(0)))),
                fault(
                        "misaligned",
                        0,
                        1,
                        "ld.global.v2.u32",
                        "is misaligned: 8 bytes at offset 4",
                        (k, data) -> k.ld().v2().u32(data.plus(k.globalIndex(), 4))),
                fault(
                        "a misaligned atomic",
                        0,
                        0,
                        "red.global.add.u32",
                        "is misaligned",
                        (k, data) -> k.red().add().u32(data.plus(2), 1)),
                fault(
                        "from one shared array into the next",
                        0,
                        8,
                        "st.shared.u32",
                        "offset 32 of shared_0, which has 32 bytes",
                        (k, _) -> {
                            Ptr<Shared> first = k.sharedArray(Type.U32, 8);
                            k.sharedArray(Type.U32, 100);
                            k.st().u32(first.plus(k.globalIndex(), 4), 1);
                        }),
                fault(
                        "past the dynamic shared memory",
                        0,
                        4,
                        "st.shared.u32",
                        "of the dynamic shared memory, which has 16 bytes",
                        (k, _) -> k.st().u32(k.dynamicShared(0, 4).plus(k.globalIndex(), 4), 1)),
                fault(
                        "past a local array",
                        0,
                        0,
                        "st.local.u32",
                        "offset 8 of local_0",
                        (k, _) -> k.st().u32(k.localArray(Type.U32, 2).plus(8), 1)),
                fault(
                        "past a constant array",
                        0,
                        2,
                        "ld.const.u32",
                        "offset 8 of const_0",
                        (k, _) -> k.ld().u32(k.constArray(new int[2]).plus(k.globalIndex(), 4))),
                fault(
                        "a shared address as a global one",
                        0,
                        0,
                        "st.global.u32",
                        "no buffer or variable has the global address",
                        (k, _) -> k.st().u32(k.pointer(Space.GLOBAL, k.cvta().u64(k.sharedArray(Type.U32, 1))), 1)),
                fault(
                        "a store to constant memory",
                        0,
                        0,
                        "st.u32",
                        "writes to read-only memory",
                        (k, _) -> k.st().u32(k.constArray(new int[1]).generic(), 1)),
                fault(
                        "an atomic on local memory",
                        0,
                        0,
                        "red.add.u32",
                        "is not defined on this state space",
                        (k, _) -> k.red().add().u32(k.localArray(Type.U32, 1).generic(), 1)),
                fault(
                        "shared memory that only the block before wrote",
                        1,
                        0,
                        "ld.shared.u32",
                        "reads memory that nothing wrote",
                        (k, _) -> {
                            Ptr<Shared> cell = k.sharedArray(Type.U32, 1);
                            k.when(k.setp().eq().u32(k.getSregCtaidX(), 0), () -> k.st().u32(cell, 0));
                            k.ld().u32(cell);
                        }),
                fault(
                        "shared memory of which one byte is unwritten",
                        0,
                        0,
                        "ld.shared.u16",
                        "nothing wrote",
                        (k, _) -> {
                            Ptr<Shared> cell = k.sharedArray(Type.U64, 1);
                            k.st().u8(cell.plus(6), k.fromBits(Type.U8, 1));
                            k.ld().u16(cell.plus(6));
                        }),
                fault(
                        "a sum that was never cleared",
                        0,
                        0,
                        "red.shared.add.u32",
                        "nothing wrote",
                        (k, _) -> k.red().add().u32(k.sharedArray(Type.U32, 1), 1)),
                fault(
                        "an exchange whose result is used",
                        0,
                        0,
                        "atom.shared.exch.b32",
                        "nothing wrote",
                        (k, data) -> k.store(data, k.atom().exch().b32(k.sharedArray(Type.U32, 1), 1))),
                fault("local memory that only another thread wrote", 0, 1, "ld.local.u32", "nothing wrote", (k, _) -> {
                    Ptr<Local> cell = k.localArray(Type.U32, 1);
                    k.when(below(k, 1), () -> k.st().u32(cell, 0));
                    k.ld().u32(cell);
                }));
    }

    static Stream<Arguments> waits() {
        return Stream.of(
                fault(
                        "more threads than the block has",
                        0,
                        0,
                        "bar.sync",
                        "cannot complete: 2 of 3 warps",
                        (k, _) -> k.bar().sync().emit(k.u32(0), 96)),
                fault(
                        "two warps at two barriers",
                        0,
                        0,
                        "bar.sync",
                        "cannot complete: 1 of 2 warps",
                        (k, _) -> k.bar().sync().emit(k.shr().u32(k.getSregTidX(), 5))),
                fault(
                        "one warp at two barriers",
                        0,
                        0,
                        "barrier.sync",
                        "the lanes 0xffff0000 of its warp wait elsewhere",
                        (k, _) -> k.barrier().sync().emit(k.shr().u32(k.getSregTidX(), 4))),
                fault(
                        "an aligned barrier in both sides of a branch",
                        0,
                        7,
                        "bar.sync",
                        "is an aligned barrier",
                        (k, _) -> k.ifElse(
                                below(k, 7),
                                () -> k.bar().sync().emit(0),
                                () -> k.bar().sync().emit(0))),
                fault(
                        "a count that is no number of warps",
                        0,
                        0,
                        "bar.sync",
                        "counts 33 threads",
                        (k, _) -> k.bar().sync().emit(k.u32(0), 33)),
                fault(
                        "a barrier that does not exist",
                        0,
                        16,
                        "barrier.sync",
                        "names barrier 16",
                        (k, _) -> k.barrier().sync().emit(k.getSregTidX())),
                fault(
                        "counts that differ",
                        0,
                        32,
                        "bar.sync",
                        "differs from the warps",
                        (k, _) -> k.bar().sync().emit(k.u32(0), k.selp().u32(k.u32(64), k.u32(32), below(k, 32)))),
                fault(
                        "arriving twice",
                        0,
                        0,
                        "bar.arrive",
                        "a second time",
                        (k, _) -> k.forRange(2, _ -> k.bar().arrive().emit(k.u32(0), 64))),
                fault(
                        "a full mask in a branch",
                        0,
                        0,
                        "vote.sync",
                        "the lanes 0xfffffff0 of its warp wait elsewhere",
                        (k, _) -> {
                            k.ifThen(below(k, 4), () -> k.voteSync().any().pred(k.pred(true), -1));
                            k.bar().sync().emit(0);
                        }),
                fault(
                        "a mask without the lane",
                        0,
                        8,
                        "bar.warp.sync",
                        "0x000000ff, which lacks its own lane",
                        (k, _) -> k.barWarpSync().emit(255)),
                fault(
                        "a flag that nobody sets",
                        0,
                        0,
                        "ld.acquire",
                        "is in a loop that cannot end",
                        (k, data) -> k.repeatUntil(
                                () -> k.setp().ne().u32(k.ld().acquire().gpu().u32(data), 0))),
                fault(
                        "a lock that nobody gives back",
                        0,
                        1,
                        "atom.global.exch",
                        "is in a loop that cannot end",
                        (k, data) -> k.repeatUntil(
                                () -> k.setp().eq().b32(k.atom().exch().b32(data, 1), 0))),
                fault(
                        "an endless loop round a barrier",
                        0,
                        0,
                        "bar.sync",
                        "is in a loop that cannot end",
                        (k, _) -> k.loop(() -> k.bar().sync().emit(0))));
    }

    static Stream<Arguments> control() {
        return Stream.of(
                fault(
                        "trap",
                        0,
                        5,
                        "trap",
                        "ends the kernel",
                        (k, _) -> k.when(below(k, 5).negated(), () -> k.trap().emit())),
                fault("endless recursion", 0, 0, "call", "overflows the stack", (k, _) -> k.call(ENDLESS, k.u32(0))),
                fault(
                        "no function",
                        0,
                        0,
                        "call",
                        "finds no function",
                        (k, _) -> k.call().emit(k.u64(8), k.prototype(List.of(), List.of()))),
                fault("no label", 0, 1, "brx.idx", "has the index 1 for 1 labels", (k, _) -> {
                    Symbol.Label end = k.label();
                    k.brxIdx().emit(k.getSregTidX(), k.branchTargets(end));
                    k.place(end);
                }));
    }

    @ParameterizedTest
    @MethodSource({"memory", "waits", "control"})
    void aFaultNamesTheThreadAndTheInstruction(Kernel kernel, String place, String instruction, String cause) {
        DeviceBuffer data = device.allocate(400);
        DeviceBuffer neighbour = device.allocate(400);

        assertThatThrownBy(() -> device.launch(kernel, GRID, data))
                .isInstanceOfSatisfying(
                        DeviceException.class,
                        fault -> assertThat(fault.reason()).isEqualTo(DeviceException.Reason.FAULT))
                .hasMessageStartingWith(place)
                .hasMessageContainingAll(instruction, cause);
        assertThat(neighbour.toBytes()).containsOnly(0);
    }

    @Test
    void aBarrierForSomeThreadsWaitsForThoseThatHaveExited() {
        Kernel kernel =
                kernel((k, _) -> k.when(below(k, 32), () -> k.bar().sync().emit(k.u32(1), 64)));

        assertThatThrownBy(() -> device.launch(kernel, Grid.of(1, 128), device.allocate(4)))
                .hasMessageContaining("cannot complete: 1 of 2 warps");
    }

    @Test
    void anAddressOutlivesItsBufferOnlyToFault() {
        DeviceBuffer closed = device.allocate(4);
        DeviceBuffer holder = device.copyOf(new long[] {closed.address()});
        closed.close();
        device.allocate(4);
        Kernel kernel = kernel((k, data) -> k.ld().u32(k.pointer(Space.GLOBAL, k.ld().u64(data))));

        assertThatThrownBy(() -> device.launch(kernel, GRID, holder)).hasMessageContaining("no buffer or variable");
    }

    @Test
    void aWaitThatNeverRepeatsEndsWhenTheThreadIsInterrupted() {
        Kernel kernel = kernel((k, data) -> k.loop(() -> k.red().add().u32(data, 1)));
        DeviceBuffer data = device.allocate(4);
        Thread launcher = Thread.currentThread();
        CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(launcher::interrupt);

        assertThatThrownBy(() -> device.launch(kernel, GRID, data)).hasMessage("faulty was interrupted");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void moreMemoryThanTheHeapHasIsAPlainException() {
        assertThatThrownBy(() -> device.allocate(1L << 50))
                .isInstanceOfSatisfying(
                        DeviceException.class,
                        full -> assertThat(full.reason()).isEqualTo(DeviceException.Reason.OUT_OF_MEMORY));
    }
}
