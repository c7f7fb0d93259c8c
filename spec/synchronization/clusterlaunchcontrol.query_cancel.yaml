instruction: clusterlaunchcontrol.query_cancel
summary: Decode a response of clusterlaunchcontrol.try_cancel.
manual: parallel-synchronization-and-communication-instructions-clusterlaunchcontrol-query-cancel
effect: pure
operands:
  try_cancel_response: {in: $b128, note: "The response, as loaded from shared memory."}
forms:
  - syntax: clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 p, try_cancel_response
    summary: Whether the request succeeded.
    operands:
      p: {out: pred, note: Whether a cluster was cancelled.}
  - syntax: clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 d, try_cancel_response
    summary: The index of the cancelled cluster's first block; the request must have succeeded.
    operands:
      d: {out: $b32, count: 4, sink: true, note: "Its x, y and z, and a fourth element that means nothing."}
  - syntax: clusterlaunchcontrol.query_cancel.dimension.b32.b128 d, try_cancel_response
    summary: One coordinate of the cancelled cluster's first block; the request must have succeeded.
    slots:
      dimension: [get_first_ctaid::x, get_first_ctaid::y, get_first_ctaid::z]
    operands:
      d: {out: $b32, note: The coordinate.}
needs: {isa: 8.6, sm: 100}
