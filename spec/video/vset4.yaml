instruction: vset4
summary: Comparisons of four pairs of bytes, each as 1 or 0.
manual: simd-video-instructions-vset4
effect: pure
forms:
  - syntax: vset4.atype.btype.cmp{.add} d{.mask}, a{.asel}, b{.bsel}, c
    slots:
      atype: [u32, s32]
      btype: [u32, s32]
      cmp: [eq, ne, lt, le, gt, ge]
    operands:
      d:
        out: u32
        selectors: [b(0..3), b10, b20, b21, b210, b30, b31, b310, b32, b320, b321, b3210]
        note: The results in the selected bytes (all by default), or with .add their sum plus c.
      a:
        in: $atype
        selectors: [b(0..7)(0..7)(0..7)(0..7)]
        note: The first values. A selector picks from bytes 0 to 7 of a and then b; the default is .b3210.
      b:
        in: $btype
        selectors: [b(0..7)(0..7)(0..7)(0..7)]
        note: The second values, picked in the same way; the default is .b7654.
      c: {in: u32, note: "The bytes that d does not select, or with .add the start of the sum."}
    needs: {isa: 3.0, sm: 30}
