instruction: spcompress
summary: Keeps two of every four elements of a vector, and records which.
manual: data-movement-and-conversion-instructions-spcompress
effect: pure
forms:
  - syntax: spcompress.elemsize.idxsize.sp::2:4.num mdata, cdata, data, spdesc
    slots:
      elemsize: [b8, b16]
      idxsize: [b2, b4]
      num: [x1, x2, x4, x8, x16, x32, x64]
    operands:
      mdata:
        out: b32
        # num * idxsize / elemsize, rounded up.
        count:
          by: num
          x1|x2: 1
          x4: {by: idxsize, b2: 1, b4: 16 / $elemsize}
          else: $num * $idxsize / $elemsize
        note: The index of each kept element within its four.
      cdata: {out: b32, count: $num, note: The kept elements.}
      data: {in: b32, count: 2 * $num, note: The dense elements.}
      spdesc:
        in: b32
        note: >-
          Bits 0 and 1 say which to keep: the greatest (0), the greatest in magnitude (1), the least (2) or the least
          in magnitude (3). Bits 2 to 4 give their type: f16 or u8 (0), bf16 or s8 (1), e5m2 (2), e4m3 (3), e3m2 (4)
          or e2m3 (5).
    needs: {isa: 9.4, targets: [sm_107a]}
