instruction: demo
sumary: Each line from here on has a slip of its own.
effect: puer
costly: yes
colour: red
forms:
  - syntax: demo{.sat}.type d, a, b
    slots: {type: [u33, s32, f65]}
    operands:
      d: {otu: $type}
      a: {in: $typ}
      b: {in: u32, note: Bits, in any order.}
    rules:
      - {when: {sat: present}, require: {type: u32}, wy: The type that was meant gives no second error.}
    needs: {isa: 7.9, sm: 85}
  - syntax: demo.side
    slots: {side: [left, right]}
    rules: [{never: {side: right}}]
