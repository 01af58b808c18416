#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

#include "core/programs/ir/passes.h"

namespace seula {

using namespace llvm;

namespace {

bool isOnlyAccessed(const Value* object) {
  for (std::vector open{object}; !open.empty();) {
    const Value* pointer = open.back();
    open.pop_back();
    for (const Use& use : pointer->uses()) {
      const User* user = use.getUser();
      const bool isAccess = isa<LoadInst, MemIntrinsic, LifetimeIntrinsic>(user) ||
                            (isa<StoreInst>(user) && use.getOperandNo() == 1);
      if (isa<GEPOperator>(user)) {
        open.push_back(user);
      } else if (!isAccess) {
        return false;
      }
    }
  }
  return true;
}

const Value* objectWrittenBy(const Instruction& instruction) {
  if (instruction.isVolatile()) return nullptr;
  if (const auto* store = dyn_cast<StoreInst>(&instruction)) return privateObject(store->getPointerOperand());
  const auto* block = dyn_cast<MemIntrinsic>(&instruction);
  return block ? privateObject(block->getDest()) : nullptr;
}

const Value* objectReadBy(const Instruction& instruction) {
  if (const auto* load = dyn_cast<LoadInst>(&instruction)) return privateObject(load->getPointerOperand());
  const auto* copy = dyn_cast<MemTransferInst>(&instruction);
  return copy ? privateObject(copy->getSource()) : nullptr;
}

}  // namespace

const Value* privateObject(const Value* pointer) {
  while (const auto* offset = dyn_cast<GEPOperator>(pointer)) pointer = offset->getPointerOperand();
  const auto* global = dyn_cast<GlobalVariable>(pointer);
  const bool isOwn = isa<AllocaInst>(pointer) || (global && global->hasLocalLinkage());
  return isOwn && isOnlyAccessed(pointer) ? pointer : nullptr;
}

// All branches stay in it, so that the slice ends whenever the program does.
DenseSet<const Instruction*> sliceOf(Module& module) {
  DenseMap<const Value*, std::vector<const Instruction*>> writers;
  std::vector<const Instruction*> open;
  for (const Instruction* instruction : Numbering(module).instructions) {
    if (const Value* object = objectWrittenBy(*instruction)) {
      writers[object].push_back(instruction);
    } else if (instruction->isTerminator() || instruction->mayHaveSideEffects()) {
      open.push_back(instruction);
    }
  }
  DenseSet<const Instruction*> needed;
  while (!open.empty()) {
    const Instruction* instruction = open.back();
    open.pop_back();
    if (!needed.insert(instruction).second) continue;
    for (const Value* operand : instruction->operands()) {
      if (const auto* source = dyn_cast<Instruction>(operand)) open.push_back(source);
    }
    if (const Value* object = objectReadBy(*instruction))
      open.append_range(std::exchange(writers[object], {}));
  }
  return needed;
}

void slice(Module& module) {
  const DenseSet<const Instruction*> needed = sliceOf(module);
  for (Instruction* instruction : Numbering(module).instructions) {
    if (needed.contains(instruction)) continue;
    instruction->replaceAllUsesWith(PoisonValue::get(instruction->getType()));
    instruction->eraseFromParent();
  }
}

}  // namespace seula
