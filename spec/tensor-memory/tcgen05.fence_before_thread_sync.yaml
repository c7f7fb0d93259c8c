instruction: tcgen05.fence::before_thread_sync
summary: Keeps earlier asynchronous tcgen05 operations ahead of the thread synchronisation that follows.
manual: tcgen05-special-sync-operations-fence
effect: memory
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
forms:
  - syntax: tcgen05.fence::before_thread_sync
