// Collectives and special registers.

PAIR(butterfly_sum, (float* p), (p)) {
  float sum = p[threadIdx.x];
  for (int lanes = 16; lanes > 0; lanes /= 2) {
    float other;
    if constexpr (calls) other = ptx::shfl_sync<dot::bfly>(sum, lanes, 31, -1);
    else asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, -1;" : "=f"(other) : "f"(sum), "r"(lanes));
    sum += other;
  }
  p[threadIdx.x] = sum;
}

PAIR(prefix_sum, (int* p), (p)) {
  int sum = p[threadIdx.x];
  for (int lanes = 1; lanes < 32; lanes *= 2) {
    if constexpr (calls) {
      const auto [below, exists] = ptx::shfl_sync<dot::up>(ptx::with_pred, sum, lanes, 0, -1);
      if (exists) sum = ptx::add(sum, below);
    } else {
      asm volatile("{ .reg .b32 t; .reg .pred p; shfl.sync.up.b32 t|p, %0, %1, 0, -1; @p add.s32 %0, %0, t; }"
                   : "+r"(sum) : "r"(lanes));
    }
  }
  p[threadIdx.x] = sum;
}

PAIR(vote_and_reduce, (u32* p), (p)) {
  const u32 x = p[threadIdx.x];
  u32 odd, below, largest;
  if constexpr (calls) {
    odd = ptx::vote_sync<dot::ballot>((x & 1) != 0, -1);
    below = ptx::get_sreg_lanemask_lt();
    largest = ptx::redux_sync<dot::max>(x, -1);
  } else {
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, -1; }" : "=r"(odd) : "r"(x & 1));
    asm("mov.u32 %0, %%lanemask_lt;" : "=r"(below));
    asm volatile("redux.sync.max.u32 %0, %1, -1;" : "=r"(largest) : "r"(x));
  }
  p[__popc(odd & below)] = largest;
}

PAIR(elect_one, (u32* p, u32 x), (p, x)) {
  u32 elected;
  if constexpr (calls) elected = ptx::elect_sync(-1).p;
  else asm volatile("{ .reg .pred p; elect.sync _|p, -1; selp.u32 %0, 1, 0, p; }" : "=r"(elected));
  if (elected) *p = x;
}
