package org.ptxsmith.simulator;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** A buffer or a variable, with its bytes. An access is aligned, so it never lies across two of the words. */
final class Region {
    /** Who has a copy of it, which also says whether it starts with a value. */
    enum Kind {
        WRITABLE,
        READ_ONLY,
        PER_BLOCK,
        PER_THREAD
    }

    final String name;
    final Kind kind;

    /** Its generic address. */
    final long start;

    final long size;

    private final long[] words;
    private final int wordsPerThread;

    /** A bit for each byte that has been written. Empty where all bytes start with a value. */
    private final byte[] written;

    Region(String name, Kind kind, long start, long size, int threads) {
        this.name = name;
        this.kind = kind;
        this.start = start;
        this.size = size;
        long count = Math.ceilDiv(size, Long.BYTES);
        this.words = new long[Math.clamp(kind == Kind.PER_THREAD ? count * threads : count, 0, Integer.MAX_VALUE)];
        this.wordsPerThread = kind == Kind.PER_THREAD ? (int) count : 0;
        this.written = new byte[kind == Kind.PER_BLOCK || kind == Kind.PER_THREAD ? words.length : 0];
    }

    /** The same bytes at another address, where they are read-only. */
    Region(Region other, long start) {
        this.name = other.name;
        this.kind = Kind.READ_ONLY;
        this.start = start;
        this.size = other.size;
        this.words = other.words;
        this.wordsPerThread = 0;
        this.written = other.written;
    }

    MemorySegment bytes() {
        return MemorySegment.ofArray(words).asSlice(0, size);
    }

    boolean holds(long address, int bytes) {
        return address >= start && address - start <= size - bytes;
    }

    /** Makes it as if nothing had been written. */
    void forget() {
        Arrays.fill(written, (byte) 0);
    }

    boolean tracksWrites() {
        return written.length > 0;
    }

    boolean isWritten(int thread, long offset, int bytes) {
        return !tracksWrites() || (~written[word(thread, offset)] & marks(offset, bytes)) == 0;
    }

    /** The bytes from the offset to the end of their word. */
    long read(int thread, long offset) {
        return words[word(thread, offset)] >>> shift(offset);
    }

    /** Returns the bits that this has changed. */
    long write(int thread, long offset, int bytes, long value) {
        int word = word(thread, offset);
        long change = (words[word] ^ (value << shift(offset))) & (ones(bytes) << shift(offset));
        words[word] ^= change;
        if (tracksWrites()) {
            written[word] = (byte) (written[word] | marks(offset, bytes));
        }
        return change;
    }

    private int word(int thread, long offset) {
        return thread * wordsPerThread + (int) (offset >>> 3);
    }

    private static int shift(long offset) {
        return (int) (offset & 7) * Byte.SIZE;
    }

    private static long ones(int bytes) {
        return -1L >>> -(bytes * Byte.SIZE);
    }

    private static int marks(long offset, int bytes) {
        return ((1 << bytes) - 1) << (offset & 7);
    }
}
