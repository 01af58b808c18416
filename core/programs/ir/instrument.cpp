#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/MDBuilder.h>

#include <ranges>

#include "core/programs/ir/passes.h"

namespace seula {

using namespace llvm;

namespace {

// The names are those of core/programs/runtime.
class Instrumenter {
 public:
  Instrumenter(Module& module, const Numbering& numbering)
      : module_(module),
        numbering_(numbering),
        builder_(module.getContext()),
        word_(builder_.getInt64Ty()),
        enter_(module.getOrInsertFunction("seulaEnter", word_, word_)),
        bit_(module.getOrInsertFunction("seulaBit", word_, word_, word_, word_, word_)) {
    ArrayType* type = ArrayType::get(word_, numbering.segments.back() + 1);
    countdowns_ = new GlobalVariable(module, type, false, GlobalValue::ExternalLinkage,
                                     Constant::getNullValue(type), "seulaCountdowns");
    countdowns_->setDSOLocal(true);
  }

  /// head -> (plain | flipping) -> join. The terminator stays in the join, with its operands from both ways.
  void instrument(int segment, std::vector<Instruction*> body) {
    std::erase_if(body, [](Instruction* each) {
      return isa<PHINode>(each) || (isa<AllocaInst>(each) && cast<AllocaInst>(each)->isStaticAlloca());
    });
    Instruction* terminator = body.back()->isTerminator() ? body.back() : nullptr;
    BasicBlock* head = body.front()->getParent();
    BasicBlock* plain = head->splitBasicBlock(body.front());
    BasicBlock* join = plain->splitBasicBlock(terminator ? terminator : body.back()->getNextNode());
    BasicBlock* flipping = BasicBlock::Create(module_.getContext(), "", head->getParent());
    if (terminator) body.pop_back();

    head->getTerminator()->eraseFromParent();
    builder_.SetInsertPoint(head);
    Value* countdown = builder_.CreateConstGEP1_64(word_, countdowns_, segment);
    Value* left = builder_.CreateSub(builder_.CreateLoad(word_, countdown), builder_.getInt64(1));
    builder_.CreateStore(left, countdown);
    builder_.CreateCondBr(builder_.CreateIsNull(left), flipping, plain,
                          MDBuilder(module_.getContext()).createUnlikelyBranchWeights());

    builder_.SetInsertPoint(flipping);
    token_ = builder_.CreateCall(enter_, {builder_.getInt64(segment)});
    copies_.clear();
    for (Instruction* instruction : body) copy(*instruction);
    DenseSet<const User*> merges;
    const auto merged = [&](Value* ofPlain, Value* ofFlipping) {
      PHINode* both = PHINode::Create(ofPlain->getType(), 2, "", join->begin());
      both->addIncoming(ofPlain, plain);
      both->addIncoming(ofFlipping, flipping);
      merges.insert(both);
      return both;
    };
    if (terminator) {
      for (const auto& [site, value] : flippedOperands(*terminator)) site->set(merged(site->get(), value));
    }
    builder_.CreateBr(join);
    for (Instruction* instruction : body) {
      const auto isLater = [&](const Use& use) {
        return cast<Instruction>(use.getUser())->getParent() != plain && !merges.contains(use.getUser());
      };
      if (any_of(instruction->uses(), isLater))
        instruction->replaceUsesWithIf(merged(instruction, copies_[instruction]), isLater);
    }
  }

 private:
  Value* copyOf(Value* value) const { return copies_.lookup_or(value, value); }

  void copy(Instruction& instruction) {
    Instruction* copied = instruction.clone();
    for (Use& operand : copied->operands()) operand.set(copyOf(operand));
    for (const auto& [site, value] : flippedOperands(instruction))
      copied->setOperand(site->getOperandNo(), value);
    copies_[&instruction] = builder_.Insert(copied);
  }

  std::vector<std::pair<Use*, Value*>> flippedOperands(Instruction& instruction) {
    std::vector<std::pair<Use*, Value*>> flipped;
    int firstBit = 0;
    for (Use* site : faultSites(instruction)) {
      Type* type = site->get()->getType();
      const int bits = bitsOf(type, module_);
      Value* bit = builder_.CreateCall(bit_, {token_, builder_.getInt64(numbering_.numberOf(&instruction)),
                                              builder_.getInt64(firstBit), builder_.getInt64(bits)});
      IntegerType* whole = builder_.getIntNTy(bits);
      Value* mask = builder_.CreateSelect(
          builder_.CreateIsNeg(bit), ConstantInt::get(whole, 0),
          builder_.CreateShl(ConstantInt::get(whole, 1), builder_.CreateZExtOrTrunc(bit, whole)));
      Type* plain = type->isPtrOrPtrVectorTy() ? module_.getDataLayout().getIntPtrType(type) : type;
      Value* raw = builder_.CreateBitCast(builder_.CreateBitOrPointerCast(copyOf(site->get()), plain), whole);
      flipped.emplace_back(site, builder_.CreateBitOrPointerCast(
                                     builder_.CreateBitCast(builder_.CreateXor(raw, mask), plain), type));
      firstBit += bits;
    }
    return flipped;
  }

  Module& module_;
  const Numbering& numbering_;
  IRBuilder<> builder_;
  Type* word_;
  FunctionCallee enter_;
  FunctionCallee bit_;
  GlobalVariable* countdowns_;
  Value* token_ = nullptr;
  DenseMap<Value*, Value*> copies_;  // in the flipping way of the segment at hand
};

}  // namespace

void instrument(Module& module) {
  const Numbering numbering(module);
  std::vector<std::vector<Instruction*>> segments(numbering.segments.back() + 1);
  for (const auto [instruction, segment] : std::views::zip(numbering.instructions, numbering.segments)) {
    segments[segment].push_back(instruction);
    // The code generator must not rely on what a fault makes false.
    instruction->dropPoisonGeneratingAnnotations();
    if (auto* call = dyn_cast<CallInst>(instruction)) {
      call->setTailCall(false);
      call->removeFnAttr(Attribute::Memory);
    }
  }
  for (Function& function : module) {
    if (!function.isDeclaration()) function.removeFnAttr(Attribute::Memory);
  }
  Instrumenter instrumenter(module, numbering);
  for (const auto [segment, body] : segments | std::views::enumerate)
    instrumenter.instrument(static_cast<int>(segment), body);
}

}  // namespace seula
