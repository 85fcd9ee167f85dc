// Highway includes this once for each instruction set.
#if defined(TICKPATH_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TICKPATH_LANES_INL
#undef TICKPATH_LANES_INL
#else
#define TICKPATH_LANES_INL
#endif

#include <hwy/highway.h>

#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace tickpath::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A bit for each lane that is true, the first in the lowest.
template <class Tag>
HWY_INLINE std::uint64_t lanes_of(Tag tag, hn::Mask<Tag> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

}  // namespace tickpath::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
