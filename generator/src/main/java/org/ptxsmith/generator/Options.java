package org.ptxsmith.generator;

import static java.util.stream.Collectors.toCollection;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Words;
import org.ptxsmith.generator.query.UsageException;

/**
 * What to generate. Outputs and the style are as users type them.
 *
 * @param specs folders to lay over the built-in spec, in order
 * @param only filters for instructions or variants; none means all
 * @param templates a folder of templates that replace the built-in ones
 */
public record Options(
        List<Path> specs,
        List<String> only,
        @Nullable String target,
        @Nullable String isa,
        List<String> outputs,
        String style,
        String namespace,
        String packageName,
        @Nullable Path templates) {
    public static final String DEFAULT_OUTPUTS = "cpp,java,site";
    public static final String DEFAULT_STYLE = "composed";
    public static final String DEFAULT_NAMESPACE = "ptxsmith";

    /** A kind of output. */
    public enum Output {
        CPP,
        JAVA,
        SITE,
        /** The generated classes of ptxsmith-runtime, for that module's own build. */
        RUNTIME
    }

    /** The style of the C++ headers. */
    public enum Style {
        COMPOSED,
        FLAT
    }

    public Set<Output> parsedOutputs() {
        return outputs.stream()
                .map(output -> parse("output", output.strip().equals("include") ? "cpp" : output, Output.values()))
                .collect(toCollection(() -> EnumSet.noneOf(Output.class)));
    }

    public Style parsedStyle() {
        return parse("style", style, Style.values());
    }

    private static <T extends Enum<T>> T parse(String what, String text, T[] constants) {
        List<String> names = Stream.of(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(text.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            List<String> offered =
                    names.stream().filter(name -> !name.equals("runtime")).toList();
            throw new UsageException("unknown " + what + " \"" + text + "\"; expected " + Words.or(offered));
        }
        return constants[index];
    }
}
