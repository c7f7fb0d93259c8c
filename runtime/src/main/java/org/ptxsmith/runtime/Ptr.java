package org.ptxsmith.runtime;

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
        Body body = base.body();
        String position = index.value().in(body, "the index");
        if (elementBytes < 0) {
            throw new IllegalArgumentException("an element cannot have " + elementBytes + " bytes");
        }
        String multiplyAdd = space.bits() == Long.SIZE ? "mad.wide.u32" : "mad.lo.u32";
        return new Ptr<>(
                space,
                body.compute(space.bits(), multiplyAdd, position + ", " + elementBytes + ", " + register(body)),
                offset);
    }

    /** The address without its offset, in a register, since arithmetic cannot name a variable. */
    String register(Body body) {
        String start = base.in(body, "the address");
        return isVariable()
                ? body.compute(space.bits(), "mov.u" + space.bits(), start).text()
                : start;
    }

    /** Whether it is written as the name of a variable, and not as a register. */
    boolean isVariable() {
        return !base.text().startsWith("%");
    }

    int offset() {
        return offset;
    }

    String in(Body body, String what) {
        return base.in(body, what) + (offset == 0 ? "" : "+" + offset);
    }

    @Override
    public String toString() {
        return in(base.body(), "");
    }
}
