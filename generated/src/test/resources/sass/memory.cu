// Loads, stores, atomics, copies, barriers in memory and textures.

PAIR(vector_copy, (float4* out, const float4* in), (out, in)) {
  for (int i = 0; i < 4; ++i) {
    const float4* from = in + threadIdx.x + 32 * i;
    float4 v, *to = out + threadIdx.x + 32 * i;
    if constexpr (calls) {
      ptx::ld<dot::global, dot::nc, dot::L1_no_allocate, dot::v4, dot::f32>(v, from);
      ptx::st<dot::global, dot::cs, dot::v4, dot::f32>(to, v);
    } else {
      asm volatile("ld.global.nc.L1::no_allocate.v4.f32 {%0, %1, %2, %3}, [%4];"
                   : "=f"(v.x), "=f"(v.y), "=f"(v.z), "=f"(v.w) : "l"(from) : "memory");
      asm volatile("st.global.cs.v4.f32 [%0], {%1, %2, %3, %4};"
                   :: "l"(to), "f"(v.x), "f"(v.y), "f"(v.z), "f"(v.w) : "memory");
    }
  }
}

PAIR(guarded_load, (float* out, const float* in, u32 n), (out, in, n)) {
  float sum = 0;
  for (u32 i = 0; i < 4; ++i) {
    const u32 at = threadIdx.x + 32 * i;
    float v = 0;
    if constexpr (calls) {
      ptx::ld<dot::global>(ptx::when(at < n), v, in + at);
    } else {
      asm volatile("{ .reg .pred p; setp.lt.u32 p, %2, %3; @p ld.global.f32 %0, [%1]; }"
                   : "+f"(v) : "l"(in + at), "r"(at), "r"(n) : "memory");
    }
    sum += v;
  }
  out[threadIdx.x] = sum;
}

PAIR(byte_load, (int* out, const signed char* in), (out, in)) {
  int v;
  if constexpr (calls) v = ptx::ld<dot::global, dot::cg>(in + threadIdx.x);
  else asm volatile("ld.global.cg.s8 %0, [%1];" : "=r"(v) : "l"(in + threadIdx.x) : "memory");
  out[threadIdx.x] = v;
}

PAIR(shared_at_offsets, (float* out), (out)) {
  extern __shared__ float floats[];
  float v[3];
  if constexpr (calls) {
    for (int i = 0; i < 3; ++i) v[i] = ptx::ld<dot::shared>(floats + threadIdx.x + 64 * i);
  } else {
    const u32 base = shared(floats + threadIdx.x);
    asm volatile("ld.shared.f32 %0, [%1];" : "=f"(v[0]) : "r"(base) : "memory");
    asm volatile("ld.shared.f32 %0, [%1 + 256];" : "=f"(v[1]) : "r"(base) : "memory");
    asm volatile("ld.shared.f32 %0, [%1 + 512];" : "=f"(v[2]) : "r"(base) : "memory");
  }
  out[threadIdx.x] = v[0] * v[1] + v[2];
}

PAIR(spin_lock, (u32* lock, float* sum, float x), (lock, sum, x)) {
  if constexpr (calls) {
    while (ptx::atom<dot::acquire, dot::gpu, dot::global, dot::cas>(lock, 0u, 1u)) ptx::nanosleep(32u);
    ptx::red<dot::global, dot::add>(sum, x);
    ptx::st<dot::release, dot::gpu, dot::global>(lock, 0u);
  } else {
    for (u32 old;;) {
      asm volatile("atom.acquire.gpu.global.cas.b32 %0, [%1], 0, 1;" : "=r"(old) : "l"(lock) : "memory");
      if (!old) break;
      asm volatile("nanosleep.u32 32;");
    }
    asm volatile("red.global.add.f32 [%0], %1;" :: "l"(sum), "f"(x) : "memory");
    asm volatile("st.release.gpu.global.u32 [%0], 0;" :: "l"(lock) : "memory");
  }
}

PAIR(exchange_128, (ulonglong2* p, ulonglong2* mine), (p, mine)) {
  ulonglong2 v = mine[threadIdx.x];
  if constexpr (calls) {
    v = ptx::atom<dot::global, dot::exch>(p, v);
  } else {
    asm volatile("{ .reg .b128 t; mov.b128 t, {%0, %1}; atom.global.exch.b128 t, [%2], t; mov.b128 {%0, %1}, t; }"
                 : "+l"(v.x), "+l"(v.y) : "l"(p) : "memory");
  }
  mine[threadIdx.x] = v;
}

PAIR(guarded_cp_async, (const uint4* in, u32 rows), (in, rows)) {
  extern __shared__ uint4 tile[];
  for (u32 i = 0; i < 8; ++i) {
    const u32 row = threadIdx.x + 32 * i;
    if constexpr (calls) {
      ptx::cp_async<dot::cg, dot::shared, dot::global>(ptx::when(row < rows), tile + row, in + row, ptx::imm<16>);
    } else {
      asm volatile("{ .reg .pred p; setp.lt.u32 p, %2, %3; @p cp.async.cg.shared.global [%0], [%1], 16; }"
                   :: "r"(shared(tile + row)), "l"(in + row), "r"(row), "r"(rows) : "memory");
    }
  }
  if constexpr (calls) {
    ptx::cp_async_commit_group();
    ptx::cp_async_wait_group(ptx::imm<0>);
  } else {
    asm volatile("cp.async.commit_group; cp.async.wait_group 0;" ::: "memory");
  }
}

