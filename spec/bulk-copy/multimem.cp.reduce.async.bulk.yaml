instruction: multimem.cp.reduce.async.bulk
summary: Starts to combine an array in shared memory into every GPU's array behind a multimem address.
manual: data-movement-and-conversion-instructions-multimem-cp-reduce-async-bulk
effect: memory
guard: branch
slots:
  sem: [relaxed]
  scope: [cta, cluster, gpu, sys]
  dst: [global]
  src: [shared::cta]
  op: [and, or, xor, add, inc, dec, min, max]
  type: [f16, bf16, b32, u32, s32, b64, u64, s64, f32, f64]
operands:
  dst_mem:
    address: $dst
    of: $type
    written: true
    note: The multimem address of the array to update, aligned to 16 bytes.
  src_mem: {address: $src, of: $type, note: "The array to combine with it, aligned to 16 bytes."}
  size: {in: u32, note: "The number of bytes, a multiple of 16."}
forms:
  - syntax: multimem.cp.reduce.async.bulk{.sem.scope}.dst.src.bulk_group.op{.noftz}.type [dst_mem], [src_mem], size
rules:
  - {when: {op: [and, or, xor]}, require: {type: [b32, b64]}}
  - {when: {op: add}, require: {type: [f16, bf16, u32, s32, u64, f32, f64]}}
  - {when: {op: [inc, dec]}, require: {type: u32}}
  - {when: {op: [min, max]}, require: {type: [f16, bf16, u32, s32, u64, s64]}}
  - {when: {noftz: present}, require: {op: add, type: [f16, bf16, f32]}}
  - {when: {op: add, type: [f16, bf16]}, require: {noftz: present}}
  - {when: {noftz: present, type: f32}, needs: {isa: 9.4}}
  - {when: {sem: present}, needs: {isa: 9.3}}
needs: {isa: 9.1, sm: 90}
