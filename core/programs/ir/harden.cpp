#include <llvm/ADT/SetVector.h>
#include <llvm/IR/AttributeMask.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/MDBuilder.h>

#include <ranges>

#include "core/programs/ir/passes.h"

namespace seula {

using namespace llvm;

namespace {

bool fitsRegister(const Type* type) {
  return type->isPointerTy() || type->isFloatTy() || type->isDoubleTy() ||
         any_of(std::array{1, 8, 16, 32, 64}, [&](int bits) { return type->isIntegerTy(bits); });
}

bool canRunTwice(const Instruction& instruction) {
  if (const auto* load = dyn_cast<LoadInst>(&instruction)) return load->isSimple();
  if (const auto* call = dyn_cast<CallInst>(&instruction))
    return call->getCalledFunction() && call->getCalledFunction()->isDeclaration() &&
           call->doesNotAccessMemory() && !call->mayHaveSideEffects();
  return isa<BinaryOperator, UnaryOperator, CastInst, CmpInst, SelectInst, GetElementPtrInst>(instruction);
}

class Hardener {
 public:
  Hardener(Module& module, bool sharesChecks)
      : module_(module), builder_(module.getContext()), sharesChecks_(sharesChecks) {}

  void addCopy(Instruction* original) {
    original->dropPoisonGeneratingAnnotations();
    if (isa<FPMathOperator>(original)) original->copyFastMathFlags(FastMathFlags());  // both must round alike
    Instruction* copy = copies_[original] = original->clone();
    copy->insertAfter(original);
    copy->setName(original->getName() + ".copy");
  }

  /// Once all copies are there. Each gets an operand at least that no optimiser can tell from the original's.
  void connect(Instruction* original) {
    Instruction* copy = copies_[original];
    if (auto* phi = dyn_cast<PHINode>(copy)) {
      for (BasicBlock* from : SmallSetVector<BasicBlock*, 4>(phi->block_begin(), phi->block_end())) {
        builder_.SetInsertPoint(from->getTerminator());
        phi->setIncomingValueForBlock(from, twinOf(phi->getIncomingValueForBlock(from)));
      }
      return;
    }
    builder_.SetInsertPoint(copy);
    const std::vector<Use*> sites = faultSites(*copy);
    if (none_of(sites, [this](const Use* site) { return sharedCopy(*site); }))
      sites.front()->set(hidden(*sites.front()));
    for (Use* site : sites) {
      if (Value* shared = sharedCopy(*site)) site->set(shared);
    }
  }

  void checkAtOnce(Instruction* original) {
    check(original, isa<PHINode>(original) ? &*original->getParent()->getFirstNonPHIIt()
                                           : copies_[original]->getNextNode());
  }

  void check(Instruction* original, Instruction* before) {
    BasicBlock* rest = cutBefore(before);
    goOnIf(areEqual(original, hidden(copies_[original])), rest);
  }

  void retest(BranchInst* branch) {
    builder_.SetInsertPoint(branch);
    Value* shared = sharedCopy(branch->getCondition());
    Value* again = hidden(shared ? shared : branch->getCondition());
    for (const unsigned way : {0U, 1U}) {
      BasicBlock* target = branch->getSuccessor(way);
      BasicBlock* test = newBlock("retest", branch->getParent()->getNextNode(), branch->getFunction());
      target->replacePhiUsesWith(branch->getParent(), test);
      branch->setSuccessor(way, test);
      builder_.SetInsertPoint(test);
      BranchInst* added = goOnIf(again, target);
      if (way == 1) added->swapSuccessors();
    }
  }

  /// A store that went astray shows only if it would have changed its place. So one that would not is left
  /// out. What decides that is not what the place is read back by.
  void readBack(StoreInst* store) {
    BasicBlock* rest = cutBefore(store);
    Value* place = twinOf(store->getPointerOperand());
    Value* value = twinOf(store->getValueOperand());
    const auto holds = [&](Value* pointer, Value* expected) {
      return areEqual(builder_.CreateAlignedLoad(expected->getType(), pointer, store->getAlign(), true),
                      expected);
    };
    BasicBlock* unchanged = newBlock("unchanged", rest, rest->getParent());
    BasicBlock* changed = newBlock("changed", rest, rest->getParent());
    builder_.CreateCondBr(holds(place, value), unchanged, changed);
    builder_.SetInsertPoint(unchanged);
    goOnIf(holds(store->getPointerOperand(), store->getValueOperand()), rest);
    store->moveBefore(*changed, changed->end());
    store->setVolatile(true);
    builder_.SetInsertPoint(changed);
    goOnIf(holds(place, value), rest);
  }

 private:
  Value* sharedCopy(Value* value) const { return sharesChecks_ ? copies_.lookup(value) : nullptr; }
  Value* twinOf(Value* value) { return sharedCopy(value) ? sharedCopy(value) : hidden(value); }

  /// The same value behind an empty piece of assembly, which becomes no code.
  Value* hidden(Value* value) {
    Type* type = value->getType();
    return builder_.CreateCall(InlineAsm::get(FunctionType::get(type, {type}, false), "",
                                              type->isFloatingPointTy() ? "=x,0" : "=r,0", true),
                               {value});
  }

