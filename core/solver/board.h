#pragma once

#include "core/solver/plan.h"

#include <boost/container/small_vector.hpp>

namespace warren {

/// Small floors are laid out in microseconds, which leaves no time for the heap.
template <class T, std::size_t Inline = 48>
using Few = boost::container::small_vector<T, Inline>;

inline constexpr std::uint32_t nothing = UINT32_MAX;

/// A room or a corridor, and where it lies. It is on the board when it has a variant.
struct Piece {
    const Variant* variant = nullptr;
    Point at;
    Box bounds;
    std::uint32_t nextInCell = nothing;
};

/// How the two rooms of an edge are joined.
struct Joint {
    Join join;
    Point corridorAt;
    /// The end at which the join's near room is.
    End nearEnd = End::From;
};

/// A partial floor that breaks no rule: placed rooms are clear of each other, and joined wherever they are connected.
/// Pieces are numbered rooms first, then a corridor for each edge.
class Board {
public:
    explicit Board(const Plan& plan);

    const Piece& operator[](std::uint32_t piece) const { return pieces_[piece]; }
    bool isPlaced(std::uint32_t room) const { return pieces_[room].variant != nullptr; }
    std::uint32_t placedCount() const { return placedCount_; }
    std::uint32_t corridorOf(std::uint32_t edge) const { return roomCount_ + edge; }
    /// Meaningful while both rooms are placed.
    const Joint& jointOf(std::uint32_t edge) const { return joints_[edge]; }

    void place(std::uint32_t room, const Variant& variant, Point at);
    void join(std::uint32_t edge, const Joint& joint);
    /// Takes its corridors too.
    void lift(std::uint32_t room);

    /// Visits each piece that touches `region`, once.
    template <class Visit>
    void forEachIn(Box region, Visit visit) const {
        const int left = (region.left - reach_) >> cellBits_;
        const int top = (region.top - reach_) >> cellBits_;
        const int right = std::min(region.right >> cellBits_, left + side_ - 1);
        const int bottom = std::min(region.bottom >> cellBits_, top + side_ - 1);
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                for (std::uint32_t piece = cells_[cellIndex(x, y)]; piece != nothing;
                     piece = pieces_[piece].nextInCell) {
                    if (gapBetween(pieces_[piece].bounds, region) <= 0) {
                        visit(piece);
                    }
                }
            }
        }
    }

private:
    /// The grid wraps round, so that it needs no bounds. A piece is listed in the cell of its top-left corner.
    std::size_t cellIndex(int x, int y) const {
        return static_cast<std::size_t>(y & (side_ - 1)) * static_cast<std::size_t>(side_) +
               static_cast<std::size_t>(x & (side_ - 1));
    }
    std::uint32_t& cellOf(const Piece& piece) {
        return cells_[cellIndex(piece.bounds.left >> cellBits_, piece.bounds.top >> cellBits_)];
    }
    void add(std::uint32_t piece, const Variant& variant, Point at);
    void remove(std::uint32_t piece);

    const RoomGraph* graph_;
    std::uint32_t roomCount_;
    std::uint32_t placedCount_ = 0;
    int reach_;
    int cellBits_;
    int side_ = 1;
    Few<Piece, 96> pieces_;
    Few<Joint> joints_;
    Few<std::uint32_t, 64> cells_;
};

} // namespace warren
