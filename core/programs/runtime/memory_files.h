#pragma once

#include <span>

#include "core/programs/runtime/protocol.h"

// The program's scratch folder. It lies in its own memory, so nothing reaches a disk, and a forked trial has
// the files and their positions as they were at its fault. Results are those of the system calls.

namespace seula::files {

/// Opens the three standard streams.
void start();
/// Returns where to put its bytes.
char* provide(const FileHeader& header);

long open(const char* name, long flags);
long close(long descriptor);
long read(long descriptor, char* bytes, long count);
long write(long descriptor, const char* bytes, long count);
long seek(long descriptor, long offset, long origin);
long size(long descriptor);
long size(const char* name);
long flags(long descriptor);
long remove(const char* name);
/// The copy has a position of its own.
long duplicate(long descriptor, long copy);

/// -ENOSPC is the answer to any write beyond this, and to one file too many.
void limitOutput(std::int64_t bytes);
std::int64_t outputLeft();
/// Puts each file that was written there, after its header. Returns the bytes that this took.
std::int64_t collect(std::span<char> into);

/// Zeroed memory that is far from the program's. It exits if there is none.
char* mapMemory(std::int64_t bytes, bool isShared = false);

}  // namespace seula::files
