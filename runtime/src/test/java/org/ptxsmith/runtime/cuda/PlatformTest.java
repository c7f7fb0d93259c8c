package org.ptxsmith.runtime.cuda;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

/** What the driver's binding needs of the JVM and the system. */
class PlatformTest {
    /** A virtual thread's text ends in the name of its carrier, as long as it has one. */
    private static boolean keepsItsCarrierWhileParked(boolean pinned) throws InterruptedException {
        CompletableFuture<Void> finish = new CompletableFuture<>();
        LongConsumer work = _ -> finish.join();
        Thread thread = Thread.ofVirtual().start(pinned ? () -> Threads.pinned(work, 0) : () -> work.accept(0));
        while (finish.getNumberOfDependents() == 0 || thread.getState() != Thread.State.WAITING) {
            LockSupport.parkNanos(100_000);
        }
        boolean mounted = thread.toString().contains("@");
        finish.complete(null);
        thread.join();
        return mounted;
    }

    @Test
    void aPinnedVirtualThreadStaysOnItsCarrierEvenIfItBlocks() throws InterruptedException {
        assertThat(keepsItsCarrierWhileParked(false)).isFalse();
        assertThat(keepsItsCarrierWhileParked(true)).isTrue();
    }

    @Test
    void eachSystemHasItsOwnFiles() {
        List<String> linux = List.of("a.so", "$SET/lib/a.so", "$UNSET/a.so");
        List<String> windows = List.of("a.dll");
        Map<String, String> environment = Map.of("SET", "/opt");

        assertThat(Library.usual("Linux", linux, windows, environment::get)).containsExactly("a.so", "/opt/lib/a.so");
        assertThat(Library.usual("Windows 11", linux, windows, environment::get))
                .containsExactly("a.dll");
    }
}
