#include "core/graph/tensor_pool.h"

#include <c10/core/CPUAllocator.h>
#include <c10/core/alignment.h>
#include <c10/core/impl/alloc_cpu.h>
#ifdef SEULA_MIMALLOC
#include <mimalloc.h>
#endif

#include "core/graph/memory.h"

namespace seula {
namespace {

#ifdef SEULA_MIMALLOC
void* take(std::size_t bytes) { return mi_malloc_aligned(bytes, c10::gAlignment); }
constexpr c10::DeleterFnPtr giveBack = mi_free;
#else
void* take(std::size_t bytes) { return c10::alloc_cpu(bytes); }
constexpr c10::DeleterFnPtr giveBack = c10::free_cpu;
#endif

class PoolAllocator final : public c10::Allocator {
 public:
  c10::DataPtr allocate(std::size_t bytes) override {
    requireMemory(2 * static_cast<double>(bytes));  // something is computed from it
    void* data = take(bytes);
    if (!data && bytes > 0) throw std::bad_alloc();
    return {data, data, giveBack, c10::Device(c10::DeviceType::CPU)};
  }

  c10::DeleterFnPtr raw_deleter() const override { return giveBack; }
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