PAIR(mbarrier_wait, (u32* out, u32 phase), (out, phase)) {
  extern __shared__ u64 barriers[];
  if constexpr (calls) {
    ptx::mbarrier_arrive<dot::shared>(barriers);
    while (!ptx::mbarrier_try_wait<dot::parity, dot::shared>(barriers, phase)) {}
  } else {
    asm volatile("mbarrier.arrive.shared.b64 _, [%0];" :: "r"(shared(barriers)) : "memory");
    asm volatile("{ .reg .pred p; again: mbarrier.try_wait.parity.shared.b64 p, [%0], %1; @!p bra again; }"
                 :: "r"(shared(barriers)), "r"(phase) : "memory");
  }
  out[threadIdx.x] = phase;
}

PAIR(tma_load, (const void* map, int x, int y), (map, x, y)) {
  extern __shared__ __align__(128) u64 stage[];
  u64* bar = stage + 1024;
  if (threadIdx.x != 0) return;
  if constexpr (calls) {
    ptx::mbarrier_arrive<dot::expect_tx, dot::shared>(bar, 8192);
    ptx::cp_async_bulk_tensor<dot::_2d, dot::shared_cluster, dot::global, dot::mbarrier_complete_tx_bytes>(
        stage, map, {x, y}, bar);
  } else {
    asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], 8192;" :: "r"(shared(bar)) : "memory");
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];"
                 :: "r"(shared(stage)), "l"(map), "r"(x), "r"(y), "r"(shared(bar)) : "memory");
  }
}

PAIR(guarded_bulk_store, (void* out, u32 bytes), (out, bytes)) {
  extern __shared__ __align__(128) u64 stage[];
  if constexpr (calls) {
    ptx::cp_async_bulk<dot::global, dot::shared_cta, dot::bulk_group>(ptx::when(threadIdx.x == 0), out, stage, bytes);
    ptx::cp_async_bulk_commit_group();
  } else {
    asm volatile("{ .reg .pred p; setp.eq.u32 p, %3, 0; @p cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2; }"
                 :: "l"(out), "r"(shared(stage)), "r"(bytes), "r"(threadIdx.x) : "memory");
    asm volatile("cp.async.bulk.commit_group;" ::: "memory");
  }
}

PAIR(sample_texture, (float4* out, u64 texture, const float2* where), (out, texture, where)) {
  const float2 at = where[threadIdx.x];
  float v[4];
  if constexpr (calls) {
    ptx::tex<dot::_2d, dot::v4, dot::f32, dot::f32>(v, texture, {at.x, at.y});
  } else {
    asm volatile("tex.2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
                 : "=f"(v[0]), "=f"(v[1]), "=f"(v[2]), "=f"(v[3]) : "l"(texture), "f"(at.x), "f"(at.y));
  }
  out[threadIdx.x] = {v[0], v[1], v[2], v[3]};
}

// The operands lie in memory, where a copy that forgets their alignment would go byte by byte.
PAIR(array_in_memory, (float4* out, u64 texture, const float (*where)[1]), (out, texture, where)) {
  float v[4];
  if constexpr (calls) {
    ptx::tex<dot::_1d, dot::v4, dot::f32, dot::f32>(v, texture, where[threadIdx.x]);
  } else {
    asm volatile("tex.1d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5}];"
                 : "=f"(v[0]), "=f"(v[1]), "=f"(v[2]), "=f"(v[3]) : "l"(texture), "f"(where[threadIdx.x][0]));
  }
  out[threadIdx.x] = {v[0], v[1], v[2], v[3]};
}

PAIR(struct_in_memory, (float4* out, float4* to, const float4* from), (out, to, from)) {
  float4& loaded = out[threadIdx.x];
  const float4& stored = out[threadIdx.x + 32];
  if constexpr (calls) {
    ptx::ld<dot::global, dot::v4, dot::f32>(loaded, from);
    ptx::st<dot::global, dot::v4, dot::f32>(to, stored);
  } else {
    asm volatile("ld.global.v4.f32 {%0, %1, %2, %3}, [%4];"
                 : "=f"(loaded.x), "=f"(loaded.y), "=f"(loaded.z), "=f"(loaded.w) : "l"(from) : "memory");
    asm volatile("st.global.v4.f32 [%0], {%1, %2, %3, %4};"
                 :: "l"(to), "f"(stored.x), "f"(stored.y), "f"(stored.z), "f"(stored.w) : "memory");
  }
}

PAIR(fragments_in_memory, (float (*d)[4], const __half2 (*a)[4], const __half2 (*b)[2]), (d, a, b)) {
  float (&c)[4] = d[threadIdx.x];
  if constexpr (calls) {
    ptx::mma<dot::m16n8k16, dot::row, dot::col, dot::f32, dot::f16, dot::f16, dot::f32>(c, a[threadIdx.x], b[threadIdx.x], c);
  } else {
    const u32 *x = reinterpret_cast<const u32*>(a[threadIdx.x]), *y = reinterpret_cast<const u32*>(b[threadIdx.x]);
    asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32"
                 " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
                 : "=f"(c[0]), "=f"(c[1]), "=f"(c[2]), "=f"(c[3])
                 : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[0]), "r"(y[1]),
                   "f"(c[0]), "f"(c[1]), "f"(c[2]), "f"(c[3]));
  }
}
