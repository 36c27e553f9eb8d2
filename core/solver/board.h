#pragma once

#include "core/solver/plan.h"

#include <boost/container/small_vector.hpp>

#include <bit>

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

    /// Whether `holds` is true of every piece that might share more than an edge with `region`.
    template <class Holds>
    bool allNear(Box region, Holds holds) const {
        const Stretch columns = stretchOf(region.left, region.right);
        const Stretch rows = stretchOf(region.top, region.bottom);
        for (std::size_t word = 0; word < words_; ++word) {
            const std::uint64_t* strips = &strips_[word * 2 * stripCount];
            std::uint64_t near = unionOf(strips, columns);
            for (near &= near == 0 ? 0 : unionOf(strips + stripCount, rows); near != 0; near &= near - 1) {
                if (!holds(static_cast<std::uint32_t>(word * 64) +
                           static_cast<std::uint32_t>(std::countr_zero(near)))) {
                    return false;
                }
            }
        }
        return true;
    }

private:
    /// The floor is cut into columns and into rows, each with a bit for every piece that reaches into it. The strips
    /// wrap round, so that they need no bounds.
    static constexpr std::size_t stripCount = 64;
    struct Stretch {
        unsigned first = 0;
        unsigned count = 0;
    };

    Stretch stretchOf(int least, int greatest) const {
        const int first = least >> stripBits_;
        return {static_cast<unsigned>(first),
                static_cast<unsigned>(std::min(((greatest - 1) >> stripBits_) - first + 1, int{stripCount}))};
    }
    static std::uint64_t unionOf(const std::uint64_t* strips, Stretch stretch) {
        std::uint64_t pieces = strips[stretch.first % stripCount] |
                               strips[(stretch.first + stretch.count / 2) % stripCount] |
                               strips[(stretch.first + stretch.count - 1) % stripCount];
        for (unsigned strip = 1; stretch.count > 3 && strip + 1 < stretch.count; ++strip) {
            pieces |= strips[(stretch.first + strip) % stripCount];
        }
        return pieces;
    }
    void toggle(std::uint32_t piece);
    void add(std::uint32_t piece, const Variant& variant, Point at);
    void remove(std::uint32_t piece);

    const RoomGraph* graph_;
    std::uint32_t roomCount_;
    std::uint32_t placedCount_ = 0;
    int stripBits_;
    std::size_t words_;
    Few<Piece, 96> pieces_;
    Few<Joint> joints_;
    Few<std::uint64_t, 4 * stripCount> strips_;
};

} // namespace warren
