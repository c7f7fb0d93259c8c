package org.ptxsmith.generator.model;

import java.util.List;
import java.util.Map;

/**
 * A C library on the host, as far as the Java runtime calls it.
 *
 * @param name the name of its Java class
 * @param property the system property that can name its file
 * @param status the enum that every function returns
 * @param aliases each typedef and handle, with what carries it
 */
public record HostLibrary(
        String name,
        String summary,
        String header,
        String property,
        List<String> linuxFiles,
        List<String> windowsFiles,
        Enumeration status,
        Map<String, Scalar> aliases,
        List<Function> functions,
        List<Struct> structs,
        List<Enumeration> enums) {
    /** How a value crosses to C, on a 64-bit host. A handle is a {@link #LONG}, so that passing it allocates nothing. */
    public enum Scalar {
        BYTE(1),
        INT(4),
        LONG(8),
        FLOAT(4),
        POINTER(8);

        private final int bytes;

        Scalar(int bytes) {
            this.bytes = bytes;
        }

        public int bytes() {
            return bytes;
        }
    }

    /**
     * A parameter or a field.
     *
     * @param type as C writes it
     * @param name for a field within a union or another struct, its path
     */
    public record Variable(String type, String name, Scalar scalar) {}

    /**
     * A function.
     *
     * @param symbols the one that the header gives it, then those of older libraries
     * @param trivial whether it returns at once, so that the JVM need not prepare for it to block
     */
    public record Function(String name, List<String> symbols, List<Variable> parameters, boolean trivial) {}

    public record Field(int offset, Variable variable) {}

    /** A struct, with the fields that are used, in order. */
    public record Struct(String name, int size, int alignment, List<Field> fields) {}

    /** An enum, with the constants that are used. */
    public record Enumeration(String name, Map<String, Integer> constants) {}
}
