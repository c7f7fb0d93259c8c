instruction: cnot
summary: Whether a value is zero, as a number.
manual: logic-and-shift-instructions-cnot
effect: pure
simulated: true
forms:
  - syntax: cnot.type d, a
    slots:
      type: [b16, b32, b64]
    operands:
      d: {out: $type, note: "1 if a is 0, else 0."}
      a: {in: $type, note: The value to test.}
