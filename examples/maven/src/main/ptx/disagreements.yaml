# yaml-language-server: $schema=../../../../../spec/spec.schema.json
#
# Only for the goal verify. The built-in spec lists these two spellings as left out on purpose,
# and an entry with the same example replaces that.
disagreements:
  - instructions: [txq.memory_layout]
    kind: relied_on
    example: sm_90 7.8 txq.memory_layout.b32 %u32_0, [%u64_1]
    reason: This project uses it.
  - instructions: [rcp]
    kind: relied_on
    example: sm_90 8.0 rcp.rn.ftz.f64 %f64_0, %f64_1
    reason: This project uses it.
