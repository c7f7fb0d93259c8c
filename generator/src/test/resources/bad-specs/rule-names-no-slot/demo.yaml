instruction: demo
summary: An instruction for a test.
effect: pure
operands:
  d: {out: $type}
  a: {in: $type}
forms:
  - syntax: demo{.sat}.type d, a
    slots: {type: [u32, s32]}
    rules:
      - {when: {saat: present}, require: {type: s32}}
      - {when: {sat: present}, require: {type: s33}}
      - {needs: {sm: 90}}
      - {when: {sat: present}}
