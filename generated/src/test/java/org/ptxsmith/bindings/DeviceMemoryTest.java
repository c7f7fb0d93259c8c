package org.ptxsmith.bindings;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.DeviceEvent;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.DeviceModule;
import org.ptxsmith.runtime.DeviceStream;
import org.ptxsmith.runtime.Launch;
import org.ptxsmith.runtime.PinnedMemory;

/** Buffers, copies, streams and events, and the ends of their lives. */
class DeviceMemoryTest extends OnRecorder {
    @Test
    void everyKindOfArrayComesBack() {
        assertThat(device.copyOf(new byte[] {1, -2, 3}).toBytes()).containsExactly(1, -2, 3);
        assertThat(device.copyOf(new short[] {1, -2}).toShorts()).containsExactly((short) 1, (short) -2);
        assertThat(device.copyOf(new long[] {Long.MIN_VALUE}).toLongs()).containsExactly(Long.MIN_VALUE);
        assertThat(device.copyOf(new float[] {1.5f}).toFloats()).containsExactly(1.5f);
        assertThat(device.copyOf(new double[] {-0.25}).toDoubles()).containsExactly(-0.25);
        assertThat(device.copyOf(new int[0]).toInts()).isEmpty();
        int[] severalParts = new Random(1).ints(700_001).toArray();
        assertThat(device.copyOf(severalParts).toInts()).isEqualTo(severalParts);
    }

    @Test
    void newMemoryHoldsZerosAndASliceIsAView() {
        DeviceBuffer buffer = device.allocate(16);
        try (Arena arena = Arena.ofConfined();
                DeviceBuffer slice = buffer.slice(4, 8)) {
            slice.copyFrom(arena.allocateFrom(JAVA_INT, 7, 8));
        }
        buffer.slice(12, 4).copyFrom(buffer.slice(4, 4));

        assertThat(buffer.toInts()).containsExactly(0, 7, 8, 7);
        assertThat(device.allocatePinned(8).segment().toArray(JAVA_INT)).containsExactly(0, 0);
    }

