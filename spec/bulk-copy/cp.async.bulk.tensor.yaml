instruction: cp.async.bulk.tensor
summary: Starts a copy of a box of a tensor between global and shared memory, without waiting for it.
manual: data-movement-and-conversion-instructions-cp-async-bulk-tensor
effect: memory
guard: branch
slots:
  dim: [1d, 2d, 3d, 4d, 5d]
  attribute: [override::global_dim, override::global_dim_stride]
  cta_group: [cta_group::1, cta_group::2]
  multicast: [multicast::cluster, multicast::cluster::16b, multicast::cluster::32b]
  report:
    - mbarrier::report::disabled
    - mbarrier::report::validity::per_16bytes::80000000
    - mbarrier::report::validity::per_16bytes::8000
    - mbarrier::report::validity::per_16bytes::80
    - mbarrier::report::validity::per_16bytes::8
    - mbarrier::report::validity::per_element::ff
operands:
  dst_mem: {address: $dst, written: true, note: Where the box goes in shared memory.}
  src_mem: {address: $src, note: Where the box lies in shared memory.}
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
    count: {by: load_mode, tile::gather4|tile::scatter4: 5, else: $dim}
    note: Where the box starts in each dimension; for four rows, the column and then each row. Zeros with tensor_size.
  mbar: {address: $dst, written: true, note: The mbarrier that counts the bytes as they arrive.}
  im2col_info:
    in: u16
    count: {by: load_mode, im2col: {by: dim, 4d: 2, 5d: 3, else: 1}, else: 2}
    note: The offsets in W, H and D with .im2col; the halo and the offset in W with the other im2col modes.
  cta_mask:
    in: {by: multicast, multicast::cluster::32b: b32, else: b16}
    note: One bit for each block that gets the data, by its rank in the cluster.
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
forms:
  - syntax: "cp.async.bulk.tensor.dim.dst.src{.load_mode}.mbarrier::complete_tx::bytes{.report}{.multicast}\
      {.cta_group}{.L2::cache_hint}{.override::global_address}
      [dst_mem], [tensor_map{, global_address}, tensor_coords], [mbar]{, im2col_info}{, cta_mask}{, cache_policy}"
    summary: Starts a copy of a box of a tensor to the shared memory of one or more blocks.
    slots:
      dst: [shared::cta, shared::cluster]
      src: [global]
      load_mode: [tile, tile::gather4, im2col, im2col::w, im2col::w::128]
    rules:
      - {when: {load_mode: [tile::gather4, im2col::w]}, needs: {isa: 8.6, sm: 100}}
      - when: {load_mode: tile::gather4, dst: shared::cluster}
        needs: {targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
      - {when: {load_mode: im2col::w, dst: shared::cluster}, needs: {targets: [sm_100a, sm_100f]}}
  - syntax: "cp.async.bulk.tensor.dim.dst.src{.load_mode}.mbarrier::complete_tx::bytes{.report}{.multicast}\
      {.cta_group}{.L2::cache_hint}.override::global_address.attribute
      [dst_mem], [tensor_map, global_address, tensor_size{, lower_stride, upper_stride}, tensor_coords],
      [mbar]{, cta_mask}{, cache_policy}"
    summary: Starts a copy to shared memory from a tensor whose address, sizes and strides are operands.
    slots:
      dst: [shared::cta, shared::cluster]
      src: [global]
      load_mode: [tile]
      multicast: [multicast::cluster::32b]
  - syntax: >-
      cp.async.bulk.tensor.dim.dst.src{.load_mode}.bulk_group{.L2::cache_hint}{.override::global_address}
      [tensor_map{, global_address}, tensor_coords], [src_mem]{, cache_policy}
    summary: Starts a copy from shared memory to a box of a tensor, as part of the next bulk group.
    slots:
      dst: [global]
      src: [shared::cta]
      load_mode: [tile, tile::scatter4, im2col_no_offs, im2col_no_offs::w]
    operands:
      global_address:
        address: global
        written: true
        note: Replaces the map's base address. It is aligned to 16 bytes, and the 128 KiB from it on are accessible.
  - syntax: >-
      cp.async.bulk.tensor.dim.dst.src{.load_mode}.bulk_group{.L2::cache_hint}.override::global_address.attribute
      [tensor_map, global_address, tensor_size{, lower_stride, upper_stride}, tensor_coords], [src_mem]{, cache_policy}
    summary: Starts a copy from shared memory to a tensor whose address, sizes and strides are operands.
    slots:
      dst: [global]
      src: [shared::cta]
      load_mode: [tile]
    operands:
      global_address:
        address: global
        written: true
        note: Replaces the map's base address. It is aligned to 16 bytes, and the 128 KiB from it on are accessible.
rules:
  - {together: [L2::cache_hint, cache_policy]}
  - {together: [multicast, cta_mask]}
  - {together: [override::global_address, global_address]}
  - {when: {multicast: present}, require: {dst: shared::cluster}}
  - {when: {load_mode: [tile::gather4, tile::scatter4]}, require: {dim: 2d}}
  - {when: {load_mode: [im2col, im2col::w, im2col::w::128]}, require: {dim: [3d, 4d, 5d], im2col_info: present}}
  - {when: {im2col_info: present}, require: {load_mode: [im2col, im2col::w, im2col::w::128]}}
  - {when: {load_mode: [im2col_no_offs, im2col_no_offs::w]}, require: {dim: [3d, 4d, 5d]}}
  - {when: {load_mode: im2col_no_offs::w}, needs: {isa: 9.4, targets: [sm_107f]}}
  - {when: {attribute: override::global_dim}, require: {dim: 1d, lower_stride: absent}}
  - {when: {attribute: override::global_dim_stride}, require: {dim: [2d, 3d, 4d, 5d], lower_stride: present}}
  - {when: {override::global_address: present}, needs: {isa: 9.4, targets: [sm_107f]}}
  - {when: {dst: shared::cta}, needs: {isa: 8.6}}
  - when: {load_mode: [tile::scatter4, im2col::w::128]}
    needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
  - {when: {cta_group: present}, needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}}
  - {when: {multicast: multicast::cluster::16b}, needs: {isa: 9.4}}
  - {when: {multicast: multicast::cluster::32b}, needs: {isa: 9.4, targets: [sm_107f]}}
  - {when: {report: present}, needs: {isa: 9.4, targets: [sm_107f]}}
needs: {isa: 8.0, sm: 90}
