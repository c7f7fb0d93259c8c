package org.ptxsmith.simulator;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.Objects;

/**
 * Gives each kind of formula its own copy of the class {@link Computation}. The JIT inlines a call only where it has seen
 * one or two receivers, so a loop that all formulas shared would make a real call for every lane.
 */
final class Computations {
    private static final ClassValue<Constructor<?>> COPIES = new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> formula) {
            try (InputStream bytes = Computation.class.getResourceAsStream("Computation.class")) {
                return MethodHandles.lookup()
                        .defineHiddenClass(Objects.requireNonNull(bytes).readAllBytes(), true)
                        .lookupClass()
                        .getDeclaredConstructors()[0];
            } catch (IOException | IllegalAccessException error) {
                throw new IllegalStateException(error);
            }
        }
    };

    private Computations() {}

    static Step of(Formula formula, Result result, int[] inputs) {
        try {
            return (Step) COPIES.get(formula.getClass()).newInstance(formula, result, inputs);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
