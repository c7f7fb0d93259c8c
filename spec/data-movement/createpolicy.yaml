instruction: createpolicy
summary: Makes an L2 eviction policy, for the instructions that take .L2::cache_hint.
manual: data-movement-and-conversion-instructions-createpolicy
effect: pure
slots:
  primary: [L2::evict_last, L2::evict_normal, L2::evict_first, L2::evict_unchanged]
  secondary: [L2::evict_first, L2::evict_unchanged]
operands:
  cache_policy: {out: $b64, note: The policy.}
  primary_size: {in: u32, note: The number of bytes that get the first priority.}
  total_size: {in: u32, note: "That number, plus the bytes that get the second priority on each side of the range."}
forms:
  - syntax: createpolicy.range{.ss}.primary{.secondary}.b64 cache_policy, [a], primary_size, total_size
    summary: Makes a policy with one priority for a range of addresses, and another for those around it.
    slots:
      ss: [global]
    operands:
      a: {address: $ss, note: "The start of the range, in global memory."}

  - syntax: createpolicy.range.fabric.primary{.secondary}.b64 cache_policy, [a_le, a_off], primary_size, total_size
    summary: Makes a policy with one priority for a range within a fabric handle, and another for the bytes around it.
    operands:
      a_le: {in: b32, note: The identifier of the logical endpoint.}
      a_off: {in: u64, note: The offset of the range within it.}
    needs: {isa: 9.4, sm: 100}

  - syntax: createpolicy.fractional.primary{.secondary}.b64 cache_policy{, fraction}
    summary: Makes a policy with one priority for a share of the accesses, and another for the rest.
    operands:
      fraction: {in: f32, note: "The share that gets the first priority: above 0, and at most 1, which is the default."}

  - syntax: createpolicy.cvt.L2.b64 cache_policy, access_property
    summary: Makes a policy from an access property of the CUDA API.
    operands:
      access_property: {in: b64, note: The access property.}
needs: {isa: 7.4, sm: 80}
