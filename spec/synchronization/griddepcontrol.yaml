instruction: griddepcontrol
summary: Let the grids that depend on this one start early, or wait for the grids that this one depends on.
manual: parallel-synchronization-and-communication-instructions-griddepcontrol
effect: memory
forms:
  - syntax: griddepcontrol.action
    slots:
      action: [launch_dependents, wait]
    needs: {isa: 7.8, sm: 90}
