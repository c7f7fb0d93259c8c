package org.ptxsmith.generator.spec;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.ptxsmith.generator.model.Location;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/**
 * The text of one file that the generator reads.
 *
 * @param name how messages call it
 * @param path its path within its folder, with forward slashes
 */
public record SpecFile(String name, String path, String text) {
    private static final String BUILT_IN = "org/ptxsmith/spec";
    private static final List<String> YAML = List.of(".yaml", ".yml");

    /** The files of the spec that the generator carries. */
    public static List<SpecFile> builtIn() {
        try {
            Path home = Path.of(SpecFile.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(home)) {
                return under(home.resolve(BUILT_IN), "spec", YAML, new Errors());
            }
            return inJar(home);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        } catch (URISyntaxException error) {
            throw new IllegalStateException(error);
        }
    }

    /** The JVM has this jar open already. As a file system, it would take longer to open than to read. */
    private static List<SpecFile> inJar(Path path) throws IOException {
        NavigableMap<String, SpecFile> files = new TreeMap<>();
        try (ZipFile jar = new ZipFile(path.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(BUILT_IN + "/") && hasEnding(entry.getName(), YAML)) {
                    String within = entry.getName().substring(BUILT_IN.length() + 1);
                    files.put(within, new SpecFile("spec/" + within, within, text(jar.getInputStream(entry))));
                }
            }
        }
        return List.copyOf(files.values());
    }

    private static boolean hasEnding(String path, List<String> endings) {
        for (String ending : endings) {
            if (path.toLowerCase(Locale.ROOT).endsWith(ending)) {
                return true;
            }
        }
        return false;
    }

    /** The YAML files below a folder. */
    public static List<SpecFile> under(Path folder, Errors errors) {
        return under(folder, folder.toString(), YAML, errors);
    }

    /** The files below a folder whose names end so, in order of their paths. One that cannot be read is reported. */
    public static List<SpecFile> under(Path root, String shownAs, List<String> endings, Errors errors) {
        List<SpecFile> files = new ArrayList<>();
        for (Path file : VisibleFiles.under(root)) {
            String path = VisibleFiles.relative(root, file);
            if (hasEnding(path, endings)) {
                String name = shownAs + "/" + path;
                errors.attempt(() -> new SpecFile(name, path, read(file, new Location(name, 1, 1))))
                        .ifPresent(files::add);
            }
        }
        return files;
    }

    private static String read(Path file, Location start) {
        try {
            if (Files.size(file) > Limits.FILE_BYTES) {
                throw new SpecException(
                        start, "a file has at most " + Limits.show(Limits.FILE_BYTES) + " bytes; split it");
            }
            return text(Files.newInputStream(file));
        } catch (CharacterCodingException _) {
            throw new SpecException(start, "not UTF-8 text; save the file as UTF-8");
        } catch (IOException error) {
            throw new SpecException(start, "cannot read this file: " + error);
        }
    }

    private static String text(InputStream bytes) throws IOException {
        try (Reader reader = new YamlUnicodeReader(bytes)) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString().replace("\r\n", "\n");
        }
    }

    /** Its folder within the spec, or an empty string. */
    String folder() {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}
