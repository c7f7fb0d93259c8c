package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;

import org.ptxsmith.generator.model.Carrier;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Vocabulary;

/** The C++ types of PTX types. */
final class CppTypes {
    private CppTypes() {}

    /** The plain type that holds the bits. */
    static String raw(RegisterType type) {
        if (!type.kind().isRaw() && type.cpp() != null) {
            return type.cpp();
        }
        return type.bytes() == 1
                ? "unsigned char"
                : requireNonNull(type.carrier()).cpp();
    }

    /** The type of a result that takes none from an argument. */
    static String result(RegisterType type) {
        if (type.kind() == RegisterType.Kind.PACKED && type.cpp() != null) {
            return "packed<" + raw(type) + ", " + type.cpp() + ">";
        }
        return type.kind() == RegisterType.Kind.NARROW && type.bytes() > 1 ? input(type) : raw(type);
    }

    /** Makes a result from the register that holds it. */
    static String cast(RegisterType type, String register) {
        String bits = "static_cast<" + raw(type) + ">(" + register + ")";
        return result(type).equals(raw(type)) ? bits : result(type) + "{" + bits + "}";
    }

    /** The type of a parameter of a plain function: it lets no floating-point value be converted to raw bits. */
    static String input(RegisterType type) {
        if (type.kind().isRaw()) {
            return "bits<" + raw(type) + (type.cpp() == null ? "" : ", " + type.cpp()) + ">";
        }
        boolean isBits = type.kind() == RegisterType.Kind.BITS
                && requireNonNull(type.carrier()).parts() == 1;
        return isBits ? "bits<" + raw(type) + ">" : raw(type);
    }

    /** How an input or a result travels where the instruction takes a register wider than its type. */
    static Carrier wider(RegisterType type, boolean result, Vocabulary vocabulary) {
        Carrier carrier = requireNonNull(type.carrier());
        String wider = result ? carrier.widerResult() : carrier.wider();
        return wider == null ? carrier : requireNonNull(vocabulary.carriers().get(wider));
    }

    /** For a float, the {@code .b} type of its width; else the type itself. */
    static RegisterType untyped(RegisterType type, Vocabulary vocabulary) {
        return type.kind() == RegisterType.Kind.FLOAT ? vocabulary.type("b" + type.bits()) : type;
    }

    /** How a register or an address travels. */
    static Carrier carrier(Operand operand, Choice choice, Vocabulary vocabulary) {
        if (!(operand instanceof Operand.Register register)) {
            return ((Operand.Address) operand).space().get(choice).carrier();
        }
        RegisterType stated = register.type().get(choice);
        RegisterType type = register.untyped() ? untyped(stated, vocabulary) : stated;
        return register.wider()
                ? wider(type, register.direction() != Operand.Direction.IN, vocabulary)
                : requireNonNull(type.carrier());
    }

    /** The length of a vector, or 0. */
    static int count(Operand operand, Choice choice) {
        return operand instanceof Operand.Register register ? register.count().get(choice) : Operand.Register.SCALAR;
    }
}
