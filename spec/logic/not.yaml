instruction: not
summary: A value or predicate with every bit inverted.
manual: logic-and-shift-instructions-not
effect: pure
simulated: true
forms:
  - syntax: not.type d, a
    slots:
      type: [pred, b16, b32, b64]
    operands:
      d: {out: $type, note: The complement.}
      a: {in: $type, note: The value to invert.}
