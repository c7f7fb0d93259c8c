package org.ptxsmith.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.DeviceModule;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Launch;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Shared;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;

/** The simulator as a device, and what it promises beyond a GPU. */
class SimulatorTest {
    /** Each thread takes a number, after a wait of its own length. */
    private static final Kernel TICKETS = Ptx.kernel("tickets", k -> {
        Ptr<Global> tickets = k.pointerParam();
        U32 i = k.globalIndex();
        k.forRange(k.rem().u32(i, 37), _ -> k.ld().volatile_().u32(tickets));
        k.st().u32(tickets.plus(i, 4).plus(4), k.atom().add().u32(tickets, 1));
    });

    @AutoClose
    final Device device = Simulator.device();

    private static int[] tickets(Device device) {
        try (DeviceBuffer tickets = device.allocate(4 + 4 * 300)) {
            device.launch(TICKETS, Grid.of(3, 100), tickets);
            return tickets.toInts();
        }
    }

    @Test
    void aRaceEndsTheSameWayEachTimeAndFromAnyThread() {
        int[] first = tickets(device);

        assertThat(first)
                .containsExactlyInAnyOrder(IntStream.rangeClosed(0, 300).toArray());
        assertThat(IntStream.range(0, 16).parallel().mapToObj(_ -> tickets(device)))
                .allSatisfy(again -> assertThat(again).isEqualTo(first));
    }

    @Test
    void itMapsAnInstructionOverAnArray() {
        assertThat(device.map(
                        Ptx.function(Type.U32, Type.U32, (k, x) -> k.bfind().u32(x)), new int[] {1, 8, 0}))
                .containsExactly(0, 3, -1);
    }

    @Test
    void aPreparedLaunchTakesNewBitsForNarrowArguments() {
        Kernel keep = Ptx.kernel("keep", k -> {
            Ptr<Global> out = k.pointerParam();
            k.store(out, k.param(Type.F16));
            k.store(out.plus(2), k.param(Type.U8));
        });
        DeviceBuffer out = device.allocate(3);
        Launch launch = device.load(keep).prepare(Grid.of(1, 1), out, (short) 0, (byte) 0);

        launch.set(1, Float.floatToFloat16(-1f)).set(2, (byte) 0xff).run();

        assertThat(out.toBytes()).containsExactly(0x00, 0xbc, 0xff);
    }

    @Test
    void aWrongArgumentIsNamedWithWhatWouldBeRight() {
        Kernel floats = Ptx.kernel("floats", k -> {
            k.param(Type.F32);
            k.param(Type.F64);
        });
        var sum =
                Ptx.function(Type.F32, Type.F32, Type.F32, (k, x, y) -> k.add().f32(x, y));

        assertThatThrownBy(() -> device.launch(floats, Grid.of(1, 1), 1.0, 1.0))
                .hasMessageEndingWith("takes a float, not the double 1.0");
        assertThatThrownBy(() -> device.launch(floats, Grid.of(1, 1), 1f, 1))
                .hasMessageEndingWith("takes a float or a double, not the 32-bit integer 1");
        assertThatThrownBy(() -> device.map(sum, new double[1], new double[1]))
                .hasMessage("input 0 is f32, so it takes float[], not double[]");
        assertThatThrownBy(() -> device.map(sum, new float[2], new float[3]))
                .hasMessageStartingWith("input 1 has the length 3, but needs 2");
    }

    @Test
    void itCanBeUsedAfterAFault() {
        assertThatThrownBy(() -> device.launch(TICKETS, Grid.of(3, 100), device.allocate(400)))
                .isInstanceOf(DeviceException.class);

        assertThat(tickets(device)[0]).isEqualTo(300);
    }

    /** All at once, these blocks would have 40 GB of shared memory. */
    @Test
    void memoryDoesNotGrowWithTheGrid() {
        Kernel kernel = Ptx.kernel("count", k -> {
            Ptr<Shared> cell = k.dynamicShared(200_000, 4);
            k.st().u32(cell, 1);
            k.red().add().u32(k.pointerParam(), k.ld().u32(cell));
        });
        DeviceBuffer count = device.allocate(4);

        device.launch(kernel, Grid.of(200_000, 1), count);

        assertThat(count.toInts()).containsExactly(200_000);
    }

    @Test
    void theHostAndLaterLaunchesSeeAModulesVariables() {
        Kernel kernel = Ptx.kernel("sum", k -> {
            U32 step = k.ld().u32(k.constArray(new int[] {5}));
            k.red().add().u32(k.allocate(Space.GLOBAL, 4, 4), step);
        });
        DeviceModule module = device.load(kernel);

        module.launch(Grid.of(1, 2));
        module.variable(kernel.variables().get(0).name()).copyFrom(new int[] {100});
        module.launch(Grid.of(1, 1));

        assertThat(module.variable(kernel.variables().get(1).name()).toInts()).containsExactly(110);
    }

    @Test
    void aPreparedLaunchReadsItsArgumentsEachTime() {
        Kernel kernel = Ptx.kernel("add", k -> k.red().add().u32(k.pointerParam(), k.param(Type.U32)));
        DeviceBuffer sum = device.allocate(4);
        Launch launch = device.load(kernel).prepare(Grid.of(1, 1), sum, 1);

        launch.run();
        launch.set(1, 20).run();

        assertThat(sum.toInts()).containsExactly(21);
    }

    @Test
    void aShuffleFromALaneThatTakesNoPartGivesAValueThatStandsOut() {
        Kernel kernel = Ptx.kernel("down", k -> {
            U32 i = k.globalIndex();
            k.st().u32(k.pointerParam().plus(i, 4), k.shflSync().down().b32(i, k.u32(1), k.u32(31), 3));
        });
        DeviceBuffer out = device.allocate(8);

        device.launch(kernel, Grid.of(1, 2), out);

        assertThat(out.toInts()).containsExactly(1, 0xffbadbad);
    }

    @Test
    void aWaitWithPlainLoadsStillLetsTheWriterRun() {
        Kernel kernel = Ptx.kernel("careless", k -> {
            Ptr<Global> flag = k.pointerParam();
            k.ifThen(
                    k.setp().lt().u32(k.globalIndex(), 5),
                    () -> k.repeatUntil(() -> k.setp().ne().u32(k.ld().u32(flag), 0)));
            k.red().add().u32(flag, 1);
        });
        DeviceBuffer flag = device.allocate(4);

        device.launch(kernel, Grid.of(2, 3), flag);

        assertThat(flag.toInts()).containsExactly(6);
    }

    @Test
    void aGridThatNoGpuHoldsAtOnceCannotMeetAtABarrier() {
        Kernel kernel = Ptx.kernel("meet", k -> {
            Ptr<Global> arrived = k.pointerParam();
            k.red().add().u32(arrived, 1);
            k.repeatUntil(() -> k.setp().eq().u32(k.ld().acquire().gpu().u32(arrived), 5000));
        });

        assertThatThrownBy(() -> device.launch(kernel, Grid.of(5000, 1), device.allocate(4)))
                .hasMessageEndingWith("no GPU holds more than these 4096 blocks at once");
    }
}
