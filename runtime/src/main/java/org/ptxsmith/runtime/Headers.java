package org.ptxsmith.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes ptxsmith's C++ headers from the class path, for NVRTC. A source gets only those that it can reach. */
final class Headers {
    private static final String RESOURCES = "org/ptxsmith/include/";
    private static final Pattern MENTION = Pattern.compile("ptxsmith/[\\w/]+\\.cuh");
    private static final Pattern RELATIVE_INCLUDE = Pattern.compile("include \"([\\w/.]+)\"");
    private static final Pattern COMPUTED_INCLUDE = Pattern.compile("#\\s*include\\s+\\w");
    private static final Pattern INCLUDE_FOLDER = Pattern.compile("(?m)^(?:-I|--include-path)[=\\s]*(.+)$");
    private static final Pattern READS_FILES = Pattern.compile("-I|--include-path|-include|--pre-include");

    /** Between them they include all others. */
    private static final List<String> ROOTS = List.of("ptxsmith/ptx.cuh", "ptxsmith/cuda_ptx.cuh");

    private record Header(String text, List<String> includes) {}

    private static final Map<String, Optional<Header>> READ = new ConcurrentHashMap<>();

    private Headers() {}

    /** Returns the user's own headers with ours. */
    static Map<String, String> neededBy(String source, Map<String, String> own, List<String> options) {
        Map<String, String> all = new LinkedHashMap<>(own);
        if (includeFolders(options).anyMatch(folder -> new File(folder, "ptxsmith").isDirectory())) {
            // NVRTC would prefer ours to those that the user has generated.
            return all;
        }
        String seen = source + "\n" + String.join("\n", own.values()) + "\n" + String.join("\n", options);
        MENTION.matcher(seen).results().forEach(name -> add(name.group(), all));
        // Files on disk and macros can include headers that no text here names.
        if (COMPUTED_INCLUDE.matcher(seen).find()
                || options.stream()
                        .anyMatch(option -> READS_FILES.matcher(option).lookingAt())) {
            ROOTS.forEach(root -> add(root, all));
        }
        return all;
    }

    private static Stream<String> includeFolders(List<String> options) {
        return INCLUDE_FOLDER.matcher(String.join("\n", options)).results().map(option -> option.group(1));
    }

    private static void add(String name, Map<String, String> all) {
        if (!all.containsKey(name)) {
            READ.computeIfAbsent(name, Headers::read).ifPresent(header -> {
                all.put(name, header.text());
                header.includes().forEach(included -> add(included, all));
            });
        }
    }

    /** NVRTC knows a header in memory by the exact words that include it, so each is given one spelling. */
    private static Optional<Header> read(String name) {
        try (InputStream resource = Headers.class.getClassLoader().getResourceAsStream(RESOURCES + name)) {
            if (resource == null) {
                return Optional.empty();
            }
            List<String> includes = new ArrayList<>();
            String text = RELATIVE_INCLUDE
                    .matcher(new String(resource.readAllBytes(), UTF_8))
                    .replaceAll(include -> {
                        includes.add(URI.create(name).resolve(include.group(1)).toString());
                        return "include <" + includes.getLast() + ">";
                    });
            return Optional.of(new Header(text, includes));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
