instruction: trap
summary: Aborts the kernel and interrupts the host.
manual: miscellaneous-instructions-trap
effect: memory
simulated: true
forms:
  - syntax: trap
