#include <QtEndian>
#include <map>

#include "core/data/formats.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

// The header: two zero bytes, the type, the number of axes, then a big-endian size for each.
const std::map<char, at::ScalarType> idxTypes = {{0x08, at::kByte}, {0x09, at::kChar},  {0x0B, at::kShort},
                                                 {0x0C, at::kInt},  {0x0D, at::kFloat}, {0x0E, at::kDouble}};

Shape shapeIn(const QByteArray& bytes) {
  Shape shape(bytes[3]);
  for (std::size_t axis = 0; axis < shape.size(); ++axis)
    shape[axis] = qFromBigEndian<quint32>(bytes.data() + 4 + 4 * axis);
  return shape;
}

}  // namespace

double idxBytes(const QByteArray& start) {
  return 20 + std::ranges::fold_left(shapeIn(start),
                                     static_cast<double>(c10::elementSize(idxTypes.at(start[2]))),
                                     std::multiplies<double>{});
}

bool isIdx(const QByteArray& bytes) {
  return bytes.size() >= 4 && bytes[0] == 0 && bytes[1] == 0 && idxTypes.contains(bytes[2]) &&
         bytes[3] >= 1 && bytes[3] <= 4;
}

at::Tensor parseIdx(const QByteArray& bytes) {
  if (!isIdx(bytes) || bytes.size() < 4 + 4 * bytes[3])
    fail(Text::tr("The file is truncated or not an IDX file."));
  const Shape shape = shapeIn(bytes);
  return tensorFromBigEndianBytes(QByteArrayView(bytes).sliced(4 + 4 * shape.size()), shape,
                                  idxTypes.at(bytes[2]));
}

}  // namespace seula
