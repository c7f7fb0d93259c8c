versions:
  ten: {}
targets:
  sm_190: {isa: 19.0}
  blackwell: {isa: 9.0}
types:
  e9m6: {kind: narow, bits: 16}
typs: {}
