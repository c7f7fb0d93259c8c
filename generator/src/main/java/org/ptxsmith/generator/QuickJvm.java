package org.ptxsmith.generator;

import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Starts a JVM that is set up for a run of a few seconds. In a default one the optimising compiler takes as much time as
 * the generator, and is done too late to help it.
 */
public final class QuickJvm {
    private static final List<String> OPTIONS = List.of(
            // A JVM or a system that lacks one of these does without it, and says nothing.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:-PrintWarnings",
            "-Xlog:disable",
            // Only the quick compiler, early and with little inlining.
            "-XX:TieredStopAtLevel=1",
            "-XX:CompileThresholdScaling=0.3",
            "-XX:C1MaxInlineSize=22",
            "-XX:C1MaxInlineLevel=5",
            // What lives through one collection is the spec or the output, and lives to the end.
            "-XX:+UseParallelGC",
            "-XX:-UseAdaptiveSizePolicy",
            "-XX:MaxTenuringThreshold=0",
            "-XX:+UseTransparentHugePages",
            "-XX:+UseCompactObjectHeaders");

    /** These may choose another collector, with which the JVM would not start. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** A heap that holds the built-in spec and its output without growing. */
    private static final long FIRST_MEGABYTES = 384;

    private static final String PARENT = "ptxsmith.parent";
    private static final String PATH_ENCODING = "sun.jnu.encoding";
    private static final long WATCH_NANOS = 100_000_000;

    private QuickJvm() {}

    /** A JVM with this one's heap limit. Its main class is to call {@link #endWithParent}. */
    public static ProcessBuilder process(String classPath, Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(OPTIONS);
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        command.add("-Xms" + Math.min(megabytes, FIRST_MEGABYTES) + "m");
        command.add("-Xmx" + megabytes + "m");
        command.add("-D" + PARENT + "=" + ProcessHandle.current().pid());
        command.add("-D" + PATH_ENCODING + "=" + System.getProperty(PATH_ENCODING));
        command.addAll(List.of("--class-path", classPath, main.getName()));
        command.addAll(arguments);
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().keySet().removeAll(OPTION_VARIABLES);
        return process;
    }

    /** Waits for the process to end. */
    public static int exitOf(Process process) throws InterruptedIOException {
        try {
            return process.waitFor();
        } catch (InterruptedException _) {
            process.destroy();
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the generator was stopped");
        }
    }

    /** Ends this JVM when the one that started it is killed, so that it cannot get in the way of the next run. */
    public static void endWithParent() {
        Long pid = Long.getLong(PARENT);
        if (pid != null) {
            Optional<ProcessHandle> parent = ProcessHandle.of(pid);
            Thread watcher = new Thread(() -> parent.ifPresent(QuickJvm::haltAfter));
            watcher.setDaemon(true);
            watcher.start();
        }
    }

    /** It polls, since a JVM is slow to exit while one of its threads waits in a system call. */
    private static void haltAfter(ProcessHandle parent) {
        while (parent.isAlive()) {
            LockSupport.parkNanos(WATCH_NANOS);
        }
        Runtime.getRuntime().halt(1);
    }
}
