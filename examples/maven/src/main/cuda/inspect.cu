#include <ptxsmith/ptx.cuh>

namespace ptx = ptxsmith;
using ptx::dot;

__global__ void inspect(cudaTextureObject_t texture, unsigned* layout, double* value) {
  *layout = ptx::txq_memory_layout(texture);      // txq.memory_layout.b32
  *value = ptx::rcp<dot::rn, dot::ftz>(*value);   // rcp.rn.ftz.f64
}
