instruction: or
summary: Bitwise or of two values or predicates.
manual: logic-and-shift-instructions-or
effect: pure
simulated: true
forms:
  - syntax: or.type d, a, b
    slots:
      type: [pred, b16, b32, b64]
    operands:
      d: {out: $type, note: The bits that are set in either of them.}
      a: {in: $type, note: The first value.}
      b: {in: $type, note: The second value.}
