package org.ptxsmith.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ptxsmith.runtime.ArgumentSlot.Kind;

/** What a launch of one entry is checked against. */
final class Signature {
    private static final Pattern COMMENT_OR_STRING = Pattern.compile("//[^\n]*|/\\*(?s:.*?)\\*/|\"[^\"\n]*\"");
    private static final Pattern ENTRY = Pattern.compile("\\.entry\\s+([\\w$%]+)\\s*(?:\\(([^)]*)\\))?");
    private static final Pattern PARAMETER =
            Pattern.compile("\\.(b?[bsuf])(\\d+)(x2)?\\b[^\\[]*(?:\\[\\s*(\\w+)\\s*])?");
    private static final LaunchBounds UNBOUNDED = new LaunchBounds(null, null, 0, 0, null, false, 0);

    private final String name;
    private final List<ArgumentSlot> slots = new ArrayList<>();
    private final LaunchBounds bounds;
    private final int sharedBytes;
    private int bytes;

    private Signature(String name, LaunchBounds bounds, int sharedBytes) {
        this.name = name;
        this.bounds = bounds;
        this.sharedBytes = sharedBytes;
    }

    static Signature of(Kernel kernel) {
        Signature signature = new Signature(kernel.name(), kernel.bounds(), kernel.dynamicSharedBytes());
        for (Parameter parameter : kernel.parameters()) {
            String named = parameter.name() + ", ";
            switch (parameter.kind()) {
                case POINTER -> signature.add(named + "a pointer", Kind.POINTER, parameter.size());
                case BYTES -> signature.add(named + parameter.size() + " bytes", Kind.BYTES, parameter.size());
                case TENSOR_MAP -> signature.add(named + "a tensor map", Kind.TENSOR_MAP, parameter.size());
                case VALUE ->
                    signature.add(named + parameter.type(), kindOf(requireNonNull(parameter.type())), parameter.size());
            }
        }
        return signature;
    }

    private static Kind kindOf(Type<?> type) {
        if (type == Type.F32 || type == Type.F64 || type == Type.TF32) {
            return Kind.FLOAT;
        }
        return switch (type.kind()) {
            case PREDICATE -> Kind.PREDICATE;
            case UNSIGNED, FLAG -> Kind.UNSIGNED;
            case SIGNED -> Kind.SIGNED;
            case BITS -> type.bits() > Long.SIZE ? Kind.BYTES : Kind.BITS;
            default -> Kind.ENCODED;
        };
    }

    /** Reads the headings of a module's entries. The rest of the text is for the driver to judge. */
    static Map<String, Signature> allIn(String ptx) {
        Map<String, Signature> all = new LinkedHashMap<>();
        Matcher entry = ENTRY.matcher(COMMENT_OR_STRING.matcher(ptx).replaceAll(" "));
        while (entry.find()) {
            Signature signature = new Signature(entry.group(1), UNBOUNDED, 0);
            if (entry.group(2) != null && !entry.group(2).isBlank()) {
                List.of(entry.group(2).split(",", -1)).forEach(signature::declare);
            }
            all.put(signature.name, signature);
        }
        return Collections.unmodifiableMap(all);
    }

    private void declare(String declaration) {
        Matcher parameter = PARAMETER.matcher(declaration);
        if (!parameter.find()) {
            // A texture or the like, which has a 64-bit handle.
            add(declaration.strip(), Kind.BITS, Long.BYTES);
            return;
        }
        int size = Integer.parseInt(parameter.group(2)) / Byte.SIZE * (parameter.group(3) == null ? 1 : 2);
        String type = parameter.group(1) + parameter.group(2);
        if (parameter.group(4) != null || size > Long.BYTES) {
            size *= parameter.group(4) == null ? 1 : Integer.decode(parameter.group(4));
            add(size + " bytes", Kind.BYTES, size);
        } else if (declaration.contains(".ptr") && size == Long.BYTES) {
            add("a pointer", Kind.POINTER, size);
        } else if (type.contains("f")) {
            add(type, type.endsWith("16") ? Kind.ENCODED : Kind.FLOAT, size);
        } else {
            add(type, type.startsWith("b") ? Kind.BITS : Kind.INTEGER, size);
        }
    }

    /** The driver copies each argument from its own address, so the offsets here are ours to choose. */
    private void add(String type, Kind kind, int size) {
        int alignment = size == TensorMap.BYTES ? TensorMap.ALIGNMENT : Long.BYTES;
        int offset = Math.ceilDiv(bytes, alignment) * alignment;
        slots.add(
                new ArgumentSlot("parameter " + slots.size() + " of " + name + " (" + type + ")", kind, size, offset));
        bytes = offset + size;
    }

    String name() {
        return name;
    }

    int bytes() {
        return bytes;
    }

    ArgumentSlot slot(int index) {
        if (index < 0 || index >= slots.size()) {
            throw new IllegalArgumentException(
                    name + " has " + slots.size() + " parameters, so none at index " + index);
        }
        return slots.get(index);
    }

    void checkCount(int arguments) {
        if (arguments != slots.size()) {
            throw new IllegalArgumentException(name + " takes " + slots.size() + " arguments, not " + arguments
                    + slots.stream().map(slot -> "\n  " + slot.expectation()).collect(joining()));
        }
    }

    /** Checks a grid against the kernel's heading, and takes from there what the grid leaves open. */
    Grid complete(Grid given) {
        Grid grid = given.sharedBytes() == 0 ? given.withSharedBytes(sharedBytes) : given;
        require(
                grid.sharedBytes() >= sharedBytes,
                "needs " + sharedBytes + " bytes of dynamic shared memory, not " + grid.sharedBytes());
        Grid.Dim most = bounds.maxThreads();
        if (most != null) {
            require(
                    grid.threads().count() <= most.count(),
                    "has blocks of at most " + most.count() + " threads, not " + grid.threads());
        }
        if (bounds.requiredThreads() != null) {
            requireSame("blocks", bounds.requiredThreads(), grid.threads());
        }
        Grid.Dim cluster = bounds.cluster();
        if (cluster != null) {
            Grid.Dim size = grid.cluster().orElse(cluster);
            requireSame("clusters", cluster, size);
            grid = grid.withCluster(size);
        }
        require(grid.cluster().isPresent() || !bounds.explicitCluster(), "needs a grid with clusters");
        long blocks = grid.cluster().map(Grid.Dim::count).orElse(0L);
        require(
                bounds.maxClusterBlocks() == 0 || blocks <= bounds.maxClusterBlocks(),
                "has clusters of at most " + bounds.maxClusterBlocks() + " blocks, not " + blocks);
        return grid;
    }

    private void requireSame(String what, Grid.Dim wanted, Grid.Dim given) {
        require(given.equals(wanted), "needs " + what + " of " + wanted + ", not " + given);
    }

    private void require(boolean condition, String rule) {
        if (!condition) {
            throw new IllegalArgumentException(name + " " + rule);
        }
    }
}
