#pragma once

#include <llvm/ADT/DenseSet.h>

#include "core/programs/facts.h"
#include "core/programs/ir/sites.h"

namespace seula {

/// The stack variable or private global behind a pointer, if nothing else can point to it; else null.
const llvm::Value* privateObject(const llvm::Value* pointer);
/// The backward static slice to the outputs: whatever leaves the program, and all that it may depend on.
llvm::DenseSet<const llvm::Instruction*> sliceOf(llvm::Module& module);
/// Removes the rest.
void slice(llvm::Module& module);

std::vector<InstructionFacts> describe(llvm::Module& module);

/// Makes each segment count its runs down, and at zero run a copy whose operands the runtime can flip.
void instrument(llvm::Module& module);

Safeguard safeguardOf(llvm::Instruction& instruction);
void harden(llvm::Module& module, const Hardening& plan);

}  // namespace seula
