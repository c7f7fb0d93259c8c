instruction: red.async
summary: Starts an atomic update of a value in memory, without waiting for it.
manual: parallel-synchronization-and-communication-instructions-red-async
effect: memory
operands:
  a: {address: $ss, of: $type, written: true, note: What to update.}
forms:
  - syntax: red.async.sem.scope{.ss}.mbarrier::complete_tx::bytes.op.type [a], b, [mbar]
    summary: Starts an update in the shared memory of another block of the cluster, and tells an mbarrier there.
    slots:
      sem: [relaxed]
      scope: [cluster]
      ss: [shared::cluster]
      op: [and, or, xor, add, inc, dec, min, max]
      type: [b32, u32, u64, s32]
    operands:
      b: {in: $type, note: "The operation's second operand; for .inc and .dec, the counter's highest value."}
      mbar: {address: $ss, written: true, note: "The mbarrier that counts the bytes as done, in the same block as a."}
    rules:
      - {when: {op: [and, or, xor]}, require: {type: b32}}
      - {when: {op: add}, require: {type: [u32, u64, s32]}}
      - {when: {op: [inc, dec]}, require: {type: u32}}
      - {when: {op: [min, max]}, require: {type: [u32, s32]}}
    needs: {isa: 8.1, sm: 90}
  - syntax: red.async{.mmio}.sem.scope{.ss}.op.type [a], b
    summary: Starts an addition in global memory that releases this thread's earlier accesses.
    slots:
      sem: [release]
      scope: [gpu, sys]
      ss: [global]
      op: [add]
      type: [u32, u64, s32, s64]
    operands:
      b: {in: $type, note: The value to add.}
    rules:
      - {when: {mmio: present}, require: {scope: sys}}
    needs: {isa: 8.7, sm: 100}
