instruction: barrier.cluster
summary: Meet all other threads of the cluster, in two steps.
manual: parallel-synchronization-and-communication-instructions-barrier-cluster
effect: memory
forms:
  - syntax: barrier.cluster.arrive{.sem}{.aligned}
    summary: Arrive at the cluster's barrier and go on; earlier accesses are released, except with .relaxed.
    slots:
      sem: [release, relaxed]
  - syntax: barrier.cluster.wait{.sem}{.aligned}
    summary: Wait until every thread of the cluster has arrived or exited.
    slots:
      sem: [acquire]
rules:
  - {when: {sem: present}, needs: {isa: 8.0}}
needs: {isa: 7.8, sm: 90}
