instruction: vsub2
summary: Differences of two pairs of half-words.
manual: simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2
effect: pure
forms:
  - syntax: vsub2.dtype.atype.btype{.sat}{.add} d{.mask}, a{.asel}, b{.bsel}, c
    slots:
      dtype: [u32, s32]
      atype: [u32, s32]
      btype: [u32, s32]
    operands:
      d:
        out: $dtype
        selectors: [h0, h1, h10]
        note: The results in the selected half-words (all by default), or with .add their sum plus c.
      a:
        in: $atype
        selectors: [h(0..3)(0..3)]
        note: The first values. A selector picks from half-words 0 to 3 of a and then b; the default is .h10.
      b:
        in: $btype
        selectors: [h(0..3)(0..3)]
        note: The values to subtract, picked in the same way; the default is .h32.
      c: {in: $dtype, note: "The half-words that d does not select, or with .add the start of the sum."}
    rules:
      - {when: {add: present}, require: {sat: absent}}
    needs: {isa: 3.0, sm: 30}
