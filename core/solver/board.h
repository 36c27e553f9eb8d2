#pragma once

#include "core/solver/plan.h"
#include "core/solver/slots.h"
#include "core/solver/strips.h"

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
    /// A bit for each of the board's slots that it has.
    std::uint64_t slots = 0;
};

/// How the two rooms of an edge are joined.
struct Joint {
    JoinDoors doors;
    Point corridorAt;
    /// The end at which the near room is.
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
    int minDistance() const { return minDistance_; }
    /// How far a room keeps from this piece, unless they share a door.
    int gapAround(std::uint32_t piece) const { return piece < roomCount_ ? minDistance_ : 0; }
    /// Null for a floor that has outgrown them.
    const Slots* slots() const { return strips_ ? nullptr : &slots_; }
    /// Meaningful while both rooms are placed.
    const Joint& jointOf(std::uint32_t edge) const { return joints_[edge]; }

    void place(std::uint32_t room, const Variant& variant, Point at);
    void join(std::uint32_t edge, const Joint& joint);
    /// Takes its corridors too.
    void lift(std::uint32_t room);

    /// Whether `holds` is true of every piece that a room with these bounds might hit. It may be asked twice of one.
    template <class Holds>
    bool allNear(Box bounds, Holds holds) const {
        if (strips_) {
            return strips_->allNear(bounds.grown(minDistance_), holds);
        }
        for (std::uint64_t hits = slots_.hitBy(bounds); hits != 0; hits &= hits - 1) {
            if (!holds(slots_.owners()[static_cast<std::size_t>(std::countr_zero(hits))])) {
                return false;
            }
        }
        return true;
    }

private:
    void changeToStrips();
    void add(std::uint32_t piece, const Variant& variant, Point at);
    void remove(std::uint32_t piece);

    const RoomGraph* graph_;
    std::uint32_t roomCount_;
    std::uint32_t placedCount_ = 0;
    int minDistance_;
    int roomSide_;
    bool hasCorridors_;
    Few<Piece, 96> pieces_;
    Few<Joint> joints_;
    /// Until the pieces outgrow them; from then on, `strips_`.
    Slots slots_;
    std::optional<Strips> strips_;
};

} // namespace warren
