cmake_minimum_required(VERSION 3.22...3.31)
project(ptxsmith_examples LANGUAGES CUDA)

find_package(ptxsmith 0.1 CONFIG REQUIRED)
enable_testing()

function(add_example name architecture)
  add_executable(${name} ${name}.cu)
  target_link_libraries(${name} PRIVATE ptxsmith::ptxsmith)
  set_target_properties(${name} PROPERTIES CUDA_ARCHITECTURES ${architecture})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 120)
endfunction()

# A plain number also embeds PTX for later GPUs. An `a` target runs on its own GPU alone.
add_example(warp_reduce 75)
add_example(multiply_256 75)
add_example(quantise_fp8 89)
add_example(gemm_mma 80)
add_example(attention 80)
add_example(gemm_wgmma 90a-real)
add_example(tile_tcgen05 100a-real)
