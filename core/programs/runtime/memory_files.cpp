#include "core/programs/runtime/memory_files.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace seula::files {
namespace {

struct File {
  FileHeader header;
  char* bytes = nullptr;
  std::int64_t capacity = 0;
  bool isWritten = false;
  bool isRemoved = false;
};

struct Opened {
  File* file = nullptr;
  long position = 0;
  long flags = 0;
};

struct Folder {
  std::int64_t outputLeft = 0;
  std::int64_t count = 0;
  std::array<Opened, mostFiles> opened;
  std::array<File, mostFiles> files;
};
Folder* folder = nullptr;

File* named(const char* name, bool mayCreate) {
  while (std::strncmp(name, "./", 2) == 0) name += 2;
  for (File& file : std::span(folder->files).first(folder->count)) {
    if (std::strcmp(file.header.name.data(), name) != 0) continue;
    if (file.isRemoved && mayCreate) file.header.size = 0;
    file.isRemoved = file.isRemoved && !mayCreate;
    return file.isRemoved ? nullptr : &file;
  }
  const std::size_t length = std::strlen(name);
  if (!mayCreate || folder->count == mostFiles || length >= sizeof(FileHeader::name)) return nullptr;
  File& file = folder->files[folder->count++];
  std::copy_n(name, length, file.header.name.data());
  return &file;
}

void reserve(File& file, std::int64_t bytes) {
  if (bytes <= file.capacity) return;
  char* larger = mapMemory(2 * bytes);
  std::copy_n(file.bytes, file.header.size, larger);
  if (file.bytes) munmap(file.bytes, file.capacity);
  file.bytes = larger;
  file.capacity = 2 * bytes;
}

Opened* openedAs(long descriptor) {
  return descriptor >= 0 && descriptor < mostFiles && folder->opened[descriptor].file
             ? &folder->opened[descriptor]
             : nullptr;
}

}  // namespace

char* mapMemory(std::int64_t bytes, bool isShared) {
  // The addresses differ from the program's in many bits, so that no flipped pointer leads here.
  static std::uintptr_t next = 0x2B5A00000000;
  void* wanted = reinterpret_cast<void*>(next);  // NOLINT(performance-no-int-to-ptr)
  void* memory = mmap(wanted, bytes + 1, PROT_READ | PROT_WRITE,
                      MAP_ANONYMOUS | MAP_NORESERVE | (isShared ? MAP_SHARED : MAP_PRIVATE), -1, 0);
  if (memory == MAP_FAILED) __builtin_trap();
  next += (bytes | 4095) + 1;
  return static_cast<char*>(memory);
}

void start() {
  folder = reinterpret_cast<Folder*>(mapMemory(sizeof(Folder)));
  folder->opened[0] = {named(standardInput, true), 0, O_RDONLY};
  open(standardOutput, O_CREAT | O_WRONLY);
  open(standardError, O_CREAT | O_WRONLY);
  named(segmentRuns, true);  // while there is room
}

char* provide(const FileHeader& header) {
  File& file = *named(header.name.data(), true);
  file.bytes = mapMemory(header.size);
  file.capacity = file.header.size = header.size;
  return file.bytes;
}

long open(const char* name, long flags) {
  File* file = named(name, (flags & O_CREAT) != 0);
  auto* const free = std::ranges::find(folder->opened, nullptr, &Opened::file);
  if (!file) return (flags & O_CREAT) != 0 ? -ENOSPC : -ENOENT;
  if (free == folder->opened.end()) return -EMFILE;
  if ((flags & O_TRUNC) != 0) file->header.size = 0;
  file->isWritten = file->isWritten || (flags & O_ACCMODE) != O_RDONLY;
  *free = {file, 0, flags};
  return free - folder->opened.begin();
}

long close(long descriptor) {
  Opened* opened = openedAs(descriptor);
  if (opened) *opened = {};
  return opened ? 0 : -EBADF;
}

long read(long descriptor, char* bytes, long count) {
  Opened* opened = openedAs(descriptor);
  if (!opened || (opened->flags & O_ACCMODE) == O_WRONLY || count < 0) return -EBADF;
  count = std::clamp(opened->file->header.size - opened->position, 0L, count);
  std::copy_n(opened->file->bytes + opened->position, count, bytes);
  opened->position += count;
  return count;
}

long write(long descriptor, const char* bytes, long count) {
  Opened* opened = openedAs(descriptor);
  if (!opened || (opened->flags & O_ACCMODE) == O_RDONLY || count < 0) return -EBADF;
  File& file = *opened->file;
  if ((opened->flags & O_APPEND) != 0) opened->position = file.header.size;
  const long gap = std::max(0L, opened->position - file.header.size);
  if (count > folder->outputLeft - gap) return -ENOSPC;
  folder->outputLeft -= gap + count;
  reserve(file, opened->position + count);
  std::fill_n(file.bytes + file.header.size, gap, 0);
  std::copy_n(bytes, count, file.bytes + opened->position);
  opened->position += count;
  file.header.size = std::max(file.header.size, opened->position);
  return count;
}

long seek(long descriptor, long offset, long origin) {
  Opened* opened = openedAs(descriptor);
  if (!opened) return -EBADF;
  if (origin != SEEK_SET) offset += origin == SEEK_CUR ? opened->position : opened->file->header.size;
  return offset < 0 ? -EINVAL : opened->position = offset;
}

long size(long descriptor) {
  const Opened* opened = openedAs(descriptor);
  return opened ? opened->file->header.size : -EBADF;
}

long size(const char* name) {
  const File* file = named(name, false);
  return file ? file->header.size : -ENOENT;
}

long flags(long descriptor) {
  const Opened* opened = openedAs(descriptor);
  return opened ? opened->flags & (O_ACCMODE | O_APPEND) : -EBADF;
}

long remove(const char* name) {
  File* file = named(name, false);
  if (file) file->isRemoved = true;
  return file ? 0 : -ENOENT;
}

long duplicate(long descriptor, long copy) {
  const Opened* opened = openedAs(descriptor);
  if (!opened || copy < 0 || copy >= mostFiles) return -EBADF;
  folder->opened[copy] = *opened;
  return copy;
}

std::int64_t outputLeft() { return folder->outputLeft; }
void limitOutput(std::int64_t bytes) { folder->outputLeft = bytes; }

std::int64_t collect(std::span<char> into) {
  char* next = into.data();
  for (const File& file : std::span(folder->files).first(folder->count)) {
    if (!file.isWritten || file.isRemoved || std::strcmp(file.header.name.data(), "/dev/null") == 0) continue;
    if (std::ssize(into) - (next - into.data()) - file.header.size < std::int64_t{sizeof file.header})
      return -ENOSPC;
    std::memcpy(next, &file.header, sizeof file.header);
    next = std::copy_n(file.bytes, file.header.size, next + sizeof file.header);
  }
  return next - into.data();
}

}  // namespace seula::files
