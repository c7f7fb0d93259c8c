instruction: and
summary: Bitwise and of two values or predicates.
manual: logic-and-shift-instructions-and
effect: pure
simulated: true
forms:
  - syntax: and.type d, a, b
    slots:
      type: [pred, b16, b32, b64]
    operands:
      d: {out: $type, note: The bits that are set in both of them.}
      a: {in: $type, note: The first value.}
      b: {in: $type, note: The second value.}
