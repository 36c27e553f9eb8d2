#pragma once

#include "core/layout/control.h"
#include "core/solver/mover.h"

namespace warren {

/// Places rooms one at a time, in the plan's order. A room with no free place takes the cheapest one and lifts what is
/// in its way; it then weighs more, so the search does not circle. When that stalls it starts afresh.
class Search {
public:
    Search(const Plan& plan, Seed seed);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    /// Goes on until the floor is whole, which it reports, or until `limit` steps have been taken in all.
    bool runUntil(Steps limit);

    const Board& board() const { return board_; }
    Steps steps() const { return Steps{steps_}; }
    Random& random() { return random_; }
    std::vector<std::uint32_t> failures() const { return {failures_.begin(), failures_.end()}; }

private:
    void begin();
    std::uint32_t nextRoom();
    Wish wishFor(std::uint32_t room) const;
    void step(std::uint32_t room);
    void lift(std::uint32_t room);

    const Plan& plan_;
    const Puzzle& puzzle_;
    Random random_;
    Board board_;
    Few<Weight> weights_;
    Few<std::uint32_t> failures_;
    Few<std::uint32_t> holders_;
    Box window_;
    Mover mover_;

    /// A bit for each rank whose room is not placed.
    Few<std::uint64_t, 4> waiting_;
    std::vector<Point> sketch_;
    std::int64_t sumX_ = 0;
    std::int64_t sumY_ = 0;
    std::uint64_t steps_ = 0;
    std::uint32_t attempt_ = 0;
    std::uint32_t mostPlaced_ = 0;
    std::uint64_t giveUpAt_ = 0;
    std::uint64_t patience_ = 0;
};

} // namespace warren
