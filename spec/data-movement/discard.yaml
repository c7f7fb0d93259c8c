instruction: discard
summary: Lets the L2 cache drop a line without writing it back, which leaves those bytes indeterminate.
manual: data-movement-and-conversion-instructions-discard
effect: memory
forms:
  - syntax: discard{.ss}.L2 [a], size
    slots:
      ss: [global]
    operands:
      a: {address: $ss, written: true, note: "The start of the line in global memory, aligned to 128 bytes."}
      size: {imm: 128, note: The number of bytes.}
    needs: {isa: 7.4, sm: 80}
