package org.ptxsmith.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.ptxsmith.generator.QuickJvm;
import org.ptxsmith.generator.emit.OutputException;
import org.ptxsmith.generator.query.UsageException;
import org.ptxsmith.generator.spec.SpecException;

/** Updates the output in a {@link QuickJvm}, which reads a request and prints what came of it. */
final class GeneratorProcess {
    /** Stands between what the JVM itself may print and the answer. */
    private static final String ANSWER = "\0";

    private GeneratorProcess() {}

    public static void main(String[] arguments) throws IOException {
        QuickJvm.endWithParent();
        Request request = Request.read(new DataInputStream(System.in));
        try {
            answer(
                    0,
                    request.execution()
                            .update(request.inputs(), request.rivals())
                            .toString());
        } catch (SpecException | UsageException | OutputException | UncheckedIOException error) {
            answer(1, String.valueOf(error.getMessage()));
        } catch (IOException error) {
            answer(1, error.toString());
        }
    }

    private static void answer(int exit, String text) {
        System.out.writeBytes((ANSWER + text).getBytes(UTF_8));
        System.out.flush();
        System.exit(exit);
    }

    /**
     * Says what has changed.
     *
     * @throws OutputException with the message of whatever went wrong
     */
    static String run(List<Path> classPath, Request request) throws IOException {
        StringJoiner entries = new StringJoiner(File.pathSeparator);
        for (Path entry : classPath) {
            entries.add(entry.toString());
        }
        Process process = QuickJvm.process(entries.toString(), GeneratorProcess.class, List.of())
                .redirectErrorStream(true)
                .start();
        try (DataOutputStream input = new DataOutputStream(process.getOutputStream())) {
            request.write(input);
        } catch (IOException _) {
            // Its log says why.
        }
        String log = new String(process.getInputStream().readAllBytes(), UTF_8);
        int exit = QuickJvm.exitOf(process);
        int answer = log.indexOf(ANSWER);
        if (answer < 0) {
            throw new OutputException("the generator's JVM ended with " + exit + ":\n" + log);
        }
        if (exit != 0) {
            throw new OutputException(log.substring(answer + 1));
        }
        return log.substring(answer + 1);
    }
}
