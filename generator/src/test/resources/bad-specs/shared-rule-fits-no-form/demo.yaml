instruction: demo
summary: An instruction for a test.
effect: pure
operands:
  d: {out: $type}
  a: {in: $type}
rules:
  - {when: {scope: cluster}, needs: {sm: 90}}
  - {when: {type: u64}, needs: {sm: 90}}
  - {never: {sat: present, ftz: present}}
forms:
  - {syntax: "demo{.sat}.type d, a", slots: {type: [s32]}}
  - {syntax: "demo{.ftz}.type d, a", slots: {type: [f32]}}
