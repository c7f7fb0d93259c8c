package org.ptxsmith.generator.emit;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Parallel;

/**
 * Brings a folder up to date. Unchanged files keep their time stamps, and a file without the banner is never touched.
 *
 * <p>All new text is first written beside its place. So a full disk changes nothing, and a run that is killed leaves
 * each file either old or new, and hidden ones that the next run removes.
 */
public final class OutputFolder {
    private static final String UNFINISHED = ".ptxsmith-unfinished";

    /** The files that differ from what the spec gives, and the generated ones that it no longer gives. */
    public record Changes(List<OutputFile> outdated, List<Path> stale) {
        public boolean isEmpty() {
            return outdated.isEmpty() && stale.isEmpty();
        }

        /** A line for each file. */
        public List<String> describe(Path root) {
            return Stream.concat(
                            outdated.stream().map(file -> "out of date: " + root.resolve(file.path())),
                            stale.stream().map(path -> "no longer generated: " + path))
                    .toList();
        }

        @Override
        public String toString() {
            return isEmpty() ? "up to date" : outdated.size() + " files written, " + stale.size() + " removed";
        }
    }

    private final Path root;

    public OutputFolder(Path root) {
        this.root = root;
    }

    /** Compares without writing. Stale files are looked for among the {@code owned} paths, and below them. */
    public Changes compare(List<OutputFile> files, Collection<String> owned) {
        try {
            List<OutputFile> outdated = new ArrayList<>();
            Set<Path> wanted = new HashSet<>();
            Set<String> names = new HashSet<>();
            for (OutputFile file : files) {
                Path path = place(file.path());
                // Some file systems cannot tell names apart by their case.
                if (!names.add(path.toString().toLowerCase(Locale.ROOT))) {
                    throw new OutputException("two outputs would both be " + path
                            + "; rename the instruction or the template that makes one of them");
                }
                wanted.add(path);
                if (!Files.isRegularFile(path) || !Arrays.equals(Files.readAllBytes(path), file.bytes())) {
                    outdated.add(file);
                }
            }
            return new Changes(outdated, stale(wanted, owned));
        } catch (IOException | UncheckedIOException error) {
            throw new OutputException("cannot read " + root + ": " + error, error);
        }
    }

    private Path place(String name) {
        Path relative = root.getFileSystem().getPath(name).normalize();
        if (relative.getRoot() != null
                || relative.startsWith("..")
                || relative.toString().isEmpty()) {
            throw new OutputException(name + " is not a path inside " + root);
        }
        return root.resolve(relative);
    }

    private List<Path> stale(Set<Path> wanted, Collection<String> owned) throws IOException {
        Set<Path> candidates = new LinkedHashSet<>();
        Set<Path> folders = new HashSet<>();
        wanted.forEach(path -> folders.add(path.resolveSibling("")));
        for (String name : owned) {
            Path path = place(name);
            folders.add(path.resolveSibling(""));
            collect(path, candidates);
        }
        for (Path folder : folders) {
            entries(folder).stream().filter(OutputFolder::isUnfinished).forEach(candidates::add);
        }
        List<Path> stale = new ArrayList<>();
        for (Path path : candidates) {
            if (!wanted.contains(path) && isOurs(path)) {
                stale.add(path);
            }
        }
        return stale;
    }

    /** A link below an owned folder leads to what is someone else's. */
    private static void collect(Path path, Set<Path> files) throws IOException {
        files.add(path);
        for (Path entry : entries(path)) {
            if (!Files.isSymbolicLink(entry)) {
                collect(entry, files);
            }
        }
    }

    /** Writes the changes, or leaves all as it was if some file cannot be written. */
    public void apply(Changes changes) {
        Map<Path, Path> staged = new LinkedHashMap<>();
        try {
            for (OutputFile file : changes.outdated()) {
                Path path = place(file.path());
                if (Files.exists(path, NOFOLLOW_LINKS) && !isOurs(path)) {
                    throw new OutputException(path + " was not generated by ptxsmith, so nothing was written;"
                            + " move it away, or choose another output folder");
                }
            }
            // Another run may be writing the same folder.
            String run = Integer.toHexString(ThreadLocalRandom.current().nextInt());
            Map<Path, OutputFile> texts = new LinkedHashMap<>();
            for (OutputFile file : changes.outdated()) {
                Path path = place(file.path());
                Path unfinished = path.resolveSibling("." + run + "-" + staged.size() + UNFINISHED);
                staged.put(unfinished, path);
                texts.put(unfinished, file);
            }
            for (Optional<IOException> failure : Parallel.map(List.copyOf(texts.entrySet()), OutputFolder::create)) {
                if (failure.isPresent()) {
                    throw failure.get();
                }
            }
            for (Path path : changes.stale()) {
                remove(path);
            }
            for (Map.Entry<Path, Path> file : staged.entrySet()) {
                Files.move(file.getKey(), file.getValue(), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException error) {
            for (Path unfinished : staged.keySet()) {
                try {
                    remove(unfinished);
                } catch (IOException another) {
                    error.addSuppressed(another);
                }
            }
            throw new OutputException("cannot write to " + root + ": " + error, error);
        }
    }

    /** Returns its failure, if any. */
    private static Optional<IOException> create(Map.Entry<Path, OutputFile> file) {
        try {
            Path folder = file.getKey().resolveSibling("");
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.write(file.getKey(), file.getValue().bytes(), StandardOpenOption.CREATE_NEW);
            return Optional.empty();
        } catch (IOException failure) {
            return Optional.of(failure);
        }
    }

    /** Removes the file, and the folders that this leaves empty. */
    private void remove(Path file) throws IOException {
        Files.deleteIfExists(file);
        for (Path folder = file.getParent();
                folder != null && !folder.equals(root) && isEmptyFolder(folder);
                folder = folder.getParent()) {
            Files.delete(folder);
        }
    }

    private static boolean isEmptyFolder(Path path) throws IOException {
        if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.findAny().isEmpty();
        }
    }

    private static List<Path> entries(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    private static boolean isUnfinished(Path path) {
        return path.toString().endsWith(UNFINISHED);
    }

    private static boolean isOurs(Path path) throws IOException {
        if (!Files.isRegularFile(path, NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(path)) {
            return isUnfinished(path) || OutputFile.startsWithBanner(in.readNBytes(OutputFile.BANNER_WITHIN));
        }
    }
}
