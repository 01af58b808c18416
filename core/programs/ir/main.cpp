// seula-ir: all that Seula does with LLVM. It is a program of its own, so that the window starts without LLVM
// and outlives its crashes. The result goes to the standard output.
//
//   seula-ir link FILE...    seula-ir slice|describe|instrument FILE    seula-ir harden FILE PLAN.json

#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Verifier.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Transforms/IPO/Internalize.h>

#include <fstream>
#include <span>

#include "core/programs/ir/passes.h"

namespace seula {
namespace {

using namespace llvm;

void verify(const Module& module) {
  if (verifyModule(module, &errs())) throw std::runtime_error("The IR is not valid.");
}

std::unique_ptr<Module> load(const char* path, LLVMContext& context) {
  SMDiagnostic problem;
  std::unique_ptr<Module> module = parseIRFile(path, problem, context);
  if (!module) {
    problem.print(nullptr, errs(), false);
    throw std::runtime_error("The IR cannot be read.");
  }
  verify(*module);
  return module;
}

void makeWhole(Module& module) {
  const Function* main = module.getFunction("main");
  if (!main || main->isDeclaration()) throw std::runtime_error("The program has no function main.");
  internalizeModule(module, [&](const GlobalValue& value) { return &value == main; });
  module.setModuleIdentifier("program");
  module.setSourceFileName("program");
  for (Instruction* instruction : Numbering(module).instructions) {
    if (instruction->isEHPad() || isa<CallBrInst>(instruction))
      throw std::runtime_error("The program has exceptions or an asm goto, which cannot be instrumented.");
    // An undefined value could differ between an instruction and its copy.
    for (Use& operand : instruction->operands()) {
      if (isa<UndefValue>(operand)) operand.set(Constant::getNullValue(operand->getType()));
    }
    // Blocks are going to be split, and these have to stay in the first.
    if (auto* variable = dyn_cast<AllocaInst>(instruction); variable && variable->isStaticAlloca())
      variable->moveBefore(variable->getParent()->begin());
  }
}

void run(const std::string& command, std::span<char*> files) {
  LLVMContext context;
  const std::unique_ptr<Module> module = load(files.front(), context);
  if (command == "describe") {
    outs()
        << nlohmann::json(describe(*module)).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return;
  }
  if (command == "link") {
    for (const char* file : files.subspan(1)) {
      if (Linker::linkModules(*module, load(file, context)))
        throw std::runtime_error("The files cannot be linked.");
    }
    makeWhole(*module);
  } else if (command == "slice") {
    slice(*module);
  } else if (command == "harden") {
    harden(*module, nlohmann::json::parse(std::ifstream(files.back())));
  } else if (command == "instrument") {
    StripDebugInfo(*module);
    instrument(*module);
  } else {
    throw std::runtime_error("There is no such command.");
  }
  verify(*module);
  outs() << *module;
}

}  // namespace
}  // namespace seula

int main(int count, char** words) {
  try {
    if (count < 3) throw std::runtime_error("This program is for Seula to run.");
    seula::run(words[1], std::span(words, count).subspan(2));
    return 0;
  } catch (const std::exception& error) {
    llvm::errs() << error.what() << '\n';
    return 1;
  }
}
