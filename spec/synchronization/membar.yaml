instruction: membar
summary: Order this thread's earlier memory accesses before its later ones; from sm_70 on, the same as fence.sc.
manual: parallel-synchronization-and-communication-instructions-membar
effect: memory
forms:
  - syntax: membar.level
    simulated: true
    slots:
      level: [cta, gl, sys]
    rules:
      - {when: {level: sys}, needs: {isa: 2.0, sm: 20}}
    needs: {isa: 1.4}
  - syntax: membar.proxy.alias
    summary: Order accesses that reach one location through different virtual addresses.
    needs: {isa: 7.5, sm: 60}
  - syntax: membar.proxy.async
    summary: Order accesses between the generic and the async proxy, both ways.
    needs: {isa: 9.4, sm: 90}
