instruction: demo
summary: An instruction for a test.
effect: pure
operands:
  d: {out: $type}
  a: {in: $type}
slots: {type: [u32]}
forms:
  - {syntax: "demo.one.type d, a", needs: {isa: 8.10}}
  - {syntax: "demo.two.type d, a", needs: {sm: 91}}
  - {syntax: "demo.three.type d, a", needs: {sm: 90a}}
  - {syntax: "demo.four.type d, a", neds: {sm: 90}}
