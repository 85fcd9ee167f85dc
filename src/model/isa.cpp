#include "model/isa.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace tickpath {
namespace {

// The features that Highway compiles each target for.
Isa supported_isa() {
#if defined(__x86_64__)
#define HAS(feature) static_cast<bool>(__builtin_cpu_supports(feature))
  __builtin_cpu_init();
  if (!(HAS("sse4.2") && HAS("pclmul") && HAS("aes"))) return Isa::portable;
  if (!(HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma"))) return Isa::sse4;
  return HAS("avx512bw") && HAS("avx512dq") && HAS("avx512vl") ? Isa::avx512 : Isa::avx2;
#else
  return Isa::portable;
#endif
}

}  // namespace

Isa best_isa() {
  constexpr std::array<std::string_view, 4> names{"portable", "sse4", "avx2", "avx512"};
  const char* const wanted = std::getenv("TICKPATH_ISA");
  const auto cap = std::find(names.begin(), names.end() - 1, wanted != nullptr ? wanted : "") - names.begin();
  return std::min(supported_isa(), static_cast<Isa>(cap));
}

Isa& active_isa() {
  static Isa isa = best_isa();
  return isa;
}

}  // namespace tickpath
