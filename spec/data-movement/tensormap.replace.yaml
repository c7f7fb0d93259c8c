instruction: tensormap.replace
summary: Changes one field of a tensor map.
manual: data-movement-and-conversion-instructions-tensormap-replace
effect: memory
slots:
  ss: [global, shared::cta]
  type: [b32, b64]
operands:
  addr: {address: $ss, written: true, note: "The tensor map, in global or shared memory."}
forms:
  - syntax: tensormap.replace.tile.field{.ss}.b1024.type [addr], new_val
    summary: Changes the address or the rank of the tensor in a tensor map.
    slots:
      field: [global_address, rank]
    operands:
      new_val: {in: $type, note: "The address, or the number of dimensions less one."}

  - syntax: tensormap.replace.tile.field{.ss}.b1024.type [addr], ord, new_val
    summary: Changes a size or a stride of one dimension in a tensor map.
    slots:
      field: [box_dim, global_dim, global_stride, element_stride]
    operands:
      ord: {imm: 0..4, note: The dimension.}
      new_val: {in: $type, note: The size or stride.}

  - syntax: tensormap.replace.tile.field{.ss}.b1024.b32 [addr], new_val
    summary: Changes the element type or a mode of a tensor map.
    slots:
      field: [elemtype, interleave_layout, swizzle_mode, swizzle_atomicity, fill_mode]
    operands:
      new_val:
        imm:
          by: field
          elemtype: 0..12
          interleave_layout: 0..2
          swizzle_mode: 0..3
          swizzle_atomicity: 0..3
          fill_mode: 0..1
        note: The code of the setting; those of .elemtype differ from CUtensorMapDataType.
    rules:
      - {when: {field: swizzle_atomicity}, needs: {isa: 8.6, targets: [sm_100f, sm_101f, sm_120f]}}

  - syntax: tensormap.replace.tile.field{.ss}.b1024.b32 [addr], new_val
    summary: Sets one of the element types that came later.
    slots:
      field: [elemtype]
    operands:
      new_val: {imm: 13..15, note: The code of a packed 4- or 6-bit type.}
    needs: {isa: 8.7, targets: [sm_100f, sm_101f, sm_120f]}

  - syntax: tensormap.replace.tile.field{.ss}.b1024.b32 [addr], new_val
    summary: Sets the swizzle mode that came later.
    slots:
      field: [swizzle_mode]
    operands:
      new_val: {imm: 4, note: The code of the 96-byte swizzle.}
    needs: {isa: 8.8, targets: [sm_103a, sm_107a]}
needs: {isa: 8.3, targets: [sm_90a, sm_100f, sm_101f, sm_120f]}
rules:
  - {when: {field: [global_address, global_stride]}, require: {type: b64}}
  - {when: {field: [rank, box_dim, global_dim, element_stride]}, require: {type: b32}}
