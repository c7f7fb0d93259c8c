package org.ptxsmith.generator.spec;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Location;

/**
 * The text of one YAML file.
 *
 * @param name how messages call it
 * @param folder its folder within the spec, or an empty string
 */
public record SpecFile(String name, String folder, String text) {
    private static final String BUILT_IN = "org/ptxsmith/spec";

    /** The files of the spec that the generator carries. */
    public static List<SpecFile> builtIn() {
        try {
            Path home = Path.of(SpecFile.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(home)) {
                return under(home.resolve(BUILT_IN), "spec");
            }
            try (FileSystem jar = FileSystems.newFileSystem(home)) {
                return under(jar.getPath(BUILT_IN), "spec");
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        } catch (URISyntaxException error) {
            throw new IllegalStateException(error);
        }
    }

    /** The YAML files below a folder, in order of their paths. */
    public static List<SpecFile> under(Path folder) {
        try {
            return under(folder, folder.toString());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static List<SpecFile> under(Path root, String shownAs) throws IOException {
        NavigableMap<String, Path> paths = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            walk.filter(Files::isRegularFile)
                    .forEach(path -> paths.put(root.relativize(path).toString().replace('\\', '/'), path));
        }
        // Editors and file managers leave hidden files beside the ones that people save.
        paths.keySet().removeIf(path -> !path.matches("(?i).*\\.ya?ml") || path.startsWith(".") || path.contains("/."));
        List<SpecFile> files = new ArrayList<>();
        for (Map.Entry<String, Path> entry : paths.entrySet()) {
            String name = shownAs + "/" + entry.getKey();
            String folder =
                    entry.getKey().substring(0, Math.max(0, entry.getKey().lastIndexOf('/')));
            try {
                files.add(new SpecFile(name, folder, Files.readString(entry.getValue())));
            } catch (CharacterCodingException error) {
                throw new SpecException(new Location(name, 1, 1), "not UTF-8 text; save the file as UTF-8");
            }
        }
        return files;
    }
}
