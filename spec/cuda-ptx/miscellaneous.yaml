cuda_ptx:
  calls:
    - {call: "void exit()", ptx: exit}
    - {call: "void trap()", ptx: trap}
    - {call: "void setmaxnreg{action}(n32 count)", ptx: setmaxnreg.u32, slots: {action: [inc, dec]}}
