package org.ptxsmith.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.spec.VisibleFiles;

/**
 * 64 bits that change with what was added. It is two CRCs, since the processor computes those even in a JVM that has just
 * started, where SHA-256 of the outputs would take longer than the rest of the build.
 */
final class Fingerprint {
    private final CRC32 high = new CRC32();
    private final CRC32C low = new CRC32C();

    Fingerprint add(byte[] bytes) {
        return add(bytes, bytes.length);
    }

    private Fingerprint add(byte[] bytes, int length) {
        high.update(bytes, 0, length);
        low.update(bytes, 0, length);
        return this;
    }

    Fingerprint add(@Nullable Object value) {
        return add(String.valueOf(value).concat("\0").getBytes(UTF_8));
    }

    Fingerprint read(InputStream in, byte[] buffer) throws IOException {
        for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
            add(buffer, length);
        }
        return this;
    }

    /** Adds the names and contents of a file, or of the files below a folder. */
    void addTree(Path root, byte[] buffer) throws IOException {
        add(root).add(Files.exists(root));
        if (!Files.exists(root)) {
            return;
        }
        for (Path file : VisibleFiles.under(root)) {
            add(file);
            if (Files.isReadable(file)) {
                try (InputStream in = Files.newInputStream(file)) {
                    add(new Fingerprint().read(in, buffer).value());
                }
            }
        }
    }

    long value() {
        return (high.getValue() << Integer.SIZE) | low.getValue();
    }
}
