instruction: tcgen05.shift
summary: Starts moving the 32-byte rows of a matrix in tensor memory down by one.
manual: tcgen05-instructions-tcgen05-shift
effect: memory
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_103a, sm_107a]}
forms:
  - syntax: tcgen05.shift.cta_group.down [taddr]
    slots:
      cta_group: [cta_group::1, cta_group::2]
    operands:
      taddr: {address: tensor_memory, written: true, note: The start of the matrix; its lane is a multiple of 32.}
