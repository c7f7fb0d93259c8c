instruction: multimem.red.async
summary: Starts an addition on every GPU behind a multimem address, and releases this thread's earlier accesses.
manual: parallel-synchronization-and-communication-instructions-multimem-red-async
effect: memory
forms:
  - syntax: multimem.red.async.release.scope{.ss}.add.type [a], b
    slots:
      scope: [gpu, sys]
      ss: [global]
      type: [u32, u64, s32]
    operands:
      a: {address: $ss, of: $type, written: true, note: The multimem address of what to update.}
      b: {in: $type, note: The value to add.}
    needs: {isa: 9.3, sm: 100}
