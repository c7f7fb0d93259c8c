# Carry chains: C++ functions that pass the flag along whole arrays, within one asm statement. See docs/chains.md.
chains:
  add_chain:
    summary: d = a + b. Returns the carry out of the top word.
    first: add.cc
    steps: [addc.cc]
    types: [u32, u64]

  sub_chain:
    summary: d = a - b. Returns the borrow of the top word.
    first: sub.cc
    steps: [subc.cc]
    types: [u32, u64]

  mad_lo_chain:
    summary: d = c + the number whose word i is the low half of a[i] * b. Returns the carry.
    first: mad.lo.cc
    steps: [madc.lo.cc]
    types: [u32, u64]

  mad_hi_chain:
    summary: d = c + the number whose word i is the high half of a[i] * b. Returns the carry.
    first: mad.hi.cc
    steps: [madc.hi.cc]
    types: [u32, u64]

  mad_wide_chain:
    summary: d = c + the number whose words 2i and 2i + 1 are a[i] * b, so a is half as long. Returns the carry.
    first: mad.lo.cc
    steps: [madc.lo.cc, madc.hi.cc]
    types: [u32, u64]
