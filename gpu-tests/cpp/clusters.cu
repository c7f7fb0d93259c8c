// The shared memory of other blocks: mapa, getctarank, ld, st, atom, st.async, red.async and bulk copies.
#include "../../examples/cmake/common/tensor_core.cuh"
#include "check.cuh"

constexpr int blocks = 4, threads = 32;
#define CLUSTER_KERNEL __global__ void __cluster_dims__(blocks)

/// The blocks of a cluster form a ring.
struct Ring {
  unsigned rank = blockIdx.x % blocks, next = (rank + 1) % blocks, previous = (rank + blocks - 1) % blocks;
};

__device__ unsigned value_of(unsigned rank) { return word(rank * threads + threadIdx.x); }

__device__ void meet() {
  ptx::barrier_cluster<dot::arrive, dot::release>();
  ptx::barrier_cluster<dot::wait, dot::acquire>();
}

/// Readies the barrier of each block for one phase, which ends when that many bytes have come.
__device__ void await_bytes(u64* barrier, unsigned bytes) {
  if (threadIdx.x == 0) {
    ptx::mbarrier_init<dot::shared>(barrier, 1);
    ptx::mbarrier_arrive<dot::expect_tx, dot::shared>(barrier, bytes);
  }
  ptx::fence<dot::proxy, dot::async>();
  meet();
}

CLUSTER_KERNEL registers() {
  unsigned place[4];
  ptx::get_sreg_cluster_ctaid(place);
  expect(place[0], Ring().rank);
  expect(ptx::get_sreg_cluster_ctarank(), Ring().rank);
  expect(ptx::get_sreg_cluster_nctarank(), blocks);
  expect(ptx::get_sreg_clusterid_x(), blockIdx.x / blocks);
  expect(ptx::get_sreg_nclusterid_x(), gridDim.x / blocks);
  expect(ptx::get_sreg_is_explicit_cluster(), true);
}

CLUSTER_KERNEL accesses() {
  __shared__ unsigned cells[4][threads];
  const auto [rank, next, previous] = Ring();
  for (auto& row : cells) row[threadIdx.x] = value_of(rank);
  meet();

  unsigned* mine = &cells[0][threadIdx.x];
  const ptx::cluster_addr typed = ptx::mapa(ptx::shared_addr::of(mine), next);
  unsigned* pointer = ptx::mapa(mine, next);
  expect(ptx::getctarank(typed), next);
  expect(ptx::getctarank(pointer), next);
  expect(ptx::getctarank(ptx::shared_addr::of(mine)), rank);
  expect(ptx::ld<dot::u32>(typed), value_of(next));
  expect(*pointer, value_of(next));
  expect(ptx::ld<dot::shared_cluster>(pointer), value_of(next));
  expect(ptx::ld<dot::u32>(ptx::cluster_addr::of(pointer)), value_of(next));
  expect(ptx::ld<dot::shared_cluster, dot::u32>(ptx::shared_addr::of(mine)), value_of(rank));

  ptx::st(typed + sizeof cells[0], value_of(rank));
  ptx::st<dot::shared_cluster>(pointer + 2 * threads, ~value_of(rank));
  expect(ptx::atom<dot::add>(typed + 3 * sizeof cells[0], rank + 1), value_of(next));
  meet();
  expect(cells[1][threadIdx.x], value_of(previous));
  expect(cells[2][threadIdx.x], ~value_of(previous));
  expect(cells[3][threadIdx.x], value_of(rank) + previous + 1);
}

