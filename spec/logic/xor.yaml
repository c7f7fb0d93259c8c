instruction: xor
summary: Bitwise exclusive or of two values or predicates.
manual: logic-and-shift-instructions-xor
effect: pure
simulated: true
forms:
  - syntax: xor.type d, a, b
    slots:
      type: [pred, b16, b32, b64]
    operands:
      d: {out: $type, note: The bits that are set in just one of them.}
      a: {in: $type, note: The first value.}
      b: {in: $type, note: The second value.}
