instruction: stackrestore
summary: Sets the stack pointer back, which frees what alloca has allocated since.
manual: stack-manipulation-instructions-stackrestore
effect: memory
forms:
  - syntax: stackrestore.type a
    slots:
      type: [u32, u64]
    operands:
      a: {in: $type, note: An unchanged result of stacksave.}
    needs: {isa: 7.3, sm: 52}
