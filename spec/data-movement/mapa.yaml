instruction: mapa
summary: The address of the same place in the shared memory of another block of the cluster.
manual: data-movement-and-conversion-instructions-mapa
effect: pure
slots:
  ss: [shared::cluster]
  type: [u32, u64]
operands:
  d: {out: $type, holds: $ss, note: "The address in that block, of the same kind as a."}
  a: {in: $type, holds: $ss, note: "An address of shared memory, which is generic unless .shared::cluster is given."}
  b: {in: u32, note: The rank of the block in the cluster.}
  avar: {symbol: variable, space: $ss, note: "A variable in shared memory, with an optional offset."}
forms:
  - syntax: mapa{.ss}.type d, a, b
  - syntax: mapa.ss.type d, avar, b
needs: {isa: 7.8, sm: 90}
