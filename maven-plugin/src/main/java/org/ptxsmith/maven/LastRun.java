package org.ptxsmith.maven;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.model.Parallel;

/**
 * What an execution last read and wrote. A build that changes nothing runs little else than this class, in a cold JVM, so
 * reading and checking it does without streams and lambdas.
 *
 * @param inputs the fingerprint of the inputs, or {@link #UNFINISHED}
 * @param files the fingerprint of each output, by its path in the output folder
 * @param folders the fingerprint of the names in each folder that holds an output
 */
record LastRun(long inputs, String out, Map<String, Long> files, Map<String, Long> folders) {
    static final long UNFINISHED = 0;
    static final LastRun NONE = new LastRun(UNFINISHED, "", Map.of(), Map.of());

    static byte[] buffer() {
        return new byte[1 << 16];
    }

    static LastRun of(long inputs, Path out, List<OutputFile> outputs) {
        Map<String, Long> files = new LinkedHashMap<>();
        List<Long> prints = Parallel.map(
                outputs, file -> new Fingerprint().add(file.bytes()).value());
        for (int i = 0; i < outputs.size(); i++) {
            files.put(outputs.get(i).path(), prints.get(i));
        }
        return new LastRun(inputs, out.toString(), files, Map.of());
    }

    /** This run, with the names that its folders hold now. */
    LastRun withFolders() {
        Map<String, Long> now = new LinkedHashMap<>();
        for (String path : files.keySet()) {
            now.computeIfAbsent(path.substring(0, path.lastIndexOf('/') + 1), folder -> names(new File(out, folder)));
        }
        return new LastRun(inputs, out, files, now);
    }

    /** A record that is missing or damaged is none: it only ever saves work. */
    static LastRun read(Path file) {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            return new LastRun(in.readLong(), in.readUTF(), readMap(in), readMap(in));
        } catch (IOException _) {
            return NONE;
        }
    }

    private static Map<String, Long> readMap(DataInputStream in) throws IOException {
        Map<String, Long> map = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            map.put(in.readUTF(), in.readLong());
        }
        return map;
    }

    void write(Path file) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        try (DataOutputStream data = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            data.writeLong(inputs);
            data.writeUTF(out);
            for (Map<String, Long> map : List.of(files, folders)) {
                data.writeInt(map.size());
                for (Map.Entry<String, Long> entry : map.entrySet()) {
                    data.writeUTF(entry.getKey());
                    data.writeLong(entry.getValue());
                }
            }
        }
    }

    /** Whether each output still has its content, and no file has come to lie beside them. */
    boolean isIntact() {
        for (Map.Entry<String, Long> folder : folders.entrySet()) {
            if (names(new File(out, folder.getKey())) != folder.getValue()) {
                return false;
            }
        }
        byte[] buffer = buffer();
        for (Map.Entry<String, Long> file : files.entrySet()) {
            try (InputStream in = new FileInputStream(new File(out, file.getKey()))) {
                if (new Fingerprint().read(in, buffer).value() != file.getValue()) {
                    return false;
                }
            } catch (IOException _) {
                return false;
            }
        }
        return true;
    }

    private static long names(File folder) {
        String[] names = folder.list();
        if (names != null) {
            Arrays.sort(names);
        }
        return new Fingerprint().add(Arrays.toString(names)).value();
    }
}
