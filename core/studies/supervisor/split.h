#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace seula {

/// What the fault-free run says of an image. Databases hold its bytes.
struct ScreenedImage {
  std::uint32_t fingerprint = 0;
  std::int32_t label = 0;  // without labels, the answer
  std::int32_t answer = 0;

  bool isRight() const { return answer == label; }
};

/// Deals the images into five groups a fold, evenly by class. Faults are dealt into the same groups, and a
/// row pairs an image and a fault of one group, so neither is ever on both sides of a split.
class Split {
 public:
  static constexpr std::int64_t groupsPerFold = 5;

  enum class Role : std::uint8_t { Training, Validation, Test };

  /// Equal images share a group.
  Split(std::span<const ScreenedImage> images, std::int64_t folds, std::uint64_t seed);

  std::int64_t groups() const { return groupsPerFold * folds_; }
  std::int64_t groupOf(std::int64_t image) const { return groupOfImage_[image]; }
  /// Each image is tested by one fold. Of the others, a fifth is for validation.
  Role roleOf(std::int64_t image, std::int64_t fold) const;

 private:
  std::int64_t folds_;
  std::vector<std::int64_t> groupOfImage_;
};

}  // namespace seula
