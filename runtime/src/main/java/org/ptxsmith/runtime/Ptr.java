package org.ptxsmith.runtime;

import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.table.Needs;

/** An address in the state space {@code S}. */
public final class Ptr<S extends Space> {
    private final S space;
    private final Value base;
    private final int offset;

    Ptr(S space, Value base, int offset) {
        this.space = space;
        this.base = base;
        this.offset = offset;
    }

    /** Returns the state space. */
    public S space() {
        return space;
    }

    /** Returns the address so many bytes further. No instruction is added. */
    public Ptr<S> plus(int bytes) {
        return new Ptr<>(space, base, Math.addExact(offset, bytes));
    }

    /** Returns the address of the element at an index, where each has {@code elementBytes}. */
    public Ptr<S> plus(U32 index, int elementBytes) {
        return indexed(space.bits() == Long.SIZE ? "mad.wide.u32" : "mad.lo.u32", index, elementBytes);
    }

    /** The same, for an index that may be negative. */
    public Ptr<S> plus(S32 index, int elementBytes) {
        return indexed(space.bits() == Long.SIZE ? "mad.wide.s32" : "mad.lo.s32", index, elementBytes);
    }

    /** The same, for a 64-bit index into a space with 64-bit addresses. */
    public Ptr<S> plus(U64 index, int elementBytes) {
        checkWidth(space, index.type());
        return indexed("mad.lo.u64", index, elementBytes);
    }

    private Ptr<S> indexed(String multiplyAdd, Reg index, int elementBytes) {
        Body body = base.body();
        Operand position = index.value().in(body, "the index");
        if (elementBytes < 0) {
            throw new IllegalArgumentException("an element cannot have " + elementBytes + " bytes");
        }
        Operand start = new Ptr<>(space, base, 0).inRegister(body);
        Operand sum = body.plain.compute(
                space.bits(), multiplyAdd + " d, a, b, c", position, Operand.Immediate.of(elementBytes), start);
        return new Ptr<>(space, body.value(sum), offset);
    }

    /** Returns the generic address of the same place. */
    public Ptr<Generic> generic() {
        Body body = base.body();
        if (space.equals(Space.GENERIC)) {
            return new Ptr<>(Space.GENERIC, base, offset);
        }
        if (space.word().isEmpty()) {
            throw new IllegalArgumentException("a " + space + " address has no generic form");
        }
        String convert = "cvta." + space.word() + ".u64";
        Operand.Register address = inRegister(body);
        if (address.bits() < Long.SIZE) {
            address = body.plain.compute(Long.SIZE, "cvt.u64.u32 d, a", address);
        }
        Needs needs = space.equals(Space.CONST)
                ? Needs.since(200, 301)
                : space.equals(Space.PARAM)
                        ? Needs.since(700, 707)
                        : space.equals(Space.SHARED_CLUSTER) ? Needs.since(900, 708) : null;
        if (needs != null) {
            body.unit.requirements.add(needs, convert);
        }
        return new Ptr<>(Space.GENERIC, body.value(body.plain.compute(Long.SIZE, convert + " p, a", address)), 0);
    }

    static void checkWidth(Space space, Type<?> type) {
        if (space.bits() != type.bits()) {
            throw new IllegalArgumentException(
                    "a " + space + " address has " + space.bits() + " bits, so it is not a " + type);
        }
    }

    /** The whole address in a register, since arithmetic cannot name a variable. */
    Operand.Register inRegister(Body body) {
        Operand start = base.in(body, "the address");
        int bits = space.bits();
        if (isVariable()) {
            return body.plain.compute(bits, "mov.u" + bits + " d, avar", operand());
        }
        return offset == 0
                ? (Operand.Register) start
                : body.plain.compute(bits, "add.u" + bits + " d, a, b", start, Operand.Immediate.of(offset));
    }

    /** Whether it is written as the name of a variable, and not as a register. */
    boolean isVariable() {
        return base.operand() instanceof Operand.Variable;
    }

    Value base() {
        return base;
    }

    Operand.Address operand() {
        return new Operand.Address(base.operand(), offset, space);
    }

    Operand.Address in(Body body) {
        base.in(body, "the address");
        return operand();
    }

    /** Returns the address as the PTX text has it. */
    @Override
    public String toString() {
        return base + (offset == 0 ? "" : "+" + offset);
    }
}
