instruction: spdecompress
summary: Spreads the elements of a structured sparse vector over a dense one, with zeros between them.
manual: data-movement-and-conversion-instructions-spdecompress
effect: pure
forms:
  - syntax: spdecompress.elemsize.idxsize.spfactor.num data, mdata, cdata
    slots:
      elemsize: [b8, b16]
      idxsize: [b2, b4]
      # .sp::n:m makes m elements of every n. In a count, $spfactor is n.
      spfactor: [sp::1:2, sp::1:4, sp::1:8, sp::1:16, sp::2:4, sp::2:8, sp::2:16, sp::4:8, sp::4:16]
      num: [x1, x2, x4, x8, x16, x32, x64]
    operands:
      data:
        out: b32
        count:
          by: spfactor
          sp::1:2: 2 * $elemsize * $num / 32
          sp::1:4|sp::2:4: 4 * $elemsize * $num / 32
          sp::1:8|sp::2:8|sp::4:8: 8 * $elemsize * $num / 32
          else: 16 * $elemsize * $num / 32
        note: The dense elements.
      mdata:
        in: b32
        # n * idxsize * num / 32, rounded up.
        count:
          by: num
          x1|x2: 1
          x4: {by: spfactor, sp::4:8|sp::4:16: 2, else: 1}
          x8: {by: idxsize, b2: 1, b4: $spfactor}
          else: $spfactor * $idxsize * $num / 32
        note: The index of each sparse element within its group of dense ones.
      cdata:
        in: b32
        # n * elemsize * num / 32, rounded up.
        count:
          by: num
          x1: 1
          x2: {by: spfactor, sp::1:2|sp::1:4|sp::1:8|sp::1:16: 1, else: $spfactor * $elemsize / 16}
          else: $spfactor * $elemsize * $num / 32
        note: The sparse elements. No register may also be in mdata or data.
    needs: {isa: 9.4, targets: [sm_107a]}
    rules:
      - {when: {spfactor: [sp::4:8, sp::4:16]}, require: {elemsize: b8}}
      - {when: {idxsize: b2}, require: {spfactor: [sp::1:2, sp::1:4, sp::2:4]}}
      # The dense vector fills 1 to 128 registers.
      - {when: {spfactor: sp::1:2, num: x1}, require: {elemsize: b16}}
      - {when: {spfactor: [sp::1:8, sp::2:8], num: x64}, require: {elemsize: b8}}
      - {when: {spfactor: [sp::1:16, sp::2:16], num: x32}, require: {elemsize: b8}}
      - {when: {spfactor: [sp::1:16, sp::2:16, sp::4:16]}, require: {num: {not: x64}}}
