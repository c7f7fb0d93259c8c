instruction: cp.async.commit_group
summary: Gathers the thread's cp.async copies since the last commit into a group that it can wait for.
manual: data-movement-and-conversion-instructions-cp-async-commit-group
effect: memory
forms:
  - syntax: cp.async.commit_group
    needs: {isa: 7.0, sm: 80}
