#pragma once

#include "core/arrange/lattice.h"
#include "core/graph/place.h"
#include "core/layout/control.h"
#include "core/model/random.h"

namespace warren::arranging {

struct Drawing {
    std::vector<Point> cells;
    Lattice::Cost cost = Lattice::unlimited;
};

/// Gives each node of a connected network a cell near its place, then anneals away crossings and long edges.
/// `work` is in the units of `Lattice::work`.
Drawing untangled(const Network& network, const std::vector<Place>& places, Random& random, std::int64_t work,
                  const Control& control);

} // namespace warren::arranging
