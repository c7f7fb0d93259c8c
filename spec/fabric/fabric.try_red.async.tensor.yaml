instruction: fabric.try_red.async.tensor
summary: Starts to combine shared memory into a box of a tensor at a fabric endpoint; the map gives the type.
manual: fabric-instructions-try-red-async-tensor
effect: memory
guard: branch
needs: {isa: 9.4, targets: [sm_107f]}
slots:
  ss: [shared::cta]
  completion: [mbarrier::complete_tx::16B]
  report: [mbarrier::report::fabric]
  sem: [relaxed]
  scope: [sys]
  dim: [1d, 2d, 3d, 4d, 5d]
  load_mode: [tile]
  op: [and, or, xor, min, max, add]
operands:
  tensor_map: {address: generic, note: "The tensor map, in the parameter, constant or global space."}
  tensor_map_le_id: {in: u32, note: "The logical endpoint: multicast with .multimem, and otherwise unicast."}
  tensor_map_off: {in: u64, note: "The offset of the tensor in that endpoint, a multiple of 16."}
  counter_off: {in: u64, note: "The offset of an 8-byte counter of the bytes that arrive, a multiple of 256."}
  tensor_size: {in: u8, count: $dim, wider: true, note: Replaces the map's size of each dimension.}
  lower_stride:
    in: b32
    count: {by: dim, 3d: 2, 4d: 3, 5d: 4, else: 1}
    note: Bits 4 to 35 of each stride in bytes, in place of the map's.
  upper_stride: {in: b16, note: "Bits 36 to 39 of each stride, four bits each from bit 0; the rest is 0."}
  tensor_coords: {in: s32, count: $dim, note: Where the box starts in the tensor; all 0 if sizes are given.}
  src: {address: $ss, note: "Where to read, aligned to 16 bytes."}
  size_bytes: {in: u32, note: "The size of the box in bytes, a multiple of 16."}
  mbar:
    address: $ss
    written: true
    note: An mbarrier of .layout::v1. It counts each 16 bytes as a transaction, and reports errors.
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
rules:
  - {together: [counted::bytes, counter_off]}
  - {together: [L2::cache_hint, cache_policy]}
forms:
  - syntax: "fabric.try_red.async.tensor{.multimem}.dim.ss{.load_mode}.completion.report{.counted::bytes}\
      {.L2::cache_hint}.override::global_address.sem.scope.op
      [tensor_map, tensor_map_le_id, tensor_map_off{, counter_off}, tensor_coords],
      [src], size_bytes, [mbar]{, cache_policy}"
  - syntax: "fabric.try_red.async.tensor{.multimem}.dim.ss{.load_mode}.completion.report{.counted::bytes}\
      {.L2::cache_hint}.override::global_address.override_attribute.sem.scope.op
      [tensor_map, tensor_map_le_id, tensor_map_off{, counter_off}, tensor_size{, lower_stride, upper_stride},
      tensor_coords], [src], size_bytes, [mbar]{, cache_policy}"
    summary: The sizes and strides of the tensor are operands too.
    slots:
      override_attribute: [override::global_dim, override::global_dim_stride]
    rules:
      - {when: {dim: 1d}, require: {override_attribute: override::global_dim, lower_stride: absent}}
      - {when: {dim: {not: 1d}}, require: {override_attribute: override::global_dim_stride, lower_stride: present}}
