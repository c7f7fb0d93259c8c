package org.ptxsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ptxsmith.runtime.ArgumentSlot.Kind;

/** What a launch of one entry is checked against. */
final class Signature {
    private static final Pattern COMMENT_OR_STRING = Pattern.compile("//[^\n]*|/\\*(?s:.*?)\\*/|\"[^\"\n]*\"");
    private static final Pattern ENTRY = Pattern.compile("\\.entry\\s+([\\w$%]+)\\s*(?:\\(([^)]*)\\))?");
    private static final Pattern PARAMETER = Pattern.compile("\\.(b?[bsuf])(\\d+)(x2)?\\b[^\\[]*(?:\\[\\s*(\\w+)\\s*])?");

    private final String name;
    private final List<ArgumentSlot> slots = new ArrayList<>();
    private int bytes;

    private Signature(String name) {
        this.name = name;
    }

    static Signature of(Kernel kernel) {
        return requireNonNull(allIn(kernel.ptx()).get(kernel.name()));
    }

    /** Reads the headings of a module's entries. The rest of the text is for the driver to judge. */
    static Map<String, Signature> allIn(String ptx) {
        Map<String, Signature> all = new LinkedHashMap<>();
        Matcher entry = ENTRY.matcher(COMMENT_OR_STRING.matcher(ptx).replaceAll(" "));
        while (entry.find()) {
            Signature signature = new Signature(entry.group(1));
            if (entry.group(2) != null && !entry.group(2).isBlank()) {
                List.of(entry.group(2).split(",", -1)).forEach(signature::declare);
            }
            all.put(signature.name, signature);
        }
        return Collections.unmodifiableMap(all);
    }

    private void declare(String declaration) {
        Matcher parameter = PARAMETER.matcher(declaration);
        if (!parameter.find()) {
            // A texture or the like, which has a 64-bit handle.
            add(declaration.strip(), Kind.BITS, Long.BYTES);
            return;
        }
        int size = Integer.parseInt(parameter.group(2)) / Byte.SIZE * (parameter.group(3) == null ? 1 : 2);
        String type = parameter.group(1) + parameter.group(2);
        if (parameter.group(4) != null || size > Long.BYTES) {
            size *= parameter.group(4) == null ? 1 : Integer.decode(parameter.group(4));
            add(size + " bytes", Kind.BYTES, size);
        } else if (declaration.contains(".ptr") && size == Long.BYTES) {
            add("a pointer", Kind.POINTER, size);
        } else if (type.contains("f")) {
            add(type, type.endsWith("16") ? Kind.ENCODED : Kind.FLOAT, size);
        } else {
            add(type, type.startsWith("b") ? Kind.BITS : Kind.INTEGER, size);
        }
    }

    /** The driver copies each argument from its own address, so the offsets here are ours to choose. */
    private void add(String type, Kind kind, int size) {
        int alignment = size == TensorMap.BYTES ? TensorMap.ALIGNMENT : Long.BYTES;
        int offset = Math.ceilDiv(bytes, alignment) * alignment;
        slots.add(new ArgumentSlot("parameter " + slots.size() + " of " + name + " (" + type + ")", kind, size, offset));
        bytes = offset + size;
    }

    String name() {
        return name;
    }

    int bytes() {
        return bytes;
    }

    ArgumentSlot slot(int index) {
        if (index < 0 || index >= slots.size()) {
            throw new IllegalArgumentException(name + " has " + slots.size() + " parameters, so none at index " + index);
        }
        return slots.get(index);
    }

    void check(Grid grid, int arguments) {
        if (arguments != slots.size()) {
            throw new IllegalArgumentException(name + " takes " + slots.size() + " arguments, not " + arguments);
        }
    }
}
