package org.ptxsmith.generator.spec;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Finds the files below a folder, but for the hidden ones that editors and file managers leave beside them. */
public final class VisibleFiles extends SimpleFileVisitor<Path> {
    private final Path root;
    private final NavigableMap<String, Path> found = new TreeMap<>();

    private VisibleFiles(Path root) {
        this.root = root;
    }

    /** In an order that is the same on every system. */
    public static List<Path> under(Path root) {
        VisibleFiles visitor = new VisibleFiles(root);
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        } catch (IOException error) {
            throw new UncheckedIOException("cannot read " + root + ": " + error, error);
        }
        return new ArrayList<>(visitor.found.values());
    }

    static String relative(Path root, Path file) {
        return root.relativize(file).toString().replace('\\', '/');
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (!attributes.isOther() && !isHidden(file)) {
            // Where the locale cannot spell accents, two names may read alike.
            String name = relative(root, file);
            found.put(found.containsKey(name) ? name.concat(file.toUri().toString()) : name, file);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException error) throws IOException {
        if (error instanceof FileSystemLoopException || isHidden(file)) {
            return FileVisitResult.CONTINUE;
        }
        throw error;
    }

    private boolean isHidden(Path path) {
        return !path.equals(root) && path.getFileName().toString().startsWith(".");
    }
}
