instruction: cp.async.bulk.commit_group
summary: Gathers the thread's .bulk_group operations since the last commit into a group that it can wait for.
manual: data-movement-and-conversion-instructions-cp-async-bulk-commit-group
effect: memory
forms:
  - syntax: cp.async.bulk.commit_group
    needs: {isa: 8.0, sm: 90}
