instruction: demo
summary: An instruction for a test.
effect: pure
operands:
  d: {out: $type}
  a: {in: $type}
summary: Said again.
