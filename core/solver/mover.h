#pragma once

#include "core/solver/board.h"

namespace warren {

/// The price of lifting a room to make way for another. It rises each time the room proves hard to place.
using Weight = std::uint32_t;
/// A room of this weight is never lifted.
inline constexpr Weight immovable = 1U << 30U;

/// A place for a room, its joints to the neighbours that stay, and the rooms that must be lifted first.
struct Move {
    struct EdgeJoint {
        std::uint32_t edge = 0;
        Joint joint;
    };

    const Variant* variant = nullptr;
    Point at;
    Few<EdgeJoint, 6> joints;
    Few<std::uint32_t, 8> lifted;
    std::uint64_t price = 0;
};

/// What, beside the rules, makes one place better than another.
struct Wish {
    /// The room's centre should be near this; or, if `shuns`, far from it.
    std::optional<Point> aim;
    bool shuns = false;
    /// How many places are drawn for each one that is tested, the best for the wish winning.
    int draws = 1;
};

/// Finds a cheap move for one room by sampling: variants by their weights, places from where the doors meet.
class Mover {
public:
    /// All floors lie within `window`. `holders` has the room that uses each template, when none may repeat.
    Mover(const Plan& plan, const Board& board, std::span<const Weight> weights, std::span<const std::uint32_t> holders,
          const Box& window, Random& random)
        : plan_(plan), puzzle_(plan.puzzle), board_(board), weights_(weights), holders_(holders), window_(window),
          random_(random) {}

    /// Null when none was found. The move lasts until the next call.
    const Move* find(std::uint32_t room, const Wish& wish);

private:
    /// A placed neighbour. The first is the one that the room stays joined to at any price.
    struct Link {
        std::uint32_t room = 0;
        std::uint32_t edge = 0;
        /// Its joins with the variant under trial, in `joins_`. None if it has to be lifted.
        std::uint32_t firstJoin = 0;
        std::uint32_t endJoin = 0;
    };
    struct Obstacle {
        Box bounds;
        std::uint32_t piece = 0;
        /// How far the room must keep from it.
        int gap = 0;
    };
    /// The room should be within `slack` of these bounds, or rooms yet to come will not reach.
    struct Leash {
        Box bounds;
        int slack = 0;
    };
    struct Area {
        Box positions;
        /// The first link's join that allows them.
        std::uint32_t join = 0;
    };
    struct Spot {
        Point at;
        std::uint32_t join = 0;
        std::int64_t strain = 0;
        std::int64_t distaste = 0;
    };

    void gatherLinks();
    void gatherLeashes();
    void gatherObstacles();
    const Variant& drawVariant();
    void tryVariant(const Variant& variant);
    bool listAreas(const Variant& variant);
    Box listJoins(Link& link, const Variant& variant, Box within);
    bool narrowAreas(const Link& link, Box hull);
    bool isKeptByWeight(const Passage* passage);
    Spot drawSpot(const Variant& variant);
    bool clearBody();
    bool joinUp(const Link& link, const Spot& spot);
    bool layCorridor(Joint& joint, Point nearAt);
    bool payFor(std::uint32_t piece);
    bool lift(std::uint32_t room);
    bool isKept(std::uint32_t room) const;
    Point pointIn(Box box);

    const Plan& plan_;
    const Puzzle& puzzle_;
    const Board& board_;
    std::span<const Weight> weights_;
    std::span<const std::uint32_t> holders_;
    const Box& window_;
    Random& random_;

    std::uint32_t room_ = 0;
    Wish wish_;
    Few<Link, 8> links_;
    Few<Leash, 16> leashes_;
    Few<Obstacle, 64> obstacles_;
    Few<Join, 192> joins_;
    Few<Area, 96> areas_;
    Few<Area, 96> narrowed_;
    Move trial_;
    /// The price at which the trial can no longer beat the best.
    std::uint64_t ceiling_ = 0;
    Move best_;
    Spot bestSpot_;
};

} // namespace warren
