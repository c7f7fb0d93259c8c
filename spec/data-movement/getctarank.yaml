instruction: getctarank
summary: The rank of the block whose shared memory holds an address.
manual: data-movement-and-conversion-instructions-getctarank
effect: pure
slots:
  ss: [shared::cluster]
  type: [u32, u64]
operands:
  d: {out: u32, note: The rank of the block in the cluster.}
  a: {in: $type, holds: $ss, note: "An address of shared memory, which is generic unless .shared::cluster is given."}
  avar: {symbol: variable, space: $ss, note: "A variable in shared memory, with an optional offset."}
forms:
  - syntax: getctarank{.ss}.type d, a
  - syntax: getctarank.ss.type d, avar
needs: {isa: 7.8, sm: 90}
