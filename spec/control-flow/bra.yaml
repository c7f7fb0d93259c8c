instruction: bra
summary: Jumps to a label.
manual: control-flow-instructions-bra
effect: memory
simulated: true
forms:
  - syntax: bra{.uni} tgt
    operands:
      tgt: {symbol: label, note: "Where to go on. With .uni, all active threads of the warp must agree on the guard."}
