#pragma once

#include "core/layout/control.h"
#include "core/solver/mover.h"
#include "core/solver/sketcher.h"

namespace warren {

/// One try at a floor. Rooms are placed one at a time, in the plan's order. A room with no free place takes the
/// cheapest one and lifts what is in its way; it then weighs more, so that the search does not circle.
class Attempt {
public:
    enum class State : std::uint8_t { Going, Whole, GivenUp };

    /// Attempts count from 0, and none depends on another.
    Attempt(const Plan& plan, Seed seed, std::uint32_t number);
    /// Starts from a whole floor, and may move only `loose` rooms.
    Attempt(const Plan& plan, Seed seed, std::uint32_t number, const Board& whole,
            std::span<const std::uint32_t> loose);
    Attempt(const Attempt&) = delete;
    Attempt& operator=(const Attempt&) = delete;

    /// Takes at most this many more steps.
    State run(std::uint64_t steps);

    const Board& board() const { return board_; }
    std::uint64_t steps() const { return steps_; }
    /// How often the room found no free place.
    std::uint32_t failuresOf(std::uint32_t room) const { return failures_[room]; }

private:
    Attempt(const Plan& plan, Seed seed, std::uint32_t number, bool maySketch);

    std::uint32_t nextRoom();
    Wish wishFor(std::uint32_t room) const;
    Box fenceFor(std::uint32_t room, Point aim) const;
    Weight baseWeight(std::uint32_t room) const;
    void step(std::uint32_t room);
    void notePlaced(std::uint32_t room, bool isPlaced);
    void lift(std::uint32_t room);
    bool movesParentInstead(std::uint32_t room, const Move& move);
    Few<std::uint32_t> clearAround(std::uint32_t room, std::uint32_t radius);
    void restartIfStalled();

    const Plan& plan_;
    const Puzzle& puzzle_;
    Random random_;
    Board board_;
    Few<Weight> weights_;
    Few<std::uint32_t> failures_;
    Few<std::uint32_t> holders_;
    Box window_;
    Mover mover_;

    /// The rooms in the order in which they are placed, and each room's turn in it.
    std::span<const std::uint32_t> queue_;
    std::span<const std::uint32_t> turns_;
    /// A bit for each turn whose room is not placed.
    Few<std::uint64_t, 4> waiting_;
    Sketch sketch_;
    /// Whether the sketch is a blueprint.
    bool isFenced_ = false;
    /// With a blueprint: the failures of each room that no longer widen its fence.
    std::vector<std::uint32_t> forgiven_;
    /// Of the placed rooms' centres.
    std::int64_t sumX_ = 0;
    std::int64_t sumY_ = 0;
    std::uint64_t steps_ = 0;
    std::uint32_t mostPlaced_ = 0;
    /// How many steps it goes on without getting further than before.
    std::uint64_t patience_;
    std::uint64_t giveUpAt_;
};

} // namespace warren
