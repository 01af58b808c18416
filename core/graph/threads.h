#pragma once

namespace seula {

/// Makes LibTorch and oneDNN compute on the calling thread alone; every thread that uses them calls it first.
/// Seula spreads whole units of work over the cores, which is faster than splitting each operation and keeps
/// the order of every sum independent of the number of threads.
void computeOnThisThread();

}  // namespace seula
