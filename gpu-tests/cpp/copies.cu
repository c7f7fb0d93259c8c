// cp.async, cp.async.bulk and cp.reduce.async.bulk between global memory and that of one block.
#include "../../examples/cmake/common/tensor_core.cuh"
#include "check.cuh"

constexpr unsigned threads = 32, untouched = 5;

/// The fourth operand is a size, a predicate or a policy, and only its C++ type tells the first two apart.
__global__ void small_copies(const unsigned* global) {
  __shared__ uint4 cells[7][threads];
  const unsigned i = threadIdx.x, *from = &global[4 * i];
  const uint4 all = {word(4 * i), word(4 * i + 1), word(4 * i + 2), word(4 * i + 3)};
  const uint4 old = {untouched, untouched, untouched, untouched};
  const bool odd = i % 2;
  for (auto& row : cells) row[i] = old;
  const u64 policy = ptx::createpolicy<dot::fractional, dot::L2_evict_first, dot::b64>();

  ptx::cp_async<dot::ca, dot::shared, dot::global>(&cells[0][i], from, ptx::imm<4>);
  ptx::cp_async<dot::ca, dot::global>(ptx::shared_addr::of(&cells[1][i]) + 8, from, ptx::imm<8>);
  ptx::cp_async_commit_group();
  ptx::cp_async<dot::cg, dot::shared, dot::global>(&cells[2][i], from, ptx::imm<16>, odd ? 4 : 12);
  ptx::cp_async<dot::cg, dot::shared, dot::global>(&cells[3][i], from, ptx::imm<16>, odd);
  ptx::cp_async<dot::cg, dot::shared, dot::global>(ptx::when(odd), &cells[4][i], from, ptx::imm<16>);
  ptx::cp_async<dot::cg, dot::shared, dot::global, dot::L2_cache_hint>(&cells[5][i], from, ptx::imm<16>, policy);
  ptx::cp_async<dot::cg, dot::shared, dot::global, dot::L2_cache_hint>(&cells[6][i], from, ptx::imm<16>, 8, policy);
  ptx::cp_async_commit_group();

  ptx::cp_async_wait_group(ptx::imm<1>);
  expect(cells[0][i], {all.x, untouched, untouched, untouched});
  expect(cells[1][i], {untouched, untouched, all.x, all.y});
  ptx::cp_async_wait_all();
  expect(cells[2][i], {all.x, odd ? 0 : all.y, odd ? 0 : all.z, 0});
  expect(cells[3][i], odd ? uint4{} : all);
  expect(cells[4][i], odd ? all : old);
  expect(cells[5][i], all);
  expect(cells[6][i], {all.x, all.y, 0, 0});
}

/// In phase 0 a bulk copy fills half of the cells, and in phase 1 each thread copies its neighbour's.
__global__ void through_a_barrier(const unsigned* global) {
  alignas(16) __shared__ unsigned cells[threads];
  __shared__ u64 barrier;
  const unsigned i = threadIdx.x, half = sizeof cells / 2;
  cells[i] = untouched;
  ptx::mbarrier_init<dot::shared>(ptx::when(i == 0), &barrier, threads);
  ptx::fence<dot::proxy, dot::async>();
  __syncthreads();

  ptx::mbarrier_expect_tx<dot::shared>(ptx::when(i == 3), &barrier, half);
  ptx::cp_async_bulk<dot::shared_cluster, dot::global, dot::mbarrier_complete_tx_bytes>(
      ptx::when(i == 3), cells, &global[4 * i], half, &barrier);
  const u64 state = ptx::mbarrier_arrive<dot::shared>(&barrier);
  wait_for_phase(&barrier, 0);
  expect(ptx::mbarrier_test_wait<dot::shared>(&barrier, state), true);
  expect(cells[i], i < threads / 2 ? word(12 + i) : untouched);
  __syncthreads();

  ptx::cp_async<dot::ca, dot::shared, dot::global>(&cells[i ^ 1], &global[i], ptx::imm<4>);
  ptx::cp_async_mbarrier_arrive<dot::noinc, dot::shared>(&barrier);
  wait_for_phase(&barrier, 1);
  expect(cells[i], word(i ^ 1));
}

/// Writes four rows of `global`: a copy, a sum, a signed minimum, and one whose guard is false.
__global__ void to_global(unsigned* global) {
  alignas(16) __shared__ unsigned cells[threads];
  cells[threadIdx.x] = word(1000 + threadIdx.x);
  ptx::fence<dot::proxy, dot::async>();
  __syncthreads();

  const auto first = ptx::when(threadIdx.x == 0);
  ptx::cp_async_bulk<dot::global, dot::shared_cta, dot::bulk_group>(first, global, cells, sizeof cells);
  ptx::cp_reduce_async_bulk<dot::global, dot::shared_cta, dot::bulk_group, dot::add, dot::u32>(
      first, &global[threads], ptx::shared_addr::of(cells), sizeof cells);
  ptx::cp_reduce_async_bulk<dot::global, dot::shared_cta, dot::bulk_group, dot::min, dot::s32>(
      first, &global[2 * threads], cells, sizeof cells);
  ptx::cp_async_bulk<dot::global, dot::shared_cta, dot::bulk_group>(
      ptx::when(threadIdx.x == threads), &global[3 * threads], cells, sizeof cells);
  ptx::cp_async_bulk_commit_group();
  ptx::cp_async_bulk_wait_group(ptx::imm<0>);
}

int main() {
  require_gpu(90);
  std::vector<unsigned> expected = words(4 * threads);
  const DeviceArray<unsigned> data(expected);
  run("cp.async", small_copies, 1, threads, data.data());
  run("copies that an mbarrier counts", through_a_barrier, 1, threads, data.data());

  to_global<<<1, threads>>>(data.data());
  wait_for_kernel();
  for (unsigned i = 0; i < threads; ++i) {
    expected[i] = word(1000 + i);
    expected[threads + i] += word(1000 + i);
    expected[2 * threads + i] = std::min<int>(expected[2 * threads + i], word(1000 + i));
  }
  compare("bulk copies and reductions to global memory", data.to_host(), expected);
  return verdict();
}
