#pragma once

#include <llvm/IR/Module.h>

#include <vector>

namespace seula {

/// A module's instructions in the order of their numbers, with the segment of each.
struct Numbering {
  explicit Numbering(llvm::Module& module);

  /// InstructionFacts::none for what is no instruction.
  int numberOf(const llvm::Value* value) const;

  std::vector<llvm::Instruction*> instructions;
  std::vector<int> segments;

 private:
  llvm::DenseMap<const llvm::Value*, int> numbers_;
};

/// False for what becomes no machine instruction of its own.
bool isCounted(const llvm::Instruction& instruction);
/// 0 for a type that no register holds.
int bitsOf(llvm::Type* type, const llvm::Module& module);
/// The operands that a fault can hit. Their bits are numbered in this order.
std::vector<llvm::Use*> faultSites(llvm::Instruction& instruction);

}  // namespace seula
