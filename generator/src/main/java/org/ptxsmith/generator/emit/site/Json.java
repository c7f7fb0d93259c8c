package org.ptxsmith.generator.emit.site;

import java.io.StringWriter;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** A JSON object. It goes through Jackson's streaming writer, since a mapper takes longer to start than the site. */
final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final Map<String, Object> members = new LinkedHashMap<>();

    /** Leaves the member out if it is null, false or an empty string. */
    Json with(String name, @Nullable Object value) {
        if (value != null && !Boolean.FALSE.equals(value) && !"".equals(value)) {
            members.put(name, value);
        }
        return this;
    }

    /** The text has no {@code <}, so that it can stand in a script element. */
    String text() {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            write(members, out);
        }
        return text.toString().replace("<", "\\u003c");
    }

    private static void write(Object value, JsonGenerator out) {
        switch (value) {
            case String text -> out.writeString(text);
            case Integer number -> out.writeNumber(number);
            case Boolean flag -> out.writeBoolean(flag);
            case Json object -> write(object.members, out);
            case Map<?, ?> object -> {
                out.writeStartObject();
                for (Map.Entry<?, ?> member : object.entrySet()) {
                    out.writeName((String) member.getKey());
                    write(member.getValue(), out);
                }
                out.writeEndObject();
            }
            default -> {
                out.writeStartArray();
                for (Object item : (Collection<?>) value) {
                    write(item, out);
                }
                out.writeEndArray();
            }
        }
    }
}
