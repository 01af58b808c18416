#include <zlib.h>

#include <QScopeGuard>
#include <algorithm>

#include "core/data/formats.h"
#include "core/graph/memory.h"
#include "core/support/messages.h"

namespace seula {

bool isGzip(const QByteArray& bytes) { return bytes.startsWith("\x1f\x8b"); }

QByteArray gunzip(const QByteArray& bytes) {
  constexpr std::size_t piece = 1 << 20;
  constexpr double mostOtherBytes = 64 << 20;  // of labels
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data())};
  int status = inflateInit2(&stream, 16 + MAX_WBITS);  // 16 asks for a gzip header
  const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
  QByteArray expanded;
  while (status == Z_OK) {
    if (stream.total_out >= piece) {
      const double most = isIdx(expanded) ? idxBytes(expanded) : mostOtherBytes;
      requireMemory(3 * most);
      if (static_cast<double>(stream.total_out) > most)
        fail(Text::tr("The gzip file expands to more than its content can have: %1 MiB."),
             std::ceil(most / piece));
    }
    expanded.resize(stream.total_out + piece);
    stream.avail_in = std::min<qsizetype>(piece, bytes.size() - stream.total_in);
    stream.next_out = reinterpret_cast<Bytef*>(expanded.data()) + stream.total_out;
    stream.avail_out = piece;
    status = inflate(&stream, Z_NO_FLUSH);
  }
  if (status != Z_STREAM_END) fail(Text::tr("The gzip file is truncated or damaged."));
  expanded.resize(stream.total_out);
  return expanded;
}

}  // namespace seula
