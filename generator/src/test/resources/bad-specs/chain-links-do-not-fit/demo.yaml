chains:
  typo_chain: {summary: Names no variant., first: add.cc, steps: addc.c, types: u32}
  narrow_chain: {summary: Has a type that its instructions lack., first: add.cc, steps: addc.cc, types: [u32, u16]}
  flagless_chain: {summary: Starts with no flag., first: add, steps: addc.cc, types: u32}
  mixed_chain: {summary: Takes a carry for a borrow., first: add.cc, steps: subc.cc, types: u32}
  broken_chain: {summary: Drops the carry., first: add.cc, steps: addc, types: u32}
