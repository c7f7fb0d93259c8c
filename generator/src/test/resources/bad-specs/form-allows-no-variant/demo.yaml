instruction: demo
summary: An instruction for a test.
effect: pure
operands:
  d: {out: $type}
  a: {in: $type}
forms:
  - syntax: demo.mode.type d, a
    slots: {mode: [lo, hi], type: [u32]}
    rules:
      - {never: {mode: lo}}
      - {when: {type: u32}, require: {mode: lo}}
  - syntax: demo.side.type d, a
    slots: {side: [left, right], type: [u64]}
    rules:
      - {never: {side: right}}
