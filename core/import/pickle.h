#pragma once

#include <QByteArray>
#include <deque>
#include <string>
#include <vector>

namespace seula {

/// A Python pickle as plain data. Calls are noted, and never made.
class Pickle {
 public:
  struct Object {
    enum class Kind : std::uint8_t { Other, Integer, Text, Global, Sequence, Call, Persistent };
    Kind kind = Kind::Other;
    std::int64_t integer = 0;
    std::string text;                  // of a global, or of the one that a call is to: "module.name"
    std::vector<const Object*> items;  // a sequence's, a call's arguments, or a persistent id's parts
    std::vector<std::pair<const Object*, const Object*>> entries;  // set as in a dictionary
  };

  /// Reads the binary protocols. Throws UserError for anything else.
  explicit Pickle(QByteArrayView bytes);

  const Object& root() const { return *stack_.back(); }

 private:
  QByteArrayView take(std::int64_t count);
  std::int64_t number(int bytes);
  std::string line();
  Object& push(Object object);
  Object* pop();
  Object& top();
  std::vector<const Object*> popFrom(std::size_t position);
  std::vector<const Object*> popToMark();
  bool readValue(std::uint8_t code);
  void readStructure(std::uint8_t code);

  QByteArrayView rest_;
  std::size_t spentBytes_ = 0;
  std::deque<Object> objects_;
  std::vector<Object*> stack_;
  std::vector<std::size_t> marks_;
  std::vector<Object*> memo_;
};

}  // namespace seula
