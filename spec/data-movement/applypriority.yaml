instruction: applypriority
summary: Sets the eviction priority of a line in the L2 cache back to normal.
manual: data-movement-and-conversion-instructions-applypriority
effect: memory
forms:
  - syntax: applypriority{.ss}.L2::evict_normal [a], size
    slots:
      ss: [global]
    operands:
      a: {address: $ss, note: "The start of the line in global memory, aligned to 128 bytes."}
      size: {imm: 128, note: The number of bytes.}
    needs: {isa: 7.4, sm: 80}
