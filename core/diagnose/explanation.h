#pragma once

#include "core/diagnose/inquiry.h"
#include "core/proof/proof.h"

namespace warren {

/// A proof in a designer's words, with the rules that it rests on. `site` is the inquiry's floor, narrowed.
Problem explained(const Inquiry& inquiry, const ProofSite& site, const Proof& proof);

} // namespace warren
