instruction: multimem.cp.async.bulk
summary: Starts a copy from shared memory to every GPU's memory behind a multimem address.
manual: data-movement-and-conversion-instructions-multimem-cp-async-bulk
effect: memory
guard: branch
slots:
  sem: [weak, relaxed]
  scope: [cta, cluster, gpu, sys]
  dst: [global]
  src: [shared::cta]
  type: [b128]
operands:
  dst_mem: {address: $dst, written: true, note: "The multimem address to write, aligned to 16 bytes."}
  src_mem: {address: $src, note: "Where to read, aligned to 16 bytes."}
  size: {in: u32, note: "The number of bytes, a multiple of 16."}
  byte_mask: {in: b16, note: Which bytes of every 16 to copy; bit i stands for byte i.}
forms:
  - syntax: >-
      multimem.cp.async.bulk{.sem}{.scope}.dst.src.bulk_group{.cp_mask}{.type}
      [dst_mem], [src_mem], size{, byte_mask}
rules:
  - {together: [cp_mask, byte_mask]}
  - {when: {sem: relaxed}, require: {scope: present, type: present}}
  - {when: {scope: present}, require: {sem: relaxed}}
  - {when: {type: present}, require: {sem: relaxed}}
  - {when: {sem: present}, needs: {isa: 9.3, targets: [sm_90a, sm_100f, sm_110f]}}
  - {when: {cp_mask: present}, needs: {sm: 100}}
needs: {isa: 9.1, sm: 90}
