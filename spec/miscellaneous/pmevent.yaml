instruction: pmevent
summary: Triggers events of the performance monitor.
manual: miscellaneous-instructions-pmevent
effect: memory
forms:
  - syntax: pmevent{.mask} a
    operands:
      a:
        imm: {by: mask, mask: 0..65535, else: 0..15}
        note: The number of one event, or with .mask a bit for each event.
    rules:
      - {when: {mask: present}, needs: {isa: 3.0, sm: 20}}
    needs: {isa: 1.4}
