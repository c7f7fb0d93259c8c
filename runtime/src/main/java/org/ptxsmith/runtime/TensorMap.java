package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Describes a tensor in a buffer, and the piece of it that one TMA copy moves. Pass it as the argument of a tensor map
 * parameter. Dimension 0 is the one whose elements are adjacent.
 *
 * {@snippet :
 * TensorMap.of(matrix, Element.FLOAT16, columns, rows).withBox(64, 128).withSwizzle(Swizzle.BYTES_128)
 * }
 *
 * @param sizes the elements along each dimension
 * @param strides the bytes from one index to the next, for each dimension but the first
 * @param steps for each dimension, 1 to take every element, 2 for every other, and so on; for dimension 0 that
 *     takes interleaving
 * @param nanFill whether elements outside the tensor read as NaN, and not as 0
 */
public record TensorMap(
        DeviceBuffer buffer,
        Element element,
        List<Long> sizes,
        List<Long> strides,
        Piece piece,
        List<Integer> steps,
        Interleave interleave,
        Swizzle swizzle,
        Promotion promotion,
        boolean nanFill) {
    /** The size of an encoded map. */
    public static final int BYTES = 128;

    static final int ALIGNMENT = 128;

    /** The type of the elements. For fp8 and other bytes use {@link #UINT8}. */
    public enum Element {
        UINT8(8),
        UINT16(16),
        UINT32(32),
        INT32(32),
        UINT64(64),
        INT64(64),
        FLOAT16(16),
        FLOAT32(32),
        FLOAT64(64),
        BFLOAT16(16),
        FLOAT32_FTZ(32),
        TFLOAT32(32),
        TFLOAT32_FTZ(32),
        U4_ALIGN8B(4),
        U4_ALIGN16B(4),
        U6_ALIGN16B(6);

        private final int bits;

        Element(int bits) {
            this.bits = bits;
        }

        boolean isFloat() {
            return name().contains("FLOAT");
        }

        /** Whether its values get gaps between them in shared memory. */
        boolean isPadded() {
            return this == U4_ALIGN16B || this == U6_ALIGN16B;
        }

        long bytes(long count) {
            return Math.ceilDiv(Math.multiplyExact(count, bits), Byte.SIZE);
        }
    }

    public enum Interleave {
        NONE,
        BYTES_16,
        BYTES_32
    }

    /** How a row of so many bytes is shuffled in shared memory. */
    public enum Swizzle {
        NONE,
        BYTES_32,
        BYTES_64,
        BYTES_128,
        BYTES_128_ATOM_32,
        BYTES_128_ATOM_32_FLIP_8,
        BYTES_128_ATOM_64
    }

    /** How much the L2 cache fetches at once. */
    public enum Promotion {
        NONE,
        BYTES_64,
        BYTES_128,
        BYTES_256
    }

    /** What one copy moves. */
    public sealed interface Piece {}

    /** A tile with so many elements along each dimension. */
    public record Box(List<Integer> sizes) implements Piece {
        public Box {
            sizes = List.copyOf(sizes);
        }
    }

    /** A column of pixels. The corners have an offset for each dimension but the first and the last. */
    public record Im2col(List<Integer> lowerCorner, List<Integer> upperCorner, int channels, int pixels)
            implements Piece {
        public Im2col {
            lowerCorner = List.copyOf(lowerCorner);
            upperCorner = List.copyOf(upperCorner);
        }
    }

    /** Checks the lengths, which the driver cannot. */
    public TensorMap {
        sizes = List.copyOf(sizes);
        strides = List.copyOf(strides);
        steps = List.copyOf(steps);
        int rank = sizes.size();
        require(rank >= 1 && rank <= 5, "has 1 to 5 dimensions, not " + rank);
        require(sizes.stream().allMatch(size -> size >= 1 && size <= 1L << 32), "cannot have the sizes " + sizes);
        requireCount(rank, strides, rank - 1, "strides");
        requireCount(rank, steps, rank, "steps");
        if (piece instanceof Box box) {
            requireCount(rank, box.sizes, rank, "box sizes");
        } else if (piece instanceof Im2col column) {
            require(rank >= 3, "for im2col has at least 3 dimensions");
            requireCount(rank, column.lowerCorner, rank - 2, "offsets in a corner");
            requireCount(rank, column.upperCorner, rank - 2, "offsets in a corner");
        }
    }

    private static void requireCount(int rank, List<?> list, int count, String what) {
        require(list.size() == count, "of " + rank + " dimensions has " + count + " " + what + ", not " + list);
    }

    private static void require(boolean condition, String rule) {
        if (!condition) {
            throw new IllegalArgumentException("a tensor map " + rule);
        }
    }

    /** Returns the map of a tensor without padding. Until {@link #withBox} is called, its box is the whole tensor. */
    public static TensorMap of(DeviceBuffer buffer, Element element, long... sizes) {
        List<Long> strides = new ArrayList<>();
        for (int i = 0; i < sizes.length - 1; i++) {
            strides.add(i == 0 ? element.bytes(sizes[0]) : Math.multiplyExact(strides.getLast(), sizes[i]));
        }
        return new TensorMap(
                buffer,
                element,
                LongStream.of(sizes).boxed().toList(),
                strides,
                new Box(LongStream.of(sizes)
                        .mapToObj(size -> Math.clamp(size, 0, Integer.MAX_VALUE))
                        .toList()),
                Collections.nCopies(sizes.length, 1),
                Interleave.NONE,
                Swizzle.NONE,
                Promotion.NONE,
                false);
    }

    public TensorMap withStrides(long... bytes) {
        List<Long> list = LongStream.of(bytes).boxed().toList();
        return new TensorMap(buffer, element, sizes, list, piece, steps, interleave, swizzle, promotion, nanFill);
    }

    public TensorMap withBox(int... elements) {
        return withPiece(new Box(IntStream.of(elements).boxed().toList()));
    }

    public TensorMap withPiece(Piece other) {
        return new TensorMap(buffer, element, sizes, strides, other, steps, interleave, swizzle, promotion, nanFill);
    }

    public TensorMap withSteps(int... elements) {
        List<Integer> list = IntStream.of(elements).boxed().toList();
        return new TensorMap(buffer, element, sizes, strides, piece, list, interleave, swizzle, promotion, nanFill);
    }

    public TensorMap withInterleave(Interleave other) {
        return new TensorMap(buffer, element, sizes, strides, piece, steps, other, swizzle, promotion, nanFill);
    }

    public TensorMap withSwizzle(Swizzle other) {
        return new TensorMap(buffer, element, sizes, strides, piece, steps, interleave, other, promotion, nanFill);
    }

    public TensorMap withPromotion(Promotion other) {
        return new TensorMap(buffer, element, sizes, strides, piece, steps, interleave, swizzle, other, nanFill);
    }

    public TensorMap withNanFill() {
        return new TensorMap(buffer, element, sizes, strides, piece, steps, interleave, swizzle, promotion, true);
    }

    /** Returns the encoded map, for a kernel that reads it from global or constant memory. */
    public byte[] encode() {
        return buffer.encode(this);
    }

    /** Checks the finished map. The driver knows neither the buffer's size nor how to say which rule is broken. */
    void check() {
        int unit = interleave == Interleave.BYTES_32 || element.isPadded() ? 32 : 16;
        require(buffer.address() % unit == 0, "starts at a multiple of " + unit + " bytes");
        require(
                strides.stream().allMatch(stride -> stride >= 0 && stride % unit == 0 && stride < 1L << 40),
                "has strides that are multiples of " + unit + " bytes, below 2^40, not " + strides);
        require(steps.stream().allMatch(step -> step >= 1 && step <= 8), "has steps of 1 to 8, not " + steps);
        // The driver takes such a step, and the copy ignores it.
        require(
                steps.getFirst() == 1 || interleave != Interleave.NONE,
                "without interleaving takes every element along dimension 0, so its first step is 1");
        require(interleave == Interleave.NONE || sizes.size() >= 3, "with interleaving has at least 3 dimensions");
        require(
                interleave != Interleave.BYTES_32 || swizzle == Swizzle.BYTES_32,
                "that interleaves 32 bytes has a swizzle of 32 bytes");
        require(!nanFill || element.isFloat(), "of " + element + " cannot fill with NaN");
        double extent = element.bytes(sizes.getFirst());
        for (int i = 0; i < strides.size(); i++) {
            extent += (sizes.get(i + 1) - 1.0) * strides.get(i);
        }
        require(extent <= (double) buffer.byteSize(), "over " + (long) extent + " bytes does not fit " + buffer);
        if (piece instanceof Box box) {
            require(
                    box.sizes.stream().allMatch(size -> size >= 1 && size <= 256),
                    "has a box of 1 to 256 elements along each dimension, not " + box.sizes);
            if (interleave == Interleave.NONE && element.bits >= Byte.SIZE) {
                checkRow(element.bytes(box.sizes.getFirst()));
            }
        }
    }

    private void checkRow(long bytes) {
        require(bytes % 16 == 0, "has a box whose rows are a multiple of 16 bytes, not " + bytes);
        long span = switch (swizzle) {
            case NONE -> bytes;
            case BYTES_32 -> 32;
            case BYTES_64 -> 64;
            default -> 128;
        };
        require(bytes <= span, "with a swizzle of " + span + " bytes cannot have a box with rows of " + bytes);
    }
}