  /// By their bits, so that NaN equals itself.
  Value* areEqual(Value* one, Value* other) {
    Type* type = one->getType()->isFloatingPointTy() ? builder_.getIntNTy(bitsOf(one->getType(), module_))
                                                     : one->getType();
    Value* first = builder_.CreateBitCast(one, type);
    return builder_.CreateICmpEQ(first, builder_.CreateBitCast(other, type));
  }

  BasicBlock* newBlock(const char* name, BasicBlock* before, Function* function) {
    return BasicBlock::Create(module_.getContext(), name, function, before);
  }

  /// Leaves the builder at the open end of the first part, and returns the second.
  BasicBlock* cutBefore(Instruction* instruction) {
    BasicBlock* first = instruction->getParent();
    BasicBlock* second = first->splitBasicBlock(instruction, "checked");
    first->getTerminator()->eraseFromParent();
    builder_.SetInsertPoint(first);
    builder_.SetCurrentDebugLocation(instruction->getDebugLoc());
    return second;
  }

  BranchInst* goOnIf(Value* isRight, BasicBlock* rest) {
    return builder_.CreateCondBr(isRight, rest, alarmOf(rest->getParent()),
                                 MDBuilder(module_.getContext()).createLikelyBranchWeights());
  }

  BasicBlock* alarmOf(Function* function) {
    BasicBlock*& alarm = alarms_[function];
    if (alarm) return alarm;
    IRBuilder<> builder(alarm = newBlock("detected", nullptr, function));
    Type* word = builder.getInt64Ty();
    Type* number = builder.getInt32Ty();
    builder.CreateCall(module_.getOrInsertFunction("write", word, number, builder.getPtrTy(), word),
                       {builder.getInt32(2), builder.CreateGlobalString(detectionMessage),
                        builder.getInt64(detectionMessage.size())});
    builder.CreateCall(module_.getOrInsertFunction("_exit", builder.getVoidTy(), number),
                       {builder.getInt32(detectionStatus)});
    builder.CreateUnreachable();
    return alarm;
  }

  Module& module_;
  IRBuilder<> builder_;
  bool sharesChecks_;
  DenseMap<Value*, Instruction*> copies_;
  DenseMap<Function*, BasicBlock*> alarms_;
};

/// The alarm writes and exits, which these attributes, or the program's own symbols of those names, would
/// rule out.
void allowAlarms(Module& module) {
  for (const std::string name : {"write", "_exit"}) {
    if (GlobalValue* own = module.getNamedValue(name); own && !own->isDeclaration())
      own->setName(name + ".own");
  }
  AttributeMask promises;
  promises.addAttribute(Attribute::Memory)
      .addAttribute(Attribute::WillReturn)
      .addAttribute(Attribute::Speculatable);
  for (Function& function : module) {
    if (function.isDeclaration()) continue;
    function.removeFnAttrs(promises);
    // A protected store reads its place first, and hidden() captures a pointer.
    for (Argument& parameter : function.args()) {
      for (const auto kind : {Attribute::WriteOnly, Attribute::Initializes, Attribute::Captures})
        parameter.removeAttr(kind);
    }
    for (User* user : function.users()) {
      if (auto* call = dyn_cast<CallInst>(user)) call->removeFnAttrs(promises);
    }
  }
}

}  // namespace

Safeguard safeguardOf(Instruction& instruction) {
  if (isa<PHINode>(instruction))
    return fitsRegister(instruction.getType()) ? Safeguard::Carry : Safeguard::None;
  const std::vector<Use*> sites = faultSites(instruction);
  if (sites.empty() || !all_of(sites, [](const Use* site) { return fitsRegister(site->get()->getType()); }))
    return Safeguard::None;
  if (const auto* branch = dyn_cast<BranchInst>(&instruction))
    return branch->getSuccessor(0) != branch->getSuccessor(1) ? Safeguard::Retest : Safeguard::None;
  if (const auto* store = dyn_cast<StoreInst>(&instruction))
    return store->isSimple() && fitsRegister(store->getValueOperand()->getType()) ? Safeguard::ReadBack
                                                                                  : Safeguard::None;
  return canRunTwice(instruction) && fitsRegister(instruction.getType()) ? Safeguard::Copy : Safeguard::None;
}

void harden(Module& module, const Hardening& plan) {
  const std::vector<Instruction*> all = Numbering(module).instructions;
  std::vector<Instruction*> copied;
  std::vector<Instruction*> others;
  for (const int number : plan.guarded)
    (isa<BranchInst, StoreInst>(all.at(number)) ? others : copied).push_back(all[number]);
  allowAlarms(module);
  Hardener hardener(module, plan.sharesChecks);
  for (Instruction* instruction : copied) hardener.addCopy(instruction);
  for (Instruction* instruction : copied) hardener.connect(instruction);
  for (const int number : plan.checkedAtOnce) hardener.checkAtOnce(all.at(number));
  for (const auto& [result, user] : plan.checkedBefore) hardener.check(all.at(result), all.at(user));
  for (Instruction* instruction : others) {
    auto* branch = dyn_cast<BranchInst>(instruction);
    branch ? hardener.retest(branch) : hardener.readBack(cast<StoreInst>(instruction));
  }
}

}  // namespace seula
