package org.ptxsmith.runtime.cuda;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.DeviceException.Reason;

/**
 * A C library that may be missing. Opening and binding never throw, since they run in class initialisers: what is
 * missing throws when it is called.
 */
@SuppressWarnings("restricted")
final class Library {
    private final @Nullable SymbolLookup symbols;

    /** The file, or why there is none. */
    private final String origin;

    private Library(@Nullable SymbolLookup symbols, String origin) {
        this.symbols = symbols;
        this.origin = origin;
    }

    /** Opens the file that the property names, or else the first of the usual ones that loads. */
    static Library open(String property, List<String> linux, List<String> windows) {
        String named = System.getProperty(property);
        List<String> files =
                named != null ? List.of(named) : usual(System.getProperty("os.name"), linux, windows, System::getenv);
        String failure = "cannot load " + String.join(" or ", files) + " (-D" + property + " can name the file)";
        for (String file : files) {
            try {
                return new Library(SymbolLookup.libraryLookup(file, Arena.global()), file);
            } catch (IllegalArgumentException _) {
                // Try the next.
            } catch (IllegalCallerException _) {
                failure = "native access is off; run java with --enable-native-access=ALL-UNNAMED";
            }
        }
        return new Library(null, failure);
    }

    /** A file may start with {@code $VARIABLE/}, and is left out if that is not set. */
    static List<String> usual(
            String system, List<String> linux, List<String> windows, UnaryOperator<@Nullable String> environment) {
        return (system.startsWith("Windows") ? windows : linux)
                .stream()
                        .flatMap(file -> file.startsWith("$")
                                ? Optional.ofNullable(environment.apply(file.substring(1, file.indexOf('/'))))
                                        .map(folder -> folder + file.substring(file.indexOf('/')))
                                        .stream()
                                : Optional.of(file).stream())
                        .toList();
    }

    /** Returns why the library is not there, if it is not. */
    Optional<String> absence() {
        return symbols == null ? Optional.of(origin) : Optional.empty();
    }

    /** Binds the first of the symbols that exists. The function returns a status. */
    MethodHandle bind(List<String> names, MemoryLayout... parameters) {
        return bind(names, FunctionDescriptor.of(JAVA_INT, parameters));
    }

    MethodHandle bindTrivial(List<String> names, MemoryLayout... parameters) {
        return bind(names, FunctionDescriptor.of(JAVA_INT, parameters), Linker.Option.critical(false));
    }

    private MethodHandle bind(List<String> names, FunctionDescriptor descriptor, Linker.Option... options) {
        for (String name : names) {
            Optional<MemorySegment> address = symbols == null ? Optional.empty() : symbols.find(name);
            if (address.isPresent()) {
                return Linker.nativeLinker().downcallHandle(address.get(), descriptor, options);
            }
        }
        IntSupplier refusal = () -> {
            throw symbols == null
                    ? new DeviceException(Reason.NO_LIBRARY, origin)
                    : new DeviceException(Reason.OLD_DRIVER, origin + " is too old to have " + names.getLast());
        };
        try {
            MethodHandle refuse = MethodHandles.publicLookup()
                    .findVirtual(IntSupplier.class, "getAsInt", MethodType.methodType(int.class))
                    .bindTo(refusal);
            return MethodHandles.dropArguments(
                    refuse, 0, descriptor.toMethodType().parameterList());
        } catch (ReflectiveOperationException impossible) {
            throw unchecked(impossible);
        }
    }

    /** For what a method handle throws, which is never a checked exception. */
    static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
    }
}
