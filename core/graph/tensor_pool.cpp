#include "core/graph/tensor_pool.h"

#ifdef SEULA_MIMALLOC

#include <c10/core/CPUAllocator.h>
#include <c10/core/alignment.h>
#include <mimalloc.h>

namespace seula {
namespace {

class PoolAllocator final : public c10::Allocator {
 public:
  c10::DataPtr allocate(std::size_t bytes) override {
    void* data = mi_malloc_aligned(bytes, c10::gAlignment);
    if (!data) throw std::bad_alloc();
    return {data, data, mi_free, c10::Device(c10::DeviceType::CPU)};
  }

  c10::DeleterFnPtr raw_deleter() const override { return mi_free; }
  void copy_data(void* to, const void* from, std::size_t bytes) const override {
    default_copy_data(to, from, bytes);
  }
};

}  // namespace

void poolTensorMemory() {
  static PoolAllocator allocator;
  c10::SetCPUAllocator(&allocator, 1);
}

}  // namespace seula

#else

void seula::poolTensorMemory() {}

#endif
