instruction: isspacep
summary: Whether a generic address lies in a state space.
manual: data-movement-and-conversion-instructions-isspacep
effect: pure
simulated: true
slots:
  ss: [const, global, local, shared, shared::cta, shared::cluster, param, param::entry]
operands:
  p: {out: pred, note: "Whether it does; a kernel's parameters also count as global."}
forms:
  - syntax: isspacep.ss p, a
    operands:
      a: {in: u64, note: A generic address.}

  - syntax: isspacep.ss p, a
    tag: address32
    simulated: false
    summary: Whether a generic address of 32 bits lies in a state space.
    operands:
      a: {in: u32, note: A generic address.}
needs: {isa: 2.0, sm: 20}
rules:
  - {when: {ss: const}, needs: {isa: 3.1}}
  - {when: {ss: shared::cta}, needs: {isa: 7.8, sm: 30}}
  - {when: {ss: shared::cluster}, needs: {isa: 7.8, sm: 90}}
  - {when: {ss: param}, needs: {isa: 7.7, sm: 70}}
  - {when: {ss: param::entry}, needs: {isa: 8.3, sm: 70}}
