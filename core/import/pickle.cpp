#include "core/import/pickle.h"

#include <map>
#include <ranges>

#include "core/support/messages.h"

namespace seula {
namespace {

using Kind = Pickle::Object::Kind;

[[noreturn]] void failAsBadPickle() {
  fail(Text::tr("The file's pickle is truncated, damaged or of a protocol below 2."));
}

}  // namespace

Pickle::Pickle(QByteArrayView bytes) : rest_(bytes) {
  for (auto code = static_cast<std::uint8_t>(number(1)); code != '.'; code = number(1)) {
    if (!readValue(code)) readStructure(code);
  }
  top();
}

QByteArrayView Pickle::take(std::int64_t count) {
  if (count < 0 || count > rest_.size()) failAsBadPickle();
  return std::exchange(rest_, rest_.sliced(count)).first(count);
}

/// Little-endian, without a sign.
std::int64_t Pickle::number(int bytes) {
  std::uint64_t value = 0;
  for (const char byte : take(bytes) | std::views::reverse)
    value = value << 8 | static_cast<std::uint8_t>(byte);
  return static_cast<std::int64_t>(value);
}

std::string Pickle::line() {
  const QByteArrayView text = take(rest_.indexOf('\n'));
  take(1);
  return {text.begin(), text.end()};
}

Pickle::Object& Pickle::push(Object object) {
  // Copies of remembered objects could double with each few bytes.
  spentBytes_ += sizeof object + object.text.size() + sizeof(std::intptr_t) * object.items.size();
  if (spentBytes_ > 256 << 20) failAsBadPickle();
  return *stack_.emplace_back(&objects_.emplace_back(std::move(object)));
}

Pickle::Object& Pickle::top() {
  if (stack_.empty()) failAsBadPickle();
  return *stack_.back();
}

Pickle::Object* Pickle::pop() {
  Object* object = &top();
  stack_.pop_back();
  return object;
}

std::vector<const Pickle::Object*> Pickle::popFrom(std::size_t position) {
  if (position > stack_.size()) failAsBadPickle();
  std::vector<const Object*> items(stack_.begin() + position, stack_.end());
  stack_.resize(position);
  return items;
}

std::vector<const Pickle::Object*> Pickle::popToMark() {
  if (marks_.empty()) failAsBadPickle();
  const std::size_t mark = marks_.back();
  marks_.pop_back();
  return popFrom(mark);
}

// The codes are those of Python's pickletools.
bool Pickle::readValue(std::uint8_t code) {
  static const std::map<std::uint8_t, int> integerBytes{{'K', 1}, {'M', 2}, {'J', 4}};
  static const std::map<std::uint8_t, int> lengthBytes{{0x8C, 1}, {'U', 1},  {'C', 1},  {'X', 4}, {'T', 4},
                                                       {'B', 4},  {0x8D, 8}, {0x8E, 8}, {0x96, 8}};
  static const std::map<std::uint8_t, int> otherBytes{
      {'N', 0}, {0x88, 0}, {0x89, 0}, {'G', 8}};  // None, booleans, floats
  if (integerBytes.contains(code)) {
    push({Kind::Integer, static_cast<std::int32_t>(number(integerBytes.at(code)))});
  } else if (code == 0x8A) {
    push({Kind::Integer, number(static_cast<int>(number(1)))});
  } else if (lengthBytes.contains(code)) {
    const QByteArrayView text = take(number(lengthBytes.at(code)));
    push({.kind = Kind::Text, .text = {text.begin(), text.end()}});
  } else if (otherBytes.contains(code)) {
    take(otherBytes.at(code));
    push({});
  } else if (code == 'c') {
    const std::string module = line();
    push({.kind = Kind::Global, .text = module + '.' + line()});
  } else if (code == '}' || code == ']' || code == ')' || code == 0x8F) {
    push({Kind::Sequence});
  } else {
    return false;
  }
  return true;
}

void Pickle::readStructure(std::uint8_t code) {
  switch (code) {
    case 0x80:  // PROTO
    case 0x95:  // FRAME
      take(code == 0x80 ? 1 : 8);
      return;
    case '(':
      marks_.push_back(stack_.size());
      return;
    case 'q':
    case 'r':
    case 0x94: {  // remembers the top; the numbers count up
      if (code != 0x94 && std::cmp_not_equal(number(code == 'q' ? 1 : 4), memo_.size())) failAsBadPickle();
      memo_.push_back(&top());
      return;
    }
    case 'h':
    case 'j': {
      const std::size_t position = number(code == 'h' ? 1 : 4);
      if (position >= memo_.size()) failAsBadPickle();
      stack_.push_back(memo_[position]);
      return;
    }
    case 't':
    case 0x91:
    case 0x85:
    case 0x86:
    case 0x87:  // tuples, and a frozen set
      push({.kind = Kind::Sequence,
            .items = code == 't' || code == 0x91 ? popToMark() : popFrom(stack_.size() - (code - 0x84))});
      return;
    case 0x93: {  // STACK_GLOBAL
      const std::string name = pop()->text;
      push({.kind = Kind::Global, .text = pop()->text + '.' + name});
      return;
    }
    case 'R':
    case 0x81: {  // REDUCE, NEWOBJ
      const Object* arguments = pop();
      push({.kind = Kind::Call, .text = pop()->text, .items = arguments->items});
      return;
    }
    case 'Q':
      push({.kind = Kind::Persistent, .items = pop()->items});
      return;
    case 'b':  // an object's state, which is of no use here
      pop();
      return;
    case 'a':
    case 'e':
    case 0x90: {
      const std::vector<const Object*> items = code == 'a' ? popFrom(stack_.size() - 1) : popToMark();
      top().items.append_range(items);
      return;
    }
    case 's':
    case 'u': {
      const std::vector<const Object*> items = code == 's' ? popFrom(stack_.size() - 2) : popToMark();
      for (std::size_t key = 0; key + 1 < items.size(); key += 2)
        top().entries.emplace_back(items[key], items[key + 1]);
      return;
    }
    default:
      failAsBadPickle();
  }
}

}  // namespace seula
