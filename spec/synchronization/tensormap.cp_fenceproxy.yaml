instruction: tensormap.cp_fenceproxy
summary: Copy a tensor map from shared to global memory and release it for use; the whole warp must call it.
manual: parallel-synchronization-and-communication-instructions-tensormap-cp-fenceproxy
effect: memory
forms:
  - syntax: tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.scope.sync.aligned [dst], [src], size
    slots:
      scope: [cta, cluster, gpu, sys]
    operands:
      dst: {address: global, written: true, note: Where to put the tensor map.}
      src: {address: shared, note: The tensor map to copy.}
      size: {imm: 128, note: Its size in bytes.}
    needs: {isa: 8.3, sm: 90}
