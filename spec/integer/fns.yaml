instruction: fns
summary: Position of the n-th set bit, counted up or down from a given bit.
manual: integer-arithmetic-instructions-fns
effect: pure
costly: true
simulated: true
forms:
  - syntax: fns.b32 d, mask, base, offset
    operands:
      d: {out: u32, note: The bit's position; 0xffffffff if there is none.}
      mask: {in: $b32, note: The value to search.}
      base: {in: u32, note: "The first bit to look at, 0 to 31."}
      offset: {in: s32, note: "Which set bit: upward if positive, downward if negative; 0 tests the base bit alone."}
    needs: {isa: 6.0, sm: 30}
