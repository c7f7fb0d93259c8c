chains:
  add: {summary: Takes the name of an instruction., first: add.cc, steps: addc.cc, types: u32}
  signed_chain: {summary: Has signed words., first: add.cc, steps: addc.cc, types: s32}
  long_chain: {summary: Has three steps., first: add.cc, steps: [addc.cc, addc.cc, addc.cc], types: u32}
