instruction: stacksave
summary: The stack pointer, for a later stackrestore.
manual: stack-manipulation-instructions-stacksave
effect: memory
forms:
  - syntax: stacksave.type d
    slots:
      type: [u32, u64]
    operands:
      d: {out: $type, note: The stack pointer.}
    needs: {isa: 7.3, sm: 52}
