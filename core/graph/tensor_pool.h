#pragma once

namespace seula {

/// From now on, CPU tensors reuse the memory of freed ones, in a build with mimalloc. The C library would
/// hand a large tensor's pages back to the system and fault them in again for the next.
void poolTensorMemory();

}  // namespace seula
