#include "core/studies/supervisor/split.h"

#include <algorithm>
#include <map>

#include "core/faults/random.h"

namespace seula {

Split::Split(std::span<const ScreenedImage> images, std::int64_t folds, std::uint64_t seed)
    : folds_(folds), groupOfImage_(images.size()) {
  std::vector<std::int64_t> order =
      RandomStream(seed, RandomStream::Purpose::Split, 0).permutation(std::ssize(images));
  std::ranges::stable_sort(order, {}, [&](std::int64_t image) {
    return std::pair(!images[image].isRight(), images[image].label);
  });
  std::map<std::uint32_t, std::int64_t> groupOfFingerprint;
  for (const std::int64_t image : order) {
    const std::int64_t next = std::ssize(groupOfFingerprint) % groups();
    groupOfImage_[image] = groupOfFingerprint.try_emplace(images[image].fingerprint, next).first->second;
  }
}

Split::Role Split::roleOf(std::int64_t image, std::int64_t fold) const {
  const std::int64_t group = groupOf(image);
  if (group % folds_ == fold) return Role::Test;
  return group / folds_ == fold % groupsPerFold ? Role::Validation : Role::Training;
}

}  // namespace seula
