instruction: movmatrix
summary: Transposes a matrix that is spread over the registers of a warp.
manual: warp-level-matrix-instructions-movmatrix
effect: warp
forms:
  - syntax: movmatrix.sync.aligned.m8n8.trans.b16 d, a
    operands:
      d: {out: b32, note: This thread's two elements of the result.}
      a: {in: b32, note: This thread's two elements of the matrix. Four threads hold a row.}
    needs: {isa: 7.8, sm: 75}
