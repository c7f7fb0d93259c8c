instruction: brev
summary: The bits of a value in the opposite order.
manual: integer-arithmetic-instructions-brev
effect: pure
simulated: true
forms:
  - syntax: brev.type d, a
    slots:
      type: [b32, b64]
    operands:
      d: {out: $type, note: The reversed value.}
      a: {in: $type, note: The value to reverse.}
    needs: {isa: 2.0, sm: 20}
