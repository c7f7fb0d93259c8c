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

/**
 * Decides which function serves each operand shape, since a declaration costs more than a few statements. The shapes of
 * a header share theirs where they can. A small one that several headers need goes into a common header, with
 * few others, so that an opcode pays little for those that it does not need.
 */
final class Shapes {
    /** Stands for the function in call.cuh that makes the unguarded call under an {@code if}. */
    private static final int BRANCH = 0xffff;

    private static final int MOST_COMMON_STATEMENTS = 6;

    /** For each shape that has a function, those that it serves. */
    private final Map<Shape, List<Shape>> users = new LinkedHashMap<>();

    /** By the name of an opcode or of a common header. */
    private final Map<String, List<Shape>> byHeader = new LinkedHashMap<>();

    /** For each opcode, the common headers that it needs. */
    private final Map<String, NavigableSet<String>> needed = new HashMap<>();

    private final Map<Shape, Integer> numbers = new HashMap<>();
    private final IdentityHashMap<Signature, Shape> servers = new IdentityHashMap<>();

    Shapes(List<Shape> all) {
        for (Shape shape : all.stream()
                .sorted(Comparator.comparingInt(one -> -one.statementCount()))
                .toList()) {
            Shape server = users.keySet().stream()
                    .filter(other -> other.statementCount() <= MOST_COMMON_STATEMENTS || isNeighbour(other, shape))
                    .filter(other -> other.serves(shape))
                    .min(Comparator.comparingInt(Shape::statementCount))
                    .orElse(shape);
            users.computeIfAbsent(server, _ -> new ArrayList<>()).add(shape);
        }
        for (Shape server : all.stream().filter(users::containsKey).toList()) {
            List<Shape> served = requireNonNull(users.get(server));
            boolean isOwn = served.stream().allMatch(user -> isNeighbour(server, user));
            String header = isOwn ? server.instruction().opcode() : "detail/common_" + server.kind();
            if (!isOwn) {
                served.forEach(user -> needed.computeIfAbsent(user.instruction().opcode(), _ -> new TreeSet<>())
                        .add(header));
            }
            byHeader.computeIfAbsent(header, _ -> new ArrayList<>()).add(server);
            numbers.put(server, numbers.size() + 1);
            served.forEach(user -> user.signatures().forEach(signature -> servers.put(signature, server)));
        }
    }

    private static boolean isNeighbour(Shape one, Shape other) {
        return one.instruction().opcode().equals(other.instruction().opcode());
    }

    List<String> commonHeaders(String opcode) {
        return List.copyOf(needed.getOrDefault(opcode, new TreeSet<>()));
    }

    List<String> commonHeaders() {
        return needed.values().stream().flatMap(Set::stream).distinct().sorted().toList();
    }

    /** The number of the shape whose function runs it. They start at 1. */
    int number(Signature signature) {
        return numbers.getOrDefault(servers.get(signature), BRANCH);
    }

    /** The functions of a header. Tells {@code longVectors} of the vectors that need macros. */
    List<Shape.View> views(String header, Consumer<LongVector> longVectors) {
        return byHeader.getOrDefault(header, List.of()).stream()
                .flatMap(
                        shape -> shape
                                .views(
                                        requireNonNull(numbers.get(shape)),
                                        requireNonNull(users.get(shape)),
                                        longVectors)
                                .stream())
                .toList();
    }
}
