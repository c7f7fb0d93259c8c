instruction: alloca
summary: Allocates local memory on the stack, until the function returns or a stackrestore frees it.
manual: stack-manipulation-instructions-alloca
effect: memory
forms:
  - syntax: alloca.type ptr, size{, imm_align}
    slots:
      type: [u32, u64]
    operands:
      ptr: {out: $type, note: The address of the memory in the local state space.}
      size: {in: $type, note: How many bytes to allocate.}
      imm_align:
        imm: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072, 262144,
              524288, 1048576, 2097152, 4194304, 8388608]
        note: The alignment in bytes. The memory is always aligned to at least 8.
    needs: {isa: 7.3, sm: 52}
