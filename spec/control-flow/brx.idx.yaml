instruction: brx.idx
summary: Jumps to the label that an index picks from a list.
manual: control-flow-instructions-brx-idx
effect: memory
simulated: true
forms:
  - syntax: brx.idx{.uni} index, tlist
    operands:
      index: {in: u32, note: "A position in the list, from 0. With .uni, the same in all active threads of the warp."}
      tlist: {symbol: labels, note: A .branchtargets list of this function.}
    needs: {isa: 6.0, sm: 30}
