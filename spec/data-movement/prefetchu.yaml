instruction: prefetchu
summary: Brings the line that holds an address into the uniform cache.
manual: data-movement-and-conversion-instructions-prefetch-prefetchu
effect: memory
forms:
  - syntax: prefetchu.L1 [a]
    operands:
      a: {address: generic, note: "An address in the line; nothing happens for constant, local or shared memory."}
    needs: {isa: 2.0, sm: 20}
