package org.ptxsmith.gputests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.runtime.Kernel;

/** Builds the kernels of cases through the typed methods. Each is the example of {@code show}, on a row of its own. */
final class JavaKernels {
    private static final int KERNELS_PER_CLASS = 200;
    private static final Pattern INPUT = Pattern.compile("var (\\w+) = k\\.(?:param|load)\\(.*?(Type\\..*)\\);");
    private static final Pattern RESULT = Pattern.compile("k\\.store\\(k\\.pointerParam\\(\\), ");
    private static final Pattern IMMEDIATE = Pattern.compile("(?<=, )-?\\d+L?(?=(, [\\w-]+)*\\);)");

    private JavaKernels() {}

    static String source(Case one) {
        Iterator<Case.Field> results = one.results().iterator();
        Iterator<Long> immediates = one.immediates().iterator();
        List<String> lines = new ArrayList<>();
        for (String line :
                JavaExample.of(one.instruction(), one.choice()).lines().toList()) {
            Matcher input = INPUT.matcher(line);
            Matcher result = RESULT.matcher(line);
            if (lines.isEmpty()) {
                lines.add(line + " var row = k.pointerParam().plus(k.globalIndex(), " + one.rowBytes() + ");");
            } else if (input.find()) {
                int offset = one.field(input.group(1)).offset();
                lines.add(input.replaceFirst("var $1 = k.load(row.plus(" + offset + "), $2);"));
            } else if (result.find()) {
                lines.add(
                        result.replaceFirst("k.store(row.plus(" + results.next().offset() + "), "));
            } else {
                lines.add(IMMEDIATE.matcher(line).replaceAll(_ -> String.valueOf(immediates.next())));
            }
        }
        if (results.hasNext() || immediates.hasNext()) {
            throw new IllegalStateException("cannot place every operand of " + one + " in " + lines);
        }
        return String.join("\n", lines);
    }

    static List<Kernel> build(List<Case> cases, Path folder) throws IOException, ReflectiveOperationException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", System.getProperty("java.class.path")));
        for (int first = 0; first < cases.size(); first += KERNELS_PER_CLASS) {
            StringBuilder source = new StringBuilder(
                            "import org.ptxsmith.bindings.Ptx;\nimport org.ptxsmith.runtime.*;\n")
                    .append("public class " + className(first) + " {\n");
            for (int i = first; i < Math.min(first + KERNELS_PER_CLASS, cases.size()); i++) {
                source.append("public static Kernel k" + i + "() { return " + source(cases.get(i)) + "; }\n");
            }
            arguments.add(Files.writeString(folder.resolve(className(first) + ".java"), source.append("}\n"))
                    .toString());
        }
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        if (ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new)) != 0) {
            throw new IllegalStateException(log.toString(UTF_8));
        }
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, JavaKernels.class.getClassLoader())) {
            List<Kernel> kernels = new ArrayList<>();
            for (int i = 0; i < cases.size(); i++) {
                kernels.add((Kernel)
                        loader.loadClass(className(i)).getMethod("k" + i).invoke(null));
            }
            return kernels;
        }
    }

    private static String className(int index) {
        return "Kernels" + index / KERNELS_PER_CLASS;
    }
}
