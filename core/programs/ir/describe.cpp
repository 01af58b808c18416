#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/DemandedBits.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/ModuleSlotTracker.h>

#include "core/programs/ir/passes.h"

namespace seula {

using namespace llvm;

namespace {

class Describer {
 public:
  explicit Describer(Module& module)
      : module_(module), numbering_(module), names_(&module), slice_(sliceOf(module)) {}

  void add(Function& function) {
    DominatorTree dominators(function);
    const LoopInfo loops(dominators);
    AssumptionCache assumptions(function);
    DemandedBits demanded(function, assumptions, dominators);
    names_.incorporateFunction(function);
    for (BasicBlock& block : function) {
      for (Instruction& instruction : block) {
        InstructionFacts& facts = all.emplace_back();
        addText(instruction, facts);
        addOperands(instruction, demanded, facts);
        addFlow(instruction, facts);
        addPlace(instruction, loops.getLoopFor(&block), facts);
      }
      ++block_;
    }
  }

  std::vector<InstructionFacts> all;

 private:
  int firstOf(const BasicBlock* block) const { return numbering_.numberOf(&block->front()); }

  void addText(const Instruction& instruction, InstructionFacts& facts) {
    facts.opcode = instruction.getOpcodeName();
    facts.function = instruction.getFunction()->getName();
    std::string whole;
    raw_string_ostream text(whole);
    instruction.print(text, names_);
    facts.text = StringRef(whole).split(", !").first.trim();
    raw_string_ostream label(facts.label);
    if (&instruction == &instruction.getParent()->front())
      instruction.getParent()->printAsOperand(label, false, names_);
    // What was inlined from a header belongs to the line that called it.
    for (const DILocation* place = instruction.getDebugLoc(); place; place = place->getInlinedAt()) {
      facts.file = place->getFilename();
      facts.line = static_cast<int>(place->getLine());
      if (!facts.file.ends_with(".h")) break;
    }
  }

  void addOperands(Instruction& instruction, DemandedBits& demanded, InstructionFacts& facts) const {
    facts.isCounted = isCounted(instruction);
    facts.safeguard = safeguardOf(instruction);
    facts.resultBits = bitsOf(instruction.getType(), module_);
    for (Use* site : faultSites(instruction)) {
      Type* type = site->get()->getType();
      const int bits = bitsOf(type, module_);
      facts.bits += bits;
      facts.pointerBits += type->isPtrOrPtrVectorTy() ? bits : 0;
      facts.floatBits += type->isFPOrFPVectorTy() ? bits : 0;
      const bool isArithmetic = type->isIntegerTy() && instruction.getType()->isIntegerTy();
      facts.demandedBits += isArithmetic ? static_cast<int>(demanded.getDemandedBits(site).popcount()) : bits;
    }
    for (const Value* operand : instruction.operands()) {
      facts.operands.push_back(numbering_.numberOf(operand));
      if (const auto* constant = dyn_cast<ConstantInt>(operand))
        facts.constant = constant->getValue().trySExtValue().value_or(0);
      facts.hasConstant = facts.hasConstant || isa<ConstantData>(operand);
    }
    if (const auto* comparison = dyn_cast<CmpInst>(&instruction))
      facts.detail = CmpInst::getPredicateName(comparison->getPredicate());
  }

  void addFlow(const Instruction& instruction, InstructionFacts& facts) {
    facts.isInSlice = slice_.contains(&instruction);
    const auto reach = [&](const Value& value) {
      for (const User* user : value.users()) {
        if (isa<Instruction>(user)) facts.alsoReaches.push_back(numbering_.numberOf(user));
      }
    };
    if (isa<ReturnInst>(instruction)) reach(*instruction.getFunction());
    if (const Value* pointer = getLoadStorePointerOperand(&instruction)) {
      const Value* object = getUnderlyingObject(pointer);
      if (isa<GlobalVariable, AllocaInst, CallInst>(object))
        facts.object = objects_.try_emplace(object, objects_.size()).first->second;
    }
    const auto* call = dyn_cast<CallInst>(&instruction);
    const Function* callee = call ? call->getCalledFunction() : nullptr;
    if (!callee) return;
    facts.detail = callee->getName();
    facts.callsOut = callee->isDeclaration() && !callee->isIntrinsic() && !call->onlyReadsMemory() &&
                     !call->onlyWritesMemory();
    for (const Argument& parameter : callee->args()) reach(parameter);
  }

  void addPlace(const Instruction& instruction, const Loop* loop, InstructionFacts& facts) const {
    facts.block = block_;
    facts.segment = numbering_.segments[numbering_.numberOf(&instruction)];
    facts.entry = firstOf(&instruction.getFunction()->getEntryBlock());
    for (unsigned way = 0; instruction.isTerminator() && way < instruction.getNumSuccessors(); ++way)
      facts.successors.push_back(firstOf(instruction.getSuccessor(way)));
    if (!loop) return;
    facts.loop = firstOf(loop->getHeader());
    if (const Loop* outer = loop->getParentLoop()) facts.outerLoop = firstOf(outer->getHeader());
    facts.loopDepth = static_cast<int>(loop->getLoopDepth());
    facts.exitsLoop = instruction.isTerminator() && loop->isLoopExiting(instruction.getParent());
  }

  Module& module_;
  Numbering numbering_;
  ModuleSlotTracker names_;
  DenseSet<const Instruction*> slice_;
  DenseMap<const Value*, int> objects_;
  int block_ = 0;
};

}  // namespace

std::vector<InstructionFacts> describe(Module& module) {
  Describer describer(module);
  for (Function& function : module) {
    if (!function.isDeclaration()) describer.add(function);
  }
  return describer.all;
}

}  // namespace seula
