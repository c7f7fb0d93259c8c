instruction: cp.async.wait_all
summary: Waits for every cp.async copy that the thread has started, committed or not.
manual: data-movement-and-conversion-instructions-cp-async-wait-group
effect: memory
forms:
  - syntax: cp.async.wait_all
    needs: {isa: 7.0, sm: 80}
