# The state spaces. `words` are the modifiers that name one, the plainest first; `carrier` holds an
# address in it; `convert` is the CUDA function that makes such an address from a pointer; `cpp` is the
# C++ type of an address that is kept as a number; and every address `within` a space is also valid there.
spaces:
  generic: {carrier: l}
  global: {words: [global], carrier: l, convert: __cvta_generic_to_global}
  shared:
    words: [shared, shared::cta]
    carrier: r
    convert: __cvta_generic_to_shared
    cpp: shared_addr
    within: shared_cluster
  shared_cluster:
    words: [shared::cluster]
    carrier: r
    convert: __cvta_generic_to_shared
    cpp: cluster_addr
  local: {words: [local], carrier: l, convert: __cvta_generic_to_local}
  const: {words: [const], carrier: l, convert: __cvta_generic_to_constant}
  param: {words: [param, param::entry, param::func], carrier: l, convert: __cvta_generic_to_grid_constant}
  tensor_memory: {carrier: r, cpp: tmem_addr}

# Modifiers may be written in any order, except for the types, the state spaces and each list here.
ordered:
  layout: [row, col]
