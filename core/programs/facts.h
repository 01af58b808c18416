#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

// What Seula and its LLVM tool tell each other. The field names are also part of the database format.

namespace seula {

/// How an instruction can be protected.
enum class Safeguard : std::uint8_t {
  None,
  Copy,      // it runs twice, and the results are compared
  Retest,    // a branch: each of its ways tests the condition again
  ReadBack,  // a store
  Carry,     // a phi: it only carries a copy on
};

/// An instruction of LLVM IR. Instructions, blocks and segments are numbered through the whole program.
struct InstructionFacts {
  static constexpr int none = -1;

  std::string opcode;
  std::string detail;  // a comparison's predicate, or the function that is called
  std::string text;
  std::string function;
  std::string file;  // and line of the source, if it is known
  int line = 0;
  std::string label;  // of its block, if it is the first there
  int block = 0;
  int segment = 0;  // the instructions of a segment run equally often

  bool isCounted = false;  // false for a phi and the like, which only name a value
  int bits = 0;            // of the operands that faults can hit: those that are no constants
  int pointerBits = 0;     // among them
  int floatBits = 0;
  int demandedBits = 0;  // that can change its result
  int resultBits = 0;
  std::vector<int> operands;  // the instructions that they come from, or none
  bool hasConstant = false;
  std::int64_t constant = 0;
  Safeguard safeguard = Safeguard::None;
  bool isInSlice = false;

  std::vector<int> alsoReaches;  // the users of a call's parameters, or the calls that a return goes to
  bool callsOut = false;         // to a function outside the program that has effects
  int object = none;             // that a load or a store is about; none stands for all that may be one
  std::vector<int> successors;   // the first instructions of a terminator's blocks
  int entry = 0;                 // the first of its function
  int loop = none;               // the first of its loop's header
  int outerLoop = none;
  int loopDepth = 0;
  bool exitsLoop = false;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InstructionFacts, opcode, detail, text, function, file, line, label, block,
                                   segment, isCounted, bits, pointerBits, floatBits, demandedBits, resultBits,
                                   operands, hasConstant, constant, safeguard, isInSlice, alsoReaches,
                                   callsOut, object, successors, entry, loop, outerLoop, loopDepth, exitsLoop)

/// What to add to a program.
struct Hardening {
  std::vector<int> guarded;
  bool sharesChecks = false;                       // a copy takes the copies of its operands
  std::vector<int> checkedAtOnce;                  // results that are compared as soon as they are there
  std::vector<std::pair<int, int>> checkedBefore;  // others, each with a user that it is compared before
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hardening, guarded, sharesChecks, checkedAtOnce, checkedBefore)

/// A hardened program that detects a fault writes this to its standard error, and exits so.
constexpr std::string_view detectionMessage = "A hardware fault was detected.\n";
constexpr int detectionStatus = 86;

}  // namespace seula
