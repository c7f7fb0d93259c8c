package org.ptxsmith.bindings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemoryLayout;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.model.HostLibrary;
import org.ptxsmith.generator.model.HostLibrary.Variable;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.runtime.TensorMap;

/** Holds the host functions of the spec, and the Java that is made of them, against NVIDIA's headers. */
class HostFunctionsTest {
    private static final String SET_UP = """
            #include <cstddef>
            #include <cstdint>
            #include <string_view>
            #include <type_traits>
            #define TEXT(name) #name
            #define EXPANDED(name) std::string_view(TEXT(name))
            template <class T> constexpr bool is_integer = std::is_integral_v<T> || std::is_enum_v<T>;
            template <class T> constexpr bool is_BYTE = is_integer<T> && sizeof(T) == 1;
            template <class T> constexpr bool is_INT = is_integer<T> && sizeof(T) == 4;
            template <class T> constexpr bool is_LONG = (is_integer<T> || std::is_pointer_v<T>) && sizeof(T) == 8;
            template <class T> constexpr bool is_FLOAT = std::is_same_v<T, float>;
            template <class T> constexpr bool is_POINTER = std::is_pointer_v<T>;
            """;

    static HostLibrary library(Spec spec, String header) {
        return spec.libraries().stream()
                .filter(library -> library.header().equals(header))
                .findFirst()
                .orElseThrow();
    }

    private static Tools.Result compile(HostLibrary library) throws ReflectiveOperationException {
        Path toolkit = Nvcc.onPath().toolkit().resolve("include");
        Path header = Tools.require(
                Stream.concat(Stream.of(toolkit), Tools.paths("PTXSMITH_CUDA_INCLUDE").stream())
                        .map(folder -> folder.resolve(library.header()).toAbsolutePath())
                        .filter(Files::exists)
                        .findFirst(),
                "neither the toolkit nor PTXSMITH_CUDA_INCLUDE has " + library.header());
        String source = "#include \"" + header + "\"\n" + SET_UP
                + claims(library).stream()
                        .map(claim -> "static_assert(" + claim + ");\n")
                        .collect(joining());
        return Tools.run(List.of(
                Tools.onPath("g++").toString(),
                "-std=c++17",
                "-fsyntax-only",
                Tools.write("host.cpp", source).toString()));
    }

    /** Offsets, sizes and constants are read from the generated classes. */
    private static List<String> claims(HostLibrary library) throws ReflectiveOperationException {
        List<String> claims = new ArrayList<>();
        for (HostLibrary.Function function : library.functions()) {
            String parameters =
                    function.parameters().stream().map(Variable::type).collect(joining(", "));
            claims.add("std::is_same_v<decltype(" + function.name() + "), "
                    + library.status().name() + "(" + parameters + ")>");
            claims.add("EXPANDED(" + function.name() + ") == \""
                    + function.symbols().getFirst() + "\"");
            function.parameters().forEach(parameter -> claims.add(carried(parameter)));
        }
        for (HostLibrary.Struct struct : library.structs()) {
            MemoryLayout layout = (MemoryLayout) generated(struct.name(), "LAYOUT");
            claims.add("sizeof(" + struct.name() + ") == " + layout.byteSize());
            // Before CUDA 13 a tensor map was aligned to 64.
            claims.add(layout.byteAlignment() + " % alignof(" + struct.name() + ") == 0");
            for (HostLibrary.Field field : struct.fields()) {
                Variable member = field.variable();
                claims.add("offsetof(" + struct.name() + ", " + member.name() + ") == "
                        + layout.byteOffset(MemoryLayout.PathElement.groupElement(member.name())));
                claims.add("std::is_same_v<decltype(" + struct.name() + "{}." + member.name() + "), " + member.type()
                        + ">");
                claims.add(carried(member));
            }
        }
        for (HostLibrary.Enumeration enumeration : library.enums()) {
            for (String constant : enumeration.constants().keySet()) {
                claims.add(enumeration.name() + "::" + constant + " == " + generated(library.name(), constant));
            }
        }
        return claims;
    }

    private static String carried(Variable variable) {
        return "is_" + variable.scalar() + "<" + variable.type() + ">";
    }

    private static Object generated(String className, String fieldName) throws ReflectiveOperationException {
        // Reading a field opens the library, and this JVM's are those of the other tests.
        Recorder.get();
        JavaNvrtcTest.chooseLibrary();
        Field field = Class.forName("org.ptxsmith.runtime.cuda." + className).getDeclaredField(fieldName);
        field.setAccessible(true);
        return field.get(null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cuda.h", "nvrtc.h"})
    void signaturesSymbolsOffsetsAndConstantsAreTheHeaders(String header) throws ReflectiveOperationException {
        compile(library(Catalog.SPEC, header)).succeeded();
    }

    @Test
    void aWrongSymbolOrTypeIsFound() throws ReflectiveOperationException {
        String wrong = Tools.read(Path.of("../spec/host/driver.yaml"))
                .replace("symbol: cuMemFree_v2, ", "")
                .replace("unsigned char value", "int value")
                .replace("CUdeviceptr: unsigned long long", "CUdeviceptr: unsigned");
        Spec spec = Generator.load(List.of(Tools.write("driver.yaml", wrong).getParent()));

        assertThat(compile(library(spec, "cuda.h")).log())
                .contains("EXPANDED(cuMemFree)", "decltype(cuMemsetD8)", "is_INT<CUdeviceptr>");
    }

    @Test
    void theEnumsOfATensorMapStandInTheDriversOrder() {
        assertSameOrder(TensorMap.Element.values(), "CUtensorMapDataType");
        assertSameOrder(TensorMap.Interleave.values(), "CUtensorMapInterleave");
        assertSameOrder(TensorMap.Swizzle.values(), "CUtensorMapSwizzle");
        assertSameOrder(TensorMap.Promotion.values(), "CUtensorMapL2promotion");
    }

    private static void assertSameOrder(Enum<?>[] ours, String name) {
        HostLibrary.Enumeration theirs = library(Catalog.SPEC, "cuda.h").enums().stream()
                .filter(enumeration -> enumeration.name().equals(name))
                .findFirst()
                .orElseThrow();
        assertThat(theirs.constants()).hasSize(ours.length);
        theirs.constants()
                .forEach((constant, value) -> assertThat(plain(constant)).endsWith(plain(ours[value].name())));
    }

    /** The driver writes 128B and 16U4 for our BYTES_128 and U4. */
    private static String plain(String constant) {
        return ("_" + constant.toLowerCase(Locale.ROOT))
                .replace("bytes_", "")
                .replace("16u", "u")
                .replaceAll("(\\d)b(_|$)", "$1$2");
    }
}
