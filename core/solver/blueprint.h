#pragma once

#include "core/planar/embedding.h"
#include "core/solver/sketcher.h"

namespace warren {

struct Plan;

/// Draws blueprints: sketches of every room, with no crossings and space for all, which rooms must keep close to.
/// On a large floor one twist in a looser sketch is more than repairs can undo.
class Blueprinter {
public:
    /// Reads the plan's puzzle, order and pools. It must not be steered.
    explicit Blueprinter(const Plan& plan);

    /// Empty for an attempt that goes without, and when connections must cross.
    Sketch blueprintFor(std::uint32_t attempt, Random& random) const;

    /// Outward from the middle, dead ends and loops alike, so that each room finds its place still free.
    const std::vector<std::uint32_t>& rooms() const { return rooms_; }
    /// Each room's place in `rooms`.
    const std::vector<std::uint32_t>& turns() const { return turns_; }

private:
    const Plan& plan_;
    planar::Embedder embedder_;
    /// Of each room with its share of its corridors, where the floor's mean is 1.
    std::vector<float> sizes_;
    std::vector<std::uint32_t> rooms_;
    std::vector<std::uint32_t> turns_;
    /// Towards the middle.
    std::vector<std::uint32_t> parents_;
    bool isLikelyToHelp_;
};

} // namespace warren
