# The tags of cuda::ptx: each kind's enumerators, with the modifiers that they stand for.
cuda_ptx:
  tags:
    sem: [acq_rel, acquire, relaxed, release, sc, weak]
    space: {global: global, cluster: shared::cluster, shared: shared::cta}
    scope: [cta, cluster, gpu, sys]
    op: {add: add, dec: dec, inc: inc, max: max, min: min, and_op: and, or_op: or, xor_op: xor, cas: cas, exch: exch}
    cta_group: [cta_group::1, cta_group::2]
    kind:
      f16: kind::f16
      f8f6f4: kind::f8f6f4
      i8: kind::i8
      mxf4: kind::mxf4
      mxf4nvf4: kind::mxf4nvf4
      mxf8f6f4: kind::mxf8f6f4
      tf32: kind::tf32
