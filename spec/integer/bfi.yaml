instruction: bfi
summary: A value with one bit field replaced.
manual: integer-arithmetic-instructions-bfi
effect: pure
simulated: true
forms:
  - syntax: bfi.type f, a, b, c, d
    slots:
      type: [b32, b64]
    operands:
      f: {out: $type, note: The value of b with the new field.}
      a: {in: $type, note: "The new field, in the lowest bits."}
      b: {in: $type, note: The value that gives the other bits.}
      c: {in: u32, note: "The position of the field's lowest bit, 0 to 255."}
      d: {in: u32, note: "The field's width in bits, 0 to 255."}
    needs: {isa: 2.0, sm: 20}
