// Which instruction set the vector kernels use. A kernel's file includes this before Highway.
#pragma once

#include <array>
#include <cstddef>

#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

namespace tickpath {

enum class Isa { portable, sse4, avx2, avx512 };

// The best that the CPU has, capped by the environment variable TICKPATH_ISA.
Isa best_isa();
// best_isa() unless a test has lowered it.
Isa& active_isa();

template <class Kernel>
Kernel* choose_kernel(Kernel* baseline, const std::array<Kernel*, 4>& by_isa) {
  Kernel* const kernel = by_isa[static_cast<std::size_t>(active_isa())];
  return kernel != nullptr ? kernel : baseline;
}

}  // namespace tickpath

// In place of HWY_DYNAMIC_DISPATCH, which needs Highway's shared library: that takes milliseconds to load.
#define TICKPATH_KERNEL(name)               \
  choose_kernel(&HWY_STATIC_DISPATCH(name), \
                {nullptr, HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_AVX3(name)})
