package org.ptxsmith.runtime;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.Grid.Dim;
import org.ptxsmith.runtime.table.Needs;

/**
 * The directives of a kernel's heading: its launch bounds and its clusters. Each may be given once, and raises the ISA
 * version and the target as far as it must.
 */
public final class Heading {
    private static final int MAX_REGISTERS = 255;
    private static final int MAX_BLOCKS_PER_SM = 32;

    private final Unit unit;
    private final Map<String, String> directives = new LinkedHashMap<>();
    private @Nullable Dim maxThreads;
    private @Nullable Dim requiredThreads;
    private @Nullable Dim cluster;
    private int minBlocksPerSm;
    private int maxRegisters;
    private int maxClusterBlocks;

    Heading(Unit unit) {
        this.unit = unit;
    }

    /** Promises that no block has more threads: {@code .maxntid}. */
    public Heading maxThreads(int threads) {
        Dim extent = block(".maxntid", threads, 1, 1);
        add(".maxntid", sides(extent), ".reqntid");
        maxThreads = extent;
        return this;
    }

    /** Demands blocks of this many threads along x: {@code .reqntid}. */
    public Heading threads(int x) {
        return threads(x, 1, 1);
    }

    /** Demands blocks with these sides: {@code .reqntid}. */
    public Heading threads(int x, int y, int z) {
        Dim extent = block(".reqntid", x, y, z);
        add(".reqntid", sides(extent), ".maxntid");
        requiredThreads = extent;
        return this;
    }

    /** Asks that so many blocks fit on a multiprocessor: {@code .minnctapersm}. It needs a bound on the threads. */
    public Heading minBlocksPerSm(int blocks) {
        add(".minnctapersm", inRange(".minnctapersm", blocks, MAX_BLOCKS_PER_SM), "");
        minBlocksPerSm = blocks;
        return this;
    }

    /** Limits the registers of a thread: {@code .maxnreg}. */
    public Heading maxRegisters(int registers) {
        add(".maxnreg", inRange(".maxnreg", registers, MAX_REGISTERS), "");
        maxRegisters = registers;
        return this;
    }

    /** Demands clusters of this many blocks along x: {@code .reqnctapercluster}. */
    public Heading cluster(int x) {
        return cluster(x, 1, 1);
    }

    /** Demands clusters with these sides: {@code .reqnctapercluster}. */
    public Heading cluster(int x, int y, int z) {
        Dim extent = extent(".reqnctapercluster", x, y, z, Grid.MAX_CLUSTER_BLOCKS);
        addForClusters(".reqnctapercluster", sides(extent), ".maxclusterrank");
        cluster = extent;
        return this;
    }

    /** Demands that each launch has clusters: {@code .explicitcluster}. */
    public Heading explicitCluster() {
        addForClusters(".explicitcluster", "", "");
        return this;
    }

    /** Promises that no cluster has more blocks: {@code .maxclusterrank}. */
    public Heading maxClusterBlocks(int blocks) {
        addForClusters(
                ".maxclusterrank", inRange(".maxclusterrank", blocks, Grid.MAX_CLUSTER_BLOCKS), ".reqnctapercluster");
        maxClusterBlocks = blocks;
        return this;
    }

    private static Dim block(String directive, int x, int y, int z) {
        inRange("the side z of " + directive, z, Grid.MAX_THREADS_Z);
        return extent(directive, x, y, z, Grid.MAX_THREADS);
    }

    private static Dim extent(String directive, int x, int y, int z, int most) {
        Dim extent = new Dim(inRange(directive, x, most), inRange(directive, y, most), inRange(directive, z, most));
        inRange("the product of the sides of " + directive, (int) extent.count(), most);
        return extent;
    }

    private static String sides(Dim size) {
        return size.x() + ", " + size.y() + ", " + size.z();
    }

    private static int inRange(String what, int value, int most) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(what + " must be 1 to " + most + ", not " + value);
        }
        return value;
    }

    private void addForClusters(String directive, Object value, String rival) {
        add(directive, value, rival);
        unit.requirements.add(Needs.since(900, 708), directive);
    }

    private void add(String directive, Object value, String rival) {
        unit.checkOpen();
        if (directives.containsKey(rival)) {
            throw new IllegalArgumentException("a kernel cannot have both " + rival + " and " + directive);
        }
        if (directives.putIfAbsent(directive, (directive + " " + value).strip()) != null) {
            throw new IllegalArgumentException(directive + " has been given already");
        }
    }

    /** Adds a directive that an instruction needs, unless it is there. */
    void need(String text) {
        directives.put(text, text);
    }

    List<String> directives() {
        return List.copyOf(directives.values());
    }

    LaunchBounds bounds() {
        if (minBlocksPerSm > 0 && maxThreads == null && requiredThreads == null) {
            throw new IllegalArgumentException(".minnctapersm needs .maxntid or .reqntid");
        }
        return new LaunchBounds(
                maxThreads,
                requiredThreads,
                minBlocksPerSm,
                maxRegisters,
                cluster,
                directives.containsKey(".explicitcluster"),
                maxClusterBlocks);
    }
}
