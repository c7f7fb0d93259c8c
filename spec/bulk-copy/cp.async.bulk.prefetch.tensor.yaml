instruction: cp.async.bulk.prefetch.tensor
summary: Asks for a box of a tensor to be brought into L2.
manual: data-movement-and-conversion-instructions-cp-async-bulk-prefetch-tensor
effect: memory
guard: branch
slots:
  dim: [1d, 2d, 3d, 4d, 5d]
  attribute: [override::global_dim, override::global_dim_stride]
operands:
  tensor_map: {address: generic, note: "The tensor map, in global, constant or parameter memory."}
  global_address:
    address: global
    note: Replaces the map's base address. It is aligned to 16 bytes, and the 128 KiB from it on are accessible.
  tensor_size: {in: u8, count: $dim, wider: true, note: Replaces the map's size of each dimension.}
  lower_stride:
    in: b32
    count: {by: dim, 3d: 2, 4d: 3, 5d: 4, else: 1}
    note: Bits 4 to 35 of each stride in bytes, which replace the map's strides.
  upper_stride: {in: b16, note: "Bits 36 to 39 of each stride, packed from the low end; the rest is zero."}
  tensor_coords:
    in: s32
    count: {by: load_mode, tile::gather4: 5, else: $dim}
    note: Where the box starts in each dimension; for four rows, the column and then each row. Zeros with tensor_size.
  im2col_info:
    in: u16
    count: {by: load_mode, im2col: {by: dim, 4d: 2, 5d: 3, else: 1}, else: 2}
    note: The offsets in W, H and D with .im2col; the halo and the offset in W with the other im2col modes.
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
forms:
  - syntax: "cp.async.bulk.prefetch.tensor.dim.L2.global{.load_mode}{.L2::cache_hint}{.L2::evict_last}\
      {.override::global_address}
      [tensor_map{, global_address}, tensor_coords]{, im2col_info}{, cache_policy}"
    slots:
      load_mode: [tile, tile::gather4, im2col, im2col::w, im2col::w::128]
  - syntax: "cp.async.bulk.prefetch.tensor.dim.L2.global{.load_mode}{.L2::cache_hint}{.L2::evict_last}\
      .override::global_address.attribute
      [tensor_map, global_address, tensor_size{, lower_stride, upper_stride}, tensor_coords]{, cache_policy}"
    summary: Prefetches from a tensor whose address, sizes and strides are operands.
    slots:
      load_mode: [tile]
rules:
  - {together: [L2::cache_hint, cache_policy]}
  - {when: {L2::evict_last: present}, require: {L2::cache_hint: absent}}
  - {when: {L2::evict_last: present}, needs: {isa: 9.4, targets: [sm_107f]}}
  - {together: [override::global_address, global_address]}
  - {when: {load_mode: tile::gather4}, require: {dim: 2d}}
  - {when: {load_mode: [im2col, im2col::w, im2col::w::128]}, require: {dim: [3d, 4d, 5d], im2col_info: present}}
  - {when: {im2col_info: present}, require: {load_mode: [im2col, im2col::w, im2col::w::128]}}
  - {when: {attribute: override::global_dim}, require: {dim: 1d, lower_stride: absent}}
  - {when: {attribute: override::global_dim_stride}, require: {dim: [2d, 3d, 4d, 5d], lower_stride: present}}
  - {when: {override::global_address: present}, needs: {isa: 9.4, targets: [sm_107f]}}
  - when: {load_mode: [tile::gather4, im2col::w, im2col::w::128]}
    needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
needs: {isa: 8.0, sm: 90}
