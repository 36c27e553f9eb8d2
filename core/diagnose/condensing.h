#pragma once

#include "core/problems/problem.h"

namespace warren {

/// A list that stays short, for showing. Problems that read alike become one that says how often it occurs, and past
/// 20 of one code a last one stands for the rest. Each of those has the subjects of all that it stands for.
Problems condensed(const Problems& problems);

/// Those of `all` that an entry of `condensed(all)` stands for. Empty unless that is more than one.
Problems problemsBehind(const Problem& entry, const Problems& all);

/// Equal only for equal subjects, for hash tables.
std::string keyOf(const Subject& subject);

} // namespace warren
