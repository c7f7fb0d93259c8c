instruction: tcgen05.fence::after_thread_sync
summary: Keeps later asynchronous tcgen05 operations behind the thread synchronisation that came before.
manual: tcgen05-special-sync-operations-fence
effect: memory
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
forms:
  - syntax: tcgen05.fence::after_thread_sync
