#include "core/programs/runtime/clocks.h"

#include <sys/time.h>

#include <ctime>

namespace seula {
namespace {

constexpr std::int64_t second = 1'000'000'000;

std::int64_t elapsed = 0;
std::int64_t tick = 0;

std::int64_t sinceStart() { return elapsed += tick; }
std::int64_t sinceEpoch() { return 1'700'000'000 * second + sinceStart(); }

}  // namespace

void setClocks(std::int64_t setting) {
  elapsed = setting * (90'061 * second + 123'456'789);
  tick = 1001 * (1 + setting);
}

// The linker's --wrap gives these their names.
// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" {

int __real_clock_gettime(clockid_t, timespec*);

int __wrap_clock_gettime(clockid_t /*clock*/, timespec* time) {
  const std::int64_t now = sinceEpoch();
  *time = {now / second, now % second};
  return 0;
}

int __wrap_gettimeofday(timeval* time, void* /*zone*/) {
  const std::int64_t now = sinceEpoch();
  if (time) *time = {now / second, now % second / 1000};
  return 0;
}

time_t __wrap_time(time_t* time) {
  const time_t now = sinceEpoch() / second;
  if (time) *time = now;
  return now;
}

clock_t __wrap_clock() { return sinceStart() / (second / CLOCKS_PER_SEC); }
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

std::int64_t realTime() {
  timespec time{};
  __real_clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * second + time.tv_nsec;
}

}  // namespace seula