    @Test
    void aCopyThatDoesNotFitNeverReachesTheDriver() {
        DeviceBuffer buffer = device.allocate(8);
        DeviceStream stream = device.stream();
        MemorySegment pinned = device.allocatePinned(9).segment();
        List<ThrowingCallable> refused = List.of(
                () -> buffer.copyFrom(new int[3]),
                () -> buffer.copyTo(new byte[9]),
                () -> buffer.copyFrom(device.allocate(9)),
                () -> buffer.slice(1, 7).copyFrom(buffer.slice(0, 2)),
                () -> buffer.copyTo(pinned.asSlice(1).asReadOnly()),
                () -> stream.copy(pinned, buffer),
                () -> stream.copy(buffer, pinned),
                () -> stream.copy(buffer, pinned.asSlice(1).asReadOnly()),
                () -> buffer.slice(4, 5),
                () -> buffer.slice(-1, 1),
                () -> buffer.slice(Long.MAX_VALUE, Long.MAX_VALUE),
                () -> device.allocate(-1));

        refused.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call));
        assertThatIllegalStateException().isThrownBy(() -> device.allocate(6).toInts());
    }

    @Test
    void runningOutOfMemoryLeavesTheDeviceUsable() {
        assertFails(Reason.OUT_OF_MEMORY, () -> device.allocate(1L << 40))
                .hasMessage("cannot allocate 1099511627776 bytes on Recorder 0: recorded (CUDA_ERROR_OUT_OF_MEMORY)");
        assertFails(Reason.OUT_OF_MEMORY, () -> device.allocatePinned(1L << 40));
        assertThat(device.copyOf(new int[] {5}).toInts()).containsExactly(5);
    }

    @Test
    void onlyPinnedMemoryIsCopiedAfterTheCallReturns() {
        DeviceStream stream = device.stream();
        DeviceBuffer first = device.allocate(4);
        DeviceBuffer second = device.allocate(4);
        MemorySegment pinned = device.allocatePinned(8).segment();
        try (Arena arena = Arena.ofConfined()) {
            stream.copy(arena.allocateFrom(JAVA_INT, 42), first);
        }
        stream.copy(first, second);
        stream.copy(second, pinned.asSlice(4));

        assertThat(pinned.toArray(JAVA_INT)).containsExactly(0, 0);
        stream.synchronize();
        assertThat(pinned.toArray(JAVA_INT)).containsExactly(0, 42);
        assertThat(recorder.lines("queue")).containsExactly("queue DtoD 4 on a stream", "queue DtoH 4 on a stream");
    }

    @Test
    void closingEitherEndWaitsForAQueuedCopy() {
        DeviceStream stream = device.stream();
        DeviceBuffer buffer = device.allocate(4);
        try (PinnedMemory source = device.allocatePinned(4)) {
            source.segment().set(JAVA_INT, 0, 9);
            stream.copy(source.segment(), buffer);
        }
        MemorySegment target = device.allocatePinned(4).segment();
        stream.copy(buffer, target);
        buffer.close();

        assertThat(target.get(JAVA_INT, 0)).isEqualTo(9);
    }

    @Test
    void eventsOrderStreamsAndTellTheTime() {
        DeviceStream stream = device.stream();
        DeviceEvent start = stream.record();
        DeviceEvent end = stream.record();
        device.stream().await(end);

        assertThat(end.hasHappened()).isFalse();
        assertThat(end.since(start)).isEqualTo(Duration.ofNanos(500_000));
        assertThat(end.hasHappened()).isTrue();
        assertThat(recorder.log()).contains("a stream waits");
    }

    @Test
    void whatIsClosedThrowsAndClosesAgainQuietly() throws Exception {
        DeviceBuffer buffer = device.allocate(8);
        DeviceBuffer slice = buffer.slice(0, 4);
        DeviceBuffer open = device.allocate(8);
        PinnedMemory pinned = device.allocatePinned(8);
        DeviceStream stream = device.stream();
        DeviceEvent event = stream.record();
        DeviceModule module = device.load(STORE);
        Launch ofClosedModule = module.prepare(ONE, open, 1);
        Launch ofClosedBuffer = device.load(STORE).prepare(ONE, slice, 1);
        for (AutoCloseable each : List.of(buffer, pinned, stream, event, module)) {
            each.close();
            each.close();
        }
        List<ThrowingCallable> uses = List.of(
                buffer::toInts,
                slice::toInts,
                () -> open.copyFrom(buffer),
                () -> pinned.segment().get(JAVA_INT, 0),
                () -> open.copyFrom(pinned.segment()),
                () -> device.stream().copy(open, pinned.segment()),
                stream::synchronize,
                () -> stream.launch(STORE, ONE, open, 1),
                event::synchronize,
                () -> device.stream().await(event),
                () -> device.launch(STORE, ONE, buffer, 1),
                () -> module.launch(ONE, open, 1),
                ofClosedModule::run,
                ofClosedBuffer::run);
        uses.forEach(use -> assertThatIllegalStateException().isThrownBy(use).withMessageContaining("closed"));

        device.close();
        List<ThrowingCallable> later = List.of(
                open::toInts, device::synchronize, () -> device.allocate(1), () -> device.launch(STORE, ONE, open, 1));
        later.forEach(use -> assertThatIllegalStateException().isThrownBy(use).withMessage("the device is closed"));
        open.close();
    }

    @Test
    void devicesAreChosenByIndexAndShareNothing() {
        assertThat(Device.gpuCount()).isEqualTo(2);
        assertFails(Reason.NO_DEVICE, () -> Device.gpu(2)).hasMessageContaining("finds 2");
        try (Device second = Device.gpu(1)) {
            assertThat(second.name()).isEqualTo("Recorder 1");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> device.launch(STORE, ONE, second.allocate(4), 1))
                    .withMessage("the buffer belongs to another device");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> device.load(STORE).prepare(ONE, null, 1).run(second.stream()));
        }
    }
}
