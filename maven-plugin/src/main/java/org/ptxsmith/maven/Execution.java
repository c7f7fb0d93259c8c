package org.ptxsmith.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.Options;
import org.ptxsmith.generator.emit.OutputFolder;
import org.ptxsmith.generator.emit.site.SiteEmitter;
import org.ptxsmith.generator.query.UsageException;

/**
 * One execution of a goal, apart from Maven.
 *
 * @param records the folder in which each execution keeps its {@link LastRun}
 * @param siblings the ids of the project's other executions, which may write to the same folder
 */
record Execution(String id, Path out, Options options, Path records, List<String> siblings) {
    /** Whether the last run had these {@link #inputs}, and its output is as it left it. */
    boolean isUpToDate(long inputs) {
        LastRun last = lastRun(id);
        return last.inputs() == inputs && last.isIntact();
    }

    /**
     * Brings the output up to date.
     *
     * @param rivals the executions whose files this one must not overwrite
     */
    OutputFolder.Changes update(long inputs, List<String> rivals) throws IOException {
        Generator.Product product = Generator.generate(out, options);
        LastRun next = LastRun.of(inputs, out, product.files());
        for (String rival : rivals) {
            refuseClash(next, rival);
        }
        OutputFolder.Changes changes = compare(product);

        // If this run is killed, the next must know of every file that either may have written.
        Map<String, Long> either = new HashMap<>(lastRun(id).files());
        either.putAll(next.files());
        new LastRun(LastRun.UNFINISHED, next.out(), either, Map.of()).write(recordOf(id));
        new OutputFolder(out).apply(changes);
        next.withFolders().write(recordOf(id));
        return changes;
    }

    /** What {@link #update} would change. */
    OutputFolder.Changes compare() {
        return compare(Generator.generate(out, options));
    }

    private OutputFolder.Changes compare(Generator.Product product) {
        Set<String> earlier = lastRun(id).files().keySet();
        List<String> owned = new ArrayList<>(earlier);
        owned.addAll(product.folders());
        OutputFolder.Changes changes = new OutputFolder(out).compare(product.files(), owned);
        if (siblings.isEmpty()) {
            return changes;
        }
        // A sibling that has not run since the last clean has no record, but its package has a folder of its own.
        Set<Path> mine = new HashSet<>();
        product.files().forEach(file -> mine.add(out.resolve(file.path()).getParent()));
        earlier.forEach(path -> mine.add(out.resolve(path)));
        Set<Path> theirs = new HashSet<>();
        siblings.forEach(sibling -> lastRun(sibling).files().keySet().forEach(path -> theirs.add(out.resolve(path))));
        return new OutputFolder.Changes(
                changes.outdated(),
                changes.stale().stream()
                        .filter(path -> !theirs.contains(path))
                        .filter(path -> mine.contains(path) || mine.contains(path.getParent()))
                        .toList());
    }

    private void refuseClash(LastRun next, String rival) {
        Map<String, Long> theirs = rival.equals(id) ? Map.of() : lastRun(rival).files();
        next.files().forEach((path, content) -> {
            if (!theirs.getOrDefault(path, content).equals(content)) {
                throw new UsageException("the executions " + rival + " and " + id + " both write " + out.resolve(path)
                        + "; give each its own outputDirectory");
            }
        });
    }

    /** The fingerprint of all that the output depends on, with the files that the generator is loaded from. */
    long inputs(List<Path> classPath) throws IOException {
        ByteArrayOutputStream chosen = new ByteArrayOutputStream();
        Request.write(options, new DataOutputStream(chosen));
        Fingerprint print = new Fingerprint().add(chosen.toByteArray());
        // The reference links to the Javadoc, once that is there.
        Path javadoc = out.resolve(SiteEmitter.FOLDER).resolve(SiteEmitter.JAVADOC);
        print.add(Files.exists(javadoc.resolve("index.html")));
        List<Path> trees = new ArrayList<>(classPath);
        trees.addAll(options.specs());
        if (options.templates() != null) {
            trees.add(options.templates());
        }
        byte[] buffer = LastRun.buffer();
        for (Path tree : trees) {
            print.addTree(tree, buffer);
        }
        return print.value();
    }

    /** A run into another folder says nothing of this one. */
    private LastRun lastRun(String execution) {
        LastRun run = LastRun.read(recordOf(execution));
        return run.out().equals(out.toString()) ? run : LastRun.NONE;
    }

    private Path recordOf(String execution) {
        return records.resolve(URLEncoder.encode(execution, UTF_8).concat(".last"));
    }
}
