#include "core/graph/threads.h"

#include <ATen/Parallel.h>

#include <mutex>

#include "core/graph/tensor_pool.h"

namespace seula {

void computeOnThisThread() {
  static std::once_flag once;
  std::call_once(once, [] {
    at::set_num_threads(1);
    poolTensorMemory();
  });
  at::internal::lazy_init_num_threads();  // OpenMP keeps the setting for each thread
}

}  // namespace seula
