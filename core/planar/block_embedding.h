#pragma once

#include "core/planar/embedding.h"

namespace warren::planar {

/// What hangs from a room belongs between the last and the first of its ring. Empty if connections must cross.
Embedding blockEmbedding(const Block& block, Random& random);

} // namespace warren::planar
