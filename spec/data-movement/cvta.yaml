instruction: cvta
summary: Converts an address in a state space to a generic one, or with .to the other way.
manual: data-movement-and-conversion-instructions-cvta
effect: pure
simulated: true
slots:
  ss: [const, global, local, shared, shared::cta, shared::cluster, param, param::entry]
  size: [u32, u64]
forms:
  - syntax: cvta{.to}.ss.size p, a
    simulated: {size: u64}
    operands:
      p:
        out: $size
        holds: {by: to, to: $ss, else: generic}
        note: The generic address, or with .to the address in the state space.
      a:
        in: $size
        holds: {by: to, to: generic, else: $ss}
        note: An address in the state space, or with .to a generic address that lies in it.

  - syntax: cvta.ss.size p, avar
    simulated: {size: u64}
    summary: The generic address of a variable.
    operands:
      p: {out: $size, note: The generic address.}
      avar: {symbol: variable, space: $ss, note: "A variable or a kernel's parameter, with an optional offset."}
needs: {isa: 2.0, sm: 20}
rules:
  - {when: {ss: const}, needs: {isa: 3.1}}
  - {when: {ss: shared::cta}, needs: {isa: 7.8, sm: 30}}
  - {when: {ss: shared::cluster}, needs: {isa: 7.8, sm: 90}}
  - {when: {ss: param}, needs: {isa: 7.7, sm: 70}}
  - {when: {ss: param::entry}, needs: {isa: 8.3, sm: 70}}
