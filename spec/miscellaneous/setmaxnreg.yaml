instruction: setmaxnreg
summary: Gives registers of each warp of a warpgroup back to the block's pool, or waits for more from it.
manual: miscellaneous-instructions-setmaxnreg
effect: memory
forms:
  - syntax: setmaxnreg.action.sync.aligned.u32 imm_reg_count
    slots:
      action: [inc, dec]
    operands:
      imm_reg_count:
        imm: 24..256 by 8
        note: "The new number of registers per thread: no lower than before for .inc, and no higher for .dec."
    needs: {isa: 8.0, targets: [sm_90a, sm_100f, sm_110f, sm_120f]}
