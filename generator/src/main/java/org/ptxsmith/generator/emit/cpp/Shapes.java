package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Decides which function serves each operand shape, since a declaration costs more than a few statements. The shapes of
 * a header share theirs where they can. A small one that several headers need goes into a common header, with
 * few others, so that an opcode pays little for those that it does not need.
 */
final class Shapes {
    /** The function of a shape is the one with this index in {@code code<header>}. */
    record Place(int header, int index) {}

    /** Stands for the function in call.cuh that makes the unguarded call under an {@code if}. */
    private static final Place BRANCH = new Place(0, 0xffff);

    private static final int MOST_COMMON_STATEMENTS = 6;

    /** For each shape that has a function, those that it serves. */
    private final Map<Shape, List<Shape>> users = new LinkedHashMap<>();

    /** By the name of an opcode or of a common header. */
    private final Map<String, List<Shape>> byHeader = new LinkedHashMap<>();

    /** For each opcode, the common headers that it needs. */
    private final Map<String, NavigableSet<String>> needed = new HashMap<>();

    private final IdentityHashMap<Signature, Place> places = new IdentityHashMap<>();

    Shapes(List<Shape> all) {
        for (Shape shape : all.stream()
                .sorted(Comparator.comparingInt(one -> -one.statementCount()))
                .toList()) {
            Shape server = users.keySet().stream()
                    .filter(other -> other.statementCount() <= MOST_COMMON_STATEMENTS || isNeighbour(other, shape))
                    .filter(other -> other.serves(shape))
                    .min(Comparator.comparingInt(Shape::statementCount))
                    .orElse(shape);
            users.computeIfAbsent(server, first -> new ArrayList<>()).add(shape);
        }
        for (Shape server : all.stream().filter(users::containsKey).toList()) {
            List<Shape> served = requireNonNull(users.get(server));
            boolean isOwn = served.stream().allMatch(user -> isNeighbour(server, user));
            String header = isOwn ? server.instruction().opcode() : "detail/common_" + server.kind();
            if (!isOwn) {
                served.forEach(user -> needed.computeIfAbsent(user.instruction().opcode(), first -> new TreeSet<>())
                        .add(header));
            }
            List<Shape> shapes = byHeader.computeIfAbsent(header, first -> new ArrayList<>());
            Place place = new Place(number(header), shapes.size());
            shapes.add(server);
            served.forEach(user -> user.signatures().forEach(signature -> places.put(signature, place)));
        }
    }

    private static boolean isNeighbour(Shape one, Shape other) {
        return one.instruction().opcode().equals(other.instruction().opcode());
    }

    int number(String header) {
        return List.copyOf(byHeader.keySet()).indexOf(header);
    }

    List<String> commonHeaders(String opcode) {
        return List.copyOf(needed.getOrDefault(opcode, new TreeSet<>()));
    }

    List<String> commonHeaders() {
        return needed.values().stream().flatMap(Set::stream).distinct().sorted().toList();
    }

    Place place(Signature signature) {
        return places.getOrDefault(signature, BRANCH);
    }

    /** The functions of a header. Tells {@code longVectors} of the vectors that need macros. */
    List<Shape.View> views(String header, Consumer<LongVector> longVectors) {
        List<Shape> shapes = byHeader.getOrDefault(header, List.of());
        return IntStream.range(0, shapes.size())
                .boxed()
                .flatMap(i -> shapes.get(i).views(i, requireNonNull(users.get(shapes.get(i))), longVectors).stream())
                .toList();
    }
}
