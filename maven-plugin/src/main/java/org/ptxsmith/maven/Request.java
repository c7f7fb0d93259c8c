package org.ptxsmith.maven;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.Options;

/**
 * An execution and the arguments of its {@link Execution#update}, as they travel to the generator's JVM. Java's own
 * serialisation takes no paths, and would take both JVMs long to start.
 */
record Request(Execution execution, long inputs, List<String> rivals) {
    void write(DataOutput out) throws IOException {
        out.writeUTF(execution.id());
        out.writeUTF(execution.out().toString());
        write(execution.options(), out);
        out.writeUTF(execution.records().toString());
        write(execution.siblings(), out);
        out.writeLong(inputs);
        write(rivals, out);
    }

    static Request read(DataInput in) throws IOException {
        Execution execution =
                new Execution(in.readUTF(), Path.of(in.readUTF()), options(in), Path.of(in.readUTF()), list(in));
        return new Request(execution, in.readLong(), list(in));
    }

    static void write(Options options, DataOutput out) throws IOException {
        write(options.specs(), out);
        write(options.only(), out);
        writeOptional(options.target(), out);
        writeOptional(options.isa(), out);
        write(options.outputs(), out);
        out.writeUTF(options.style());
        out.writeUTF(options.namespace());
        out.writeUTF(options.packageName());
        writeOptional(options.templates(), out);
    }

    private static Options options(DataInput in) throws IOException {
        return new Options(
                list(in).stream().map(Path::of).toList(),
                list(in),
                optional(in),
                optional(in),
                list(in),
                in.readUTF(),
                in.readUTF(),
                in.readUTF(),
                in.readBoolean() ? Path.of(in.readUTF()) : null);
    }

    private static void write(List<?> items, DataOutput out) throws IOException {
        out.writeInt(items.size());
        for (Object item : items) {
            out.writeUTF(item.toString());
        }
    }

    private static List<String> list(DataInput in) throws IOException {
        List<String> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(in.readUTF());
        }
        return items;
    }

    private static void writeOptional(@Nullable Object value, DataOutput out) throws IOException {
        out.writeBoolean(value != null);
        if (value != null) {
            out.writeUTF(value.toString());
        }
    }

    private static @Nullable String optional(DataInput in) throws IOException {
        return in.readBoolean() ? in.readUTF() : null;
    }
}