CLUSTER_KERNEL asynchronous_stores() {
  struct Inbox {
    uint4 four;
    u64 wide;
    unsigned one, sum;
  };
  __shared__ Inbox inboxes[threads];
  __shared__ u64 barrier;
  const auto [rank, next, previous] = Ring();
  Inbox& mine = inboxes[threadIdx.x];
  mine = {{}, 0, 0, 5};
  await_bytes(&barrier, sizeof inboxes);

  constexpr dot counted = dot::mbarrier_complete_tx_bytes;
  const auto there = [to = next](void* here) { return ptx::mapa(ptx::shared_addr::of(here), to); };
  const unsigned sent = value_of(rank), got = value_of(previous);
  ptx::st_async<counted, dot::v4>(there(&mine.four), {sent, sent + 1, sent + 2, sent + 3}, there(&barrier));
  ptx::st_async<counted>(ptx::mapa(&mine.wide, next), u64(sent) << 8, ptx::mapa(&barrier, next));
  ptx::st_async<counted>(there(&mine.one), sent, there(&barrier));
  ptx::red_async<dot::relaxed, dot::cluster, counted, dot::add>(there(&mine.sum), sent, there(&barrier));
  wait_for_phase(&barrier, 0);
  ptx::fence<dot::acq_rel, dot::cluster>();
  expect(mine.four, {got, got + 1, got + 2, got + 3});
  expect(mine.wide, u64(got) << 8);
  expect(mine.one, got);
  expect(mine.sum, got + 5);
  meet();
}

/// Each block gets a copy and a reduction from the one before it, and blocks 1 and 2 a multicast from block 0.
CLUSTER_KERNEL bulk_copies(const unsigned* global) {
  alignas(16) __shared__ unsigned source[threads], copy[threads], sum[threads], multicast[threads];
  __shared__ u64 barrier;
  const auto [rank, next, previous] = Ring();
  const unsigned short receivers = 0b0110;
  const bool receives = receivers >> rank & 1;
  source[threadIdx.x] = value_of(rank);
  copy[threadIdx.x] = sum[threadIdx.x] = multicast[threadIdx.x] = 5;
  await_bytes(&barrier, (2 + receives) * sizeof source);

  constexpr dot counted = dot::mbarrier_complete_tx_bytes;
  const auto there = [to = next](void* here) { return ptx::mapa(ptx::shared_addr::of(here), to); };
  const bool leads = threadIdx.x == 0;
  ptx::cp_async_bulk<dot::shared_cluster, dot::shared_cta, counted>(
      ptx::when(leads), there(copy), source, sizeof source, there(&barrier));
  ptx::cp_reduce_async_bulk<dot::shared_cluster, dot::shared_cta, counted, dot::add, dot::u32>(
      ptx::when(leads), there(sum), source, sizeof source, there(&barrier));
  ptx::cp_async_bulk<dot::shared_cluster, dot::global, counted, dot::multicast_cluster>(
      ptx::when(leads && rank == 0), multicast, global, sizeof source, &barrier, receivers);
  wait_for_phase(&barrier, 0);
  meet();
  expect(copy[threadIdx.x], value_of(previous));
  expect(sum[threadIdx.x], value_of(previous) + 5);
  expect(multicast[threadIdx.x], receives ? word(threadIdx.x) : 5);
}

CLUSTER_KERNEL remote_arrival() {
  __shared__ u64 barrier;
  if (threadIdx.x == 0) ptx::mbarrier_init<dot::shared>(&barrier, threads);
  meet();
  expect(ptx::mbarrier_test_wait<dot::parity, dot::shared>(&barrier, 0), false);
  meet();
  ptx::mbarrier_arrive<dot::release, dot::cluster>(
      ptx::sink, ptx::mapa(ptx::shared_addr::of(&barrier), Ring().next));
  wait_for_phase(&barrier, 0);
  meet();
}

int main() {
  require_gpu(90);
  const DeviceArray<unsigned> data(words(threads));
  run("special registers", registers, 2 * blocks, threads);
  run("mapa, getctarank, ld, st and atom", accesses, 2 * blocks, threads);
  run("st.async and red.async", asynchronous_stores, 2 * blocks, threads);
  run("bulk copies", bulk_copies, 2 * blocks, threads, data.data());
  run("a remote arrival", remote_arrival, 2 * blocks, threads);
  return verdict();
}
