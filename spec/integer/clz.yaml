instruction: clz
summary: Number of zero bits above the highest one.
manual: integer-arithmetic-instructions-clz
effect: pure
simulated: true
forms:
  - syntax: clz.type d, a
    slots:
      type: [b32, b64]
    operands:
      d: {out: u32, note: The count; the type's width if a is 0.}
      a: {in: $type, note: The value to search.}
    needs: {isa: 2.0, sm: 20}
