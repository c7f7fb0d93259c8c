// Tensor cores.

PAIR(ldmatrix_and_mma, (float4* out, int steps), (out, steps)) {
  extern __shared__ uint4 tile[];
  float d[4] = {};
#pragma unroll 1
  for (int k = 0; k < steps; ++k) {
    const uint4* row = tile + threadIdx.x + 64 * k;
    u32 a[4], b[2];
    if constexpr (calls) {
      ptx::ldmatrix<dot::m8n8, dot::x4, dot::shared, dot::b16>(a, row);
      ptx::ldmatrix<dot::m8n8, dot::x2, dot::trans, dot::shared, dot::b16>(b, row + 32);
      ptx::mma<dot::m16n8k16, dot::row, dot::col, dot::f32, dot::bf16, dot::bf16, dot::f32>(d, a, b, d);
    } else {
      asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                   : "=r"(a[0]), "=r"(a[1]), "=r"(a[2]), "=r"(a[3]) : "r"(shared(row)) : "memory");
      asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0, %1}, [%2];"
                   : "=r"(b[0]), "=r"(b[1]) : "r"(shared(row + 32)) : "memory");
      asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32"
                   " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                   : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
                   : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
    }
  }
  out[threadIdx.x] = {d[0], d[1], d[2], d[3]};
}

PAIR(texture_with_spare_registers, (float4* out, u64 texture, float x, float y), (out, texture, x, y)) {
  float d[4];
  if constexpr (calls) {
    ptx::tex<dot::_2d, dot::v4, dot::f32, dot::f32>(d, texture, {x, y}, {1, -1});
  } else {
    asm volatile("tex.2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], {1, -1};"
                 : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]) : "l"(texture), "f"(x), "f"(y));
  }
  out[threadIdx.x] = {d[0], d[1], d[2], d[3]};
}

#if __CUDA_ARCH__ == 900
PAIR(wgmma_loop, (float* out, u64 a, u64 b, int steps), (out, a, b, steps)) {
  float d[8] = {};
#pragma unroll 1
  for (int k = 0; k < steps; ++k) {
    if constexpr (calls) {
      ptx::wgmma_fence(d);
      ptx::wgmma_mma_async<dot::m64n16k16, dot::f32, dot::f16, dot::f16>(
          d, a + k, b + k, k > 0, ptx::imm<1>, ptx::imm<1>, ptx::imm<0>, ptx::imm<0>);
      ptx::wgmma_commit_group();
      ptx::wgmma_wait_group(d, ptx::imm<0>);
    } else {
      asm volatile("wgmma.fence.sync.aligned;" : EIGHT("+f", d) :: "memory");
      asm volatile("{ .reg .pred p; setp.gt.s32 p, %10, 0; wgmma.mma_async.sync.aligned.m64n16k16.f32.f16.f16"
                   " {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, p, 1, 1, 0, 0; }"
                   : EIGHT("+f", d) : "l"(a + k), "l"(b + k), "r"(k) : "memory");
      asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
      asm volatile("wgmma.wait_group.sync.aligned 0;" : EIGHT("+f", d) :: "memory");
    }
  }
  for (int i = 0; i < 8; ++i) out[threadIdx.x + 128 * i] = d[i];
}

// Twelve accumulators share a statement with longer ones. Its spare registers must cost nothing.
PAIR(wgmma_with_spare_registers, (float* out, u64 a, u64 b, int steps), (out, a, b, steps)) {
  float d[12] = {};
#pragma unroll 1
  for (int k = 0; k < steps; ++k) {
    if constexpr (calls) {
      ptx::wgmma_fence(d);
      for (int half = 0; half < 2; ++half) {
        ptx::wgmma_mma_async<dot::m64n24k16, dot::f32, dot::f16, dot::f16>(
            d, a + k + half, b + k, true, ptx::imm<1>, ptx::imm<1>, ptx::imm<0>, ptx::imm<0>);
      }
      ptx::wgmma_commit_group();
      ptx::wgmma_wait_group(d, ptx::imm<0>);
    } else {
#define TWELVE EIGHT("+f", d), "+f"(d[8]), "+f"(d[9]), "+f"(d[10]), "+f"(d[11])
      asm volatile("wgmma.fence.sync.aligned;" : TWELVE :: "memory");
      for (int half = 0; half < 2; ++half) {
        asm volatile("wgmma.mma_async.sync.aligned.m64n24k16.f32.f16.f16"
                     " {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, 1, 1, 1, 0, 0;"
                     : TWELVE : "l"(a + k + half), "l"(b + k) : "memory");
      }
      asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
      asm volatile("wgmma.wait_group.sync.aligned 0;" : TWELVE :: "memory");
    }
  }
  for (int i = 0; i < 12; ++i) out[threadIdx.x + 128 * i] = d[i];
}
#else
PAIR(tcgen05_multiply, (u32 tmem, u64 a, u64 b, u32 shape, int steps), (tmem, a, b, shape, steps)) {
  extern __shared__ u64 barriers[];
#pragma unroll 1
  for (int k = 0; k < steps; ++k) {
    if constexpr (calls) {
      ptx::tcgen05_mma<dot::cta_group_1, dot::kind_f16>(ptx::tmem_addr{tmem}, a + k, b + k, shape, k > 0);
    } else {
      asm volatile("{ .reg .pred p; setp.gt.s32 p, %4, 0; tcgen05.mma.cta_group::1.kind::f16 [%0], %1, %2, %3, p; }"
                   :: "r"(tmem), "l"(a + k), "l"(b + k), "r"(shape), "r"(k) : "memory");
    }
  }
  if constexpr (calls) {
    ptx::tcgen05_commit<dot::cta_group_1, dot::mbarrier_arrive_one, dot::shared_cluster>(barriers);
  } else {
    asm volatile("tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64 [%0];"
                 :: "r"(shared(barriers)) : "memory");
  }
}

PAIR(tcgen05_read, (float* out, u32 tmem, float scale), (out, tmem, scale)) {
  float r[8];
  if constexpr (calls) {
    ptx::tcgen05_ld<dot::_32x32b, dot::x8>(r, ptx::tmem_addr{tmem});
    ptx::tcgen05_wait_ld(r);
  } else {
    asm volatile("tcgen05.ld.sync.aligned.32x32b.x8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
                 : EIGHT("=f", r) : "r"(tmem) : "memory");
    asm volatile("tcgen05.wait::ld.sync.aligned;" : EIGHT("+f", r) :: "memory");
  }
  for (int i = 0; i < 8; ++i) out[threadIdx.x + 128 * i] = r[i] * scale;
}
#endif
