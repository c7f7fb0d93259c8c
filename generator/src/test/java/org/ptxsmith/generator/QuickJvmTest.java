package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuickJvmTest {
    private static final long PATIENCE_SECONDS = 120;

    /** With two arguments it starts itself with one. That one locks the named file, and says so. Both then sleep. */
    static final class Sleeper {
        public static void main(String[] arguments) throws IOException, InterruptedException {
            try (FileChannel file = FileChannel.open(Path.of(arguments[0]), StandardOpenOption.WRITE)) {
                if (arguments.length > 1) {
                    sleeper(arguments[0]).inheritIO().start();
                } else {
                    QuickJvm.endWithParent();
                    System.out.println(file.lock().isValid());
                }
                TimeUnit.SECONDS.sleep(2 * PATIENCE_SECONDS);
            }
        }

        private Sleeper() {}
    }

    private static ProcessBuilder sleeper(String... arguments) {
        return QuickJvm.process(System.getProperty("java.class.path"), Sleeper.class, List.of(arguments));
    }

    @Test
    void endsWhenItsParentIsKilled(@TempDir Path folder) throws Exception {
        Path locked = Files.createFile(folder.resolve("locked"));
        Process parent = sleeper(locked.toString(), "parent").start();
        try (AsynchronousFileChannel file = AsynchronousFileChannel.open(locked, StandardOpenOption.WRITE)) {
            assertThat(parent.inputReader().readLine()).isEqualTo("true");
            assertThat(file.tryLock()).isNull();

            parent.destroyForcibly();

            assertThat(file.lock()).succeedsWithin(PATIENCE_SECONDS, TimeUnit.SECONDS);
        }
    }
}
