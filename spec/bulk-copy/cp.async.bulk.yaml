instruction: cp.async.bulk
summary: Starts a copy of a run of bytes into or out of shared memory, without waiting for it.
manual: data-movement-and-conversion-instructions-cp-async-bulk
effect: memory
guard: branch
slots:
  sem: [weak, relaxed]
  scope: [cta, cluster, gpu, sys]
  multicast: [multicast::cluster, multicast::cluster::16b, multicast::cluster::32b]
  report:
    - mbarrier::report::disabled
    - mbarrier::report::validity::per_16bytes::80000000
    - mbarrier::report::validity::per_16bytes::8000
    - mbarrier::report::validity::per_16bytes::80
    - mbarrier::report::validity::per_16bytes::8
    - mbarrier::report::validity::per_element::ff
  type: [b128]
operands:
  dst_mem: {address: $dst, written: true, note: "Where to write, aligned to 16 bytes."}
  src_mem: {address: $src, note: "Where to read, aligned to 16 bytes."}
  size: {in: u32, note: "The number of bytes, a multiple of 16."}
  ignore_bytes_left: {in: u32, note: "How many bytes at the start may lie outside the allocation, from 0 to 15."}
  ignore_bytes_right: {in: u32, note: "How many bytes at the end may lie outside the allocation, from 0 to 15."}
  mbar: {address: $dst, written: true, note: The mbarrier that counts the bytes as they arrive.}
  cta_mask:
    in: {by: multicast, multicast::cluster::32b: b32, else: b16}
    note: One bit for each block that gets the data, by its rank in the cluster.
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
  byte_mask: {in: b16, note: Which bytes of every 16 to copy; bit i stands for byte i.}
forms:
  - syntax: >-
      cp.async.bulk{.sem}{.scope}.dst.src.mbarrier::complete_tx::bytes{.report}{.L2::cache_hint}{.ignore_oob}{.type}
      [dst_mem], [src_mem], size{, ignore_bytes_left, ignore_bytes_right}, [mbar]{, cache_policy}
    summary: Starts a copy from global memory to the shared memory of this block.
    slots:
      dst: [shared::cta]
      src: [global]
    rules:
      - {together: [ignore_oob, ignore_bytes_left]}
      - {when: {ignore_oob: present}, require: {report: [absent, mbarrier::report::disabled]}}
      - {when: {ignore_oob: present}, needs: {isa: 9.2}}
    needs: {isa: 8.6}
  - syntax: >-
      cp.async.bulk{.sem}{.scope}.dst.src.mbarrier::complete_tx::bytes{.report}{.multicast}{.L2::cache_hint}{.type}
      [dst_mem], [src_mem], size, [mbar]{, cta_mask}{, cache_policy}
    summary: Starts a copy from global memory to the shared memory of one or more blocks of the cluster.
    slots:
      dst: [shared::cluster]
      src: [global]
  - syntax: cp.async.bulk{.sem}{.scope}.dst.src.mbarrier::complete_tx::bytes{.type} [dst_mem], [src_mem], size, [mbar]
    summary: Starts a copy from the shared memory of this block to that of another block of the cluster.
    slots:
      scope: [cta, cluster]
      dst: [shared::cluster]
      src: [shared::cta]
  - syntax: >-
      cp.async.bulk{.sem}{.scope}.dst.src.bulk_group{.L2::cache_hint}{.cp_mask}{.type}
      [dst_mem], [src_mem], size{, cache_policy}{, byte_mask}
    summary: Starts a copy from shared to global memory, as part of the next bulk group.
    slots:
      dst: [global]
      src: [shared::cta]
    rules:
      - {together: [cp_mask, byte_mask]}
      - {when: {cp_mask: present}, needs: {isa: 8.6, sm: 100}}
rules:
  - {together: [L2::cache_hint, cache_policy]}
  - {together: [multicast, cta_mask]}
  - {when: {sem: relaxed}, require: {scope: present, type: present}}
  - {when: {scope: present}, require: {sem: relaxed}}
  - {when: {type: present}, require: {sem: relaxed}}
  - {when: {sem: present}, needs: {isa: 9.3, targets: [sm_90a, sm_100f, sm_110f]}}
  - {when: {multicast: multicast::cluster::16b}, needs: {isa: 9.4}}
  - {when: {multicast: multicast::cluster::32b}, needs: {isa: 9.4, targets: [sm_107f]}}
  - {when: {report: present}, needs: {isa: 9.4, targets: [sm_107f]}}
needs: {isa: 8.0, sm: 90}
