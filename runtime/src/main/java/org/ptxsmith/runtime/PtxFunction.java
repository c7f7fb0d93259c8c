package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Code from registers to registers, which {@code Ptx.function} makes. A device maps it over arrays, and any kernel can
 * call it as a device function. Its Java code runs once for each kernel that it becomes part of.
 */
public sealed class PtxFunction {
    /** The code of a function with any number of inputs and results. */
    @FunctionalInterface
    public interface Code<K> {
        List<? extends Reg> build(K builder, List<Reg> inputs);
    }

    /** The code of a function with one input. */
    @FunctionalInterface
    public interface Code1<K, A, R> {
        R build(K builder, A a);
    }

    /** The code of a function with two inputs. */
    @FunctionalInterface
    public interface Code2<K, A, B, R> {
        R build(K builder, A a, B b);
    }

    /** The code of a function with three inputs. */
    @FunctionalInterface
    public interface Code3<K, A, B, C, R> {
        R build(K builder, A a, B b, C c);
    }

    /** The code of a function with four inputs. */
    @FunctionalInterface
    public interface Code4<K, A, B, C, D, R> {
        R build(K builder, A a, B b, C c, D d);
    }

    private final List<Type<?>> inputs;
    private final List<Type<?>> results;
    private final Code<Body> code;
    private volatile @Nullable Kernel elementwise;

    /** For {@code Ptx.function}. */
    public <K> PtxFunction(Function<Body, K> builders, List<Type<?>> inputs, List<Type<?>> results, Code<K> code) {
        this.inputs = List.copyOf(inputs);
        this.results = List.copyOf(results);
        this.code = (body, values) -> code.build(builders.apply(body), values);
    }

    /** Returns the types of the inputs. */
    public final List<Type<?>> inputs() {
        return inputs;
    }

    /** Returns the types of the results. */
    public final List<Type<?>> results() {
        return results;
    }

    /**
     * Returns a kernel in which each thread applies the function to the elements at its {@code globalIndex()}. The
     * parameters are a pointer for each input, a pointer for each result, and the number of elements as a {@code u32}.
     * An element has {@code type.bytes()} bytes.
     */
    public final Kernel elementwise() {
        Kernel kernel = elementwise;
        if (kernel == null) {
            kernel = KernelBuilder.build(new KernelBuilder(KernelBuilder.entry("map")) {}, this::applyToElement);
            elementwise = kernel;
        }
        return kernel;
    }

    private void applyToElement(KernelBuilder k) {
        List<Ptr<Global>> sources = pointers(k, "input", inputs.size());
        List<Ptr<Global>> targets = pointers(k, "result", results.size());
        U32 count = k.param("count", Type.U32);
        U32 index = k.globalIndex();
        k.returnIf(k.compare("ge", index, count.value().operand()));
        List<Reg> values = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            values.add(k.load(sources.get(i).plus(index, inputs.get(i).bytes()), inputs.get(i)));
        }
        List<? extends Reg> returned = run(k.body, List.copyOf(values));
        for (int i = 0; i < results.size(); i++) {
            k.store(targets.get(i).plus(index, results.get(i).bytes()), returned.get(i));
        }
    }

    private static List<Ptr<Global>> pointers(KernelBuilder k, String name, int count) {
        return IntStream.range(0, count).mapToObj(i -> k.pointerParam(name + i)).toList();
    }

    /** Adds its instructions to the body. */
    final List<? extends Reg> run(Body body, List<Reg> values) {
        if (!results.isEmpty()) {
            body.expectResults();
        }
        List<? extends Reg> returned = code.build(body, values);
        checkTypes("returns", results, returned);
        return returned;
    }

    static void checkTypes(String verb, List<Type<?>> wanted, List<? extends Reg> values) {
        List<Type<?>> given = values.stream().<Type<?>>map(Reg::type).toList();
        if (!given.equals(wanted)) {
            throw new IllegalArgumentException("the function " + verb + " " + wanted + ", not " + given);
        }
    }

    /** A function with one input and one result. */
    public static final class Of1<A extends Reg, R extends Reg> extends PtxFunction {
        final Type<R> result;

        /** For {@code Ptx.function}. */
        public <K> Of1(Function<Body, K> builders, Type<A> a, Type<R> result, Code1<K, A, R> code) {
            super(
                    builders,
                    List.of(a),
                    List.of(result),
                    (k, in) -> List.of(code.build(k, in.get(0).as(a))));
            this.result = result;
        }
    }

    /** A function with two inputs and one result. */
    public static final class Of2<A extends Reg, B extends Reg, R extends Reg> extends PtxFunction {
        final Type<R> result;

        /** For {@code Ptx.function}. */
        public <K> Of2(Function<Body, K> builders, Type<A> a, Type<B> b, Type<R> result, Code2<K, A, B, R> code) {
            super(
                    builders,
                    List.of(a, b),
                    List.of(result),
                    (k, in) -> List.of(code.build(k, in.get(0).as(a), in.get(1).as(b))));
            this.result = result;
        }
    }

    /** A function with three inputs and one result. */
    public static final class Of3<A extends Reg, B extends Reg, C extends Reg, R extends Reg> extends PtxFunction {
        final Type<R> result;

        /** For {@code Ptx.function}. */
        public <K> Of3(
                Function<Body, K> builders,
                Type<A> a,
                Type<B> b,
                Type<C> c,
                Type<R> result,
                Code3<K, A, B, C, R> code) {
            super(
                    builders,
                    List.of(a, b, c),
                    List.of(result),
                    (k, in) -> List.of(code.build(
                            k, in.get(0).as(a), in.get(1).as(b), in.get(2).as(c))));
            this.result = result;
        }
    }

    /** A function with four inputs and one result. */
    public static final class Of4<A extends Reg, B extends Reg, C extends Reg, D extends Reg, R extends Reg>
            extends PtxFunction {
        final Type<R> result;

        /** For {@code Ptx.function}. */
        public <K> Of4(
                Function<Body, K> builders,
                Type<A> a,
                Type<B> b,
                Type<C> c,
                Type<D> d,
                Type<R> result,
                Code4<K, A, B, C, D, R> code) {
            super(
                    builders,
                    List.of(a, b, c, d),
                    List.of(result),
                    (k, in) -> List.of(code.build(
                            k,
                            in.get(0).as(a),
                            in.get(1).as(b),
                            in.get(2).as(c),
                            in.get(3).as(d))));
            this.result = result;
        }
    }
}
