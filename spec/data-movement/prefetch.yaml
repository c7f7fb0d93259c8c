instruction: prefetch
summary: Brings the line that holds an address into a cache.
manual: data-movement-and-conversion-instructions-prefetch-prefetchu
effect: memory
operands:
  a: {address: $ss, note: An address in the line.}
forms:
  - syntax: prefetch{.ss}.level [a]
    slots:
      ss: [global, local]
      level: [L1, L2, L2::evict_last, L2::evict_normal]
    rules:
      - {when: {level: [L2::evict_last, L2::evict_normal]}, require: {ss: global}}
      - {when: {level: [L2::evict_last, L2::evict_normal]}, needs: {isa: 7.4, sm: 80}}

  - syntax: prefetch{.ss}.L1::32B.valid_addr [a]
    summary: Brings at least 32 bytes of global memory into the L1 cache.
    slots:
      ss: [global]
    operands:
      a: {address: $ss, note: "An address in global memory, whose byte must be valid to read."}
    needs: {isa: 9.4, sm: 90}

  - syntax: prefetch{.ss}.tensormap [a]
    summary: Fetches a tensor map ahead of the tensor copies that use it.
    slots:
      ss: [const, param]
    operands:
      a: {address: $ss, note: The tensor map.}
    needs: {isa: 8.0, sm: 90}
needs: {isa: 2.0, sm: 20}
