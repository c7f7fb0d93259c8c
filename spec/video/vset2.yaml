instruction: vset2
summary: Comparisons of two pairs of half-words, each as 1 or 0.
manual: simd-video-instructions-vset2
effect: pure
forms:
  - syntax: vset2.atype.btype.cmp{.add} d{.mask}, a{.asel}, b{.bsel}, c
    slots:
      atype: [u32, s32]
      btype: [u32, s32]
      cmp: [eq, ne, lt, le, gt, ge]
    operands:
      d:
        out: u32
        selectors: [h0, h1, h10]
        note: The results in the selected half-words (all by default), or with .add their sum plus c.
      a:
        in: $atype
        selectors: [h(0..3)(0..3)]
        note: The first values. A selector picks from half-words 0 to 3 of a and then b; the default is .h10.
      b:
        in: $btype
        selectors: [h(0..3)(0..3)]
        note: The second values, picked in the same way; the default is .h32.
      c: {in: u32, note: "The half-words that d does not select, or with .add the start of the sum."}
    needs: {isa: 3.0, sm: 30}
