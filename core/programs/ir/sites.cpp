#include "core/programs/ir/sites.h"

#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace seula {

using namespace llvm;

Numbering::Numbering(Module& module) {
  int segment = 0;
  for (Function& function : module) {
    for (Instruction& instruction : llvm::instructions(function)) {
      numbers_[&instruction] = static_cast<int>(instructions.size());
      instructions.push_back(&instruction);
      segments.push_back(segment);
      const bool mayNotReturn =
          isa<CallInst>(instruction) && isCounted(instruction) && !instruction.willReturn();
      if (instruction.isTerminator() || mayNotReturn) ++segment;
    }
  }
}

int Numbering::numberOf(const Value* value) const { return numbers_.lookup_or(value, -1); }

bool isCounted(const Instruction& instruction) {
  if (const auto* intrinsic = dyn_cast<IntrinsicInst>(&instruction))
    return !intrinsic->isAssumeLikeIntrinsic();
  if (const auto* call = dyn_cast<CallInst>(&instruction); call && call->isInlineAsm())
    return !cast<InlineAsm>(call->getCalledOperand())->getAsmString().empty();
  return !isa<PHINode, AllocaInst, BitCastInst, FreezeInst, UnreachableInst>(instruction);
}

int bitsOf(Type* type, const Module& module) {
  if (!type->isSingleValueType() || !type->isSized() || type->isScalableTy()) return 0;
  return static_cast<int>(module.getDataLayout().getTypeSizeInBits(type).getFixedValue());
}

std::vector<Use*> faultSites(Instruction& instruction) {
  std::vector<Use*> sites;
  for (Use& operand : instruction.operands()) {
    if (isCounted(instruction) && isa<Instruction, Argument>(operand) &&
        bitsOf(operand->getType(), *instruction.getModule()) > 0)
      sites.push_back(&operand);
  }
  return sites;
}

}  // namespace seula
