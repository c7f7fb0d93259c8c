instruction: st.bulk
summary: Fills a range of shared memory with zeros.
manual: data-movement-and-conversion-instructions-st-bulk
effect: memory
slots:
  ss: [shared::cta]
operands:
  a: {address: $ss, written: true, note: "The start of the range, in shared memory."}
  initval: {imm: 0, note: The value to fill it with.}
forms:
  - syntax: st.bulk{.weak}{.ss} [a], size, initval
    operands:
      size: {in: u64, note: "The number of bytes: a multiple of 8, up to 16777216."}

  - syntax: st.bulk{.weak}{.ss} [a], size, initval
    tag: size32
    summary: Fills a range of shared memory with zeros, given its size in 32 bits.
    operands:
      size: {in: u32, note: "The number of bytes: a multiple of 8, up to 16777216."}
    needs: {isa: 9.0}
needs: {isa: 8.6, sm: 100}
