instruction: cp.reduce.async.bulk.tensor
summary: Starts to combine a box in shared memory into a tensor, atomically for each element.
manual: data-movement-and-conversion-instructions-cp-reduce-async-bulk-tensor
effect: memory
guard: branch
slots:
  dim: [1d, 2d, 3d, 4d, 5d]
  attribute: [override::global_dim, override::global_dim_stride]
  dst: [global]
  src: [shared::cta]
  op: [add, min, max, inc, dec, and, or, xor]
operands:
  tensor_map: {address: generic, note: "The tensor map, in global, constant or parameter memory."}
  global_address:
    address: global
    written: true
    note: Replaces the map's base address. It is aligned to 16 bytes, and the 128 KiB from it on are accessible.
  tensor_size: {in: u8, count: $dim, wider: true, note: Replaces the map's size of each dimension.}
  lower_stride:
    in: b32
    count: {by: dim, 3d: 2, 4d: 3, 5d: 4, else: 1}
    note: Bits 4 to 35 of each stride in bytes, which replace the map's strides.
  upper_stride: {in: b16, note: "Bits 36 to 39 of each stride, packed from the low end; the rest is zero."}
  tensor_coords:
    in: s32
    count: $dim
    note: Where the box starts in each dimension. Zeros with tensor_size.
  src_mem: {address: $src, note: Where the box lies in shared memory.}
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
forms:
  - syntax: >-
      cp.reduce.async.bulk.tensor.dim.dst.src.op{.load_mode}.bulk_group{.L2::cache_hint}{.override::global_address}
      [tensor_map{, global_address}, tensor_coords], [src_mem]{, cache_policy}
    slots:
      load_mode: [tile, im2col_no_offs, im2col_no_offs::w]
  - syntax: "cp.reduce.async.bulk.tensor.dim.dst.src.op{.load_mode}.bulk_group{.L2::cache_hint}\
      .override::global_address.attribute
      [tensor_map, global_address, tensor_size{, lower_stride, upper_stride}, tensor_coords], [src_mem]{, cache_policy}"
    summary: Starts a reduction into a tensor whose address, sizes and strides are operands.
    slots:
      load_mode: [tile]
rules:
  - {together: [L2::cache_hint, cache_policy]}
  - {together: [override::global_address, global_address]}
  - {when: {load_mode: [im2col_no_offs, im2col_no_offs::w]}, require: {dim: [3d, 4d, 5d]}}
  - {when: {load_mode: im2col_no_offs::w}, needs: {isa: 9.4, targets: [sm_107f]}}
  - {when: {attribute: override::global_dim}, require: {dim: 1d, lower_stride: absent}}
  - {when: {attribute: override::global_dim_stride}, require: {dim: [2d, 3d, 4d, 5d], lower_stride: present}}
  - {when: {override::global_address: present}, needs: {isa: 9.4, targets: [sm_107f]}}
needs: {isa: 8.0, sm: 90}
