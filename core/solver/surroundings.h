#pragma once

#include "core/solver/board.h"

namespace warren {

/// The solid boxes that a room must keep clear of, held so that eight are tested at once.
class Surroundings {
public:
    /// What lifting a piece is reckoned to cost.
    using Toll = std::int16_t;

    explicit Surroundings(const Board& board) : board_(board) {}

    /// Takes in the pieces that a body within `region` could hit, and perhaps others.
    void survey(Box region);
    /// Lets a body touch this piece, in spite of the floor's least distance.
    void allowTouching(std::uint32_t room);
    void ignore(std::uint32_t piece);

    /// Slides `at` along the longer side of `positions` to the nearest place where the body hits nothing. Failing that
    /// it returns false, with `at` against one of the things in its way.
    bool slideClear(const Variant& body, const Box& positions, Point& at) const;

    template <class TollOf>
    void setTolls(TollOf tollOf) {
        forEachBlock([&](Block& block) {
            const auto& owners = isWholeBoard_ ? board_.slots()->owners() : block.owners;
            for (std::size_t slot = 0; slot < block.count; ++slot) {
                block.tolls[slot] = static_cast<Toll>(tollOf(owners[slot]));
            }
        });
    }
    /// For each box of the body, the tolls of the boxes that it hits.
    std::uint32_t tollAt(const Variant& body, Point at) const;

private:
    struct Block {
        BoxRows rows;
        std::array<Toll, BoxRows::slotCount> tolls{};
        std::array<std::uint32_t, BoxRows::slotCount> owners{};
        std::size_t count = 0;
    };

    template <class Visit>
    void forEachBlock(Visit visit) {
        visit(first_);
        std::ranges::for_each(more_, visit);
    }
    template <class Visit>
    void forEachVector(Visit visit) const;
    template <class Visit>
    void forEachSlotOf(std::uint32_t piece, Visit visit);

    const Board& board_;
    bool isWholeBoard_ = false;
    /// Subtracted from every position.
    Point origin_;
    Block first_;
    std::vector<Block> more_;
};

} // namespace warren
