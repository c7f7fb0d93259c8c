package org.ptxsmith.simulator;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Regions by their generic addresses. */
final class Memory {
    /** Buffers start this far apart, so that no 32-bit index into one reaches the next. */
    private static final long STRIDE = 1L << 37;

    private final NavigableMap<Long, Region> regions = new TreeMap<>();
    private long last = Window.FIRST_GLOBAL;

    /** Adds a region of global memory. Addresses come round again only after 2^26, so a stale one is caught. */
    Region allocate(String name, long bytes) {
        do {
            last = Math.max(last + STRIDE, Window.FIRST_GLOBAL + STRIDE);
        } while (has(last));
        Region region = new Region(name, Region.Kind.WRITABLE, last, bytes, 1);
        add(region);
        return region;
    }

    void add(Region region) {
        regions.put(region.start, region);
    }

    boolean has(long start) {
        return regions.containsKey(start);
    }

    void remove(long address) {
        regions.remove(address);
    }

    Iterable<Region> regions() {
        return regions.values();
    }

    /** The region that holds the address, or else the one that it misses by least. */
    @Nullable
    Region nearest(long address) {
        Map.Entry<Long, Region> below = regions.floorEntry(address);
        if (below != null && below.getValue().holds(address, 1)) {
            return below.getValue();
        }
        Map.Entry<Long, Region> above = regions.higherEntry(address);
        if (above != null
                && (below == null || above.getKey() - address < address - below.getKey() - below.getValue().size)) {
            return above.getValue();
        }
        return below == null ? null : below.getValue();
    }
}
