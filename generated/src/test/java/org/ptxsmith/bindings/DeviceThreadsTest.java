package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.DeviceModule;
import org.ptxsmith.runtime.DeviceStream;
import org.ptxsmith.runtime.Launch;
import org.ptxsmith.runtime.PinnedMemory;

/** The recorder refuses any call whose thread has the wrong context, and any use of what has been freed. */
class DeviceThreadsTest extends OnRecorder {
    private static CompletableFuture<Void> inThread(Runnable work) {
        return CompletableFuture.runAsync(work, Thread.ofPlatform()::start);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void manyThreadsShareTwoDevices(boolean virtual) throws Exception {
        ThreadFactory factory = (virtual ? Thread.ofVirtual() : Thread.ofPlatform()).factory();
        try (Device second = Device.gpu(1);
                ExecutorService threads = Executors.newThreadPerTaskExecutor(factory)) {
            List<Future<int[]>> results = new ArrayList<>();
            for (int i = 0; i < 100; i++) {
                int value = i;
                Device mine = i % 2 == 0 ? device : second;
                results.add(threads.submit(() -> {
                    try (DeviceBuffer buffer = mine.copyOf(new int[] {value})) {
                        for (int round = 0; round < 5; round++) {
                            LockSupport.parkNanos(1000);
                            mine.launch(STORE, ONE, buffer, value);
                        }
                        return buffer.toInts();
                    }
                }));
            }
            for (int i = 0; i < results.size(); i++) {
                assertThat(results.get(i).get()).containsExactly(i);
            }
        }
        assertThat(recorder.lines("launch")).hasSize(500);
        assertThat(recorder.lines("load")).hasSize(2);
    }

    @Test
    void aVirtualThreadGetsTheDriversFailures() {
        CompletableFuture.runAsync(
                        () -> assertFails(Reason.OUT_OF_MEMORY, () -> device.allocate(1L << 40)),
                        Thread.ofVirtual()::start)
                .join();
    }

    @Test
    void anotherContextOnTheThreadIsPutBack() {
        try (Device second = Device.gpu(1)) {
            inThread(() -> {
                        second.synchronize();
                        device.allocate(4);
                        assertThat(recorder.current()).isEqualTo(1);
                    })
                    .join();
        }
    }

    @Test
    void aPreparedLaunchRunsOnceWhateverWasDoneToItsThread() {
        Launch launch = device.load(STORE).prepare(ONE, null, 1);
        for (int gpu : List.of(0, 0, -1, 0, 1, 1, 0)) {
            recorder.makeCurrent(gpu);
            launch.run();
            assertThat(recorder.current()).isEqualTo(Math.max(gpu, 0));
        }

        assertThat(recorder.lines("launch")).hasSize(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"buffer", "module", "stream", "device"})
    void aCloseWaitsForALaunchThatIsInTheDriver(String what) {
        DeviceBuffer buffer = device.allocate(4);
        DeviceModule module = device.load(STORE);
        DeviceStream stream = device.stream();
        Launch launch = module.prepare(ONE, buffer, 1);
        launch.run(stream);

        race(
                () -> launch.run(stream),
                switch (what) {
                    case "buffer" -> buffer::close;
                    case "module" -> module::close;
                    case "stream" -> stream::close;
                    default -> device::close;
                });
        assertThat(recorder.lines("launch")).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCloseWaitsForACopyThatIsInTheDriver(boolean ofTheHostMemory) {
        DeviceBuffer buffer = device.allocate(4);
        PinnedMemory pinned = device.allocatePinned(4);

        race(() -> buffer.copyTo(pinned.segment()), ofTheHostMemory ? pinned::close : buffer::close);
    }

    private void race(Runnable use, Runnable close) {
        recorder.hold(true);
        CompletableFuture<Void> using = inThread(use);
        recorder.awaitHeldCall();
        List<CompletableFuture<Void>> closing = List.of(inThread(close), inThread(close));
        // Long enough for a close that does not wait to finish. A right one passes however long this is.
        LockSupport.parkNanos(50_000_000);
        assertThat(closing).noneMatch(CompletableFuture::isDone);

        recorder.hold(false);
        using.join();
        closing.forEach(CompletableFuture::join);
        assertThatIllegalStateException().isThrownBy(use::run);
    }
}
