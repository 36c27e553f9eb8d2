#pragma once

#include "core/solver/board.h"
#include "core/solver/tuning.h"

namespace warren {

/// The price of lifting a room to make way for another. It rises each time the room proves hard to place.
using Weight = std::uint32_t;
/// A room of this weight is never lifted.
inline constexpr Weight immovable = 1U << 30U;

/// A place for a room, its joints to the neighbours that stay, and the rooms that must be lifted first.
struct Move {
    struct EdgeJoint {
        std::uint32_t edge = 0;
        std::uint32_t neighbour = 0;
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
    int leashSlack = tuning::leashSlack;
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
    /// A placed neighbour. They are sorted by weight, and the room stays joined to the first at any price.
    struct Link {
        std::uint32_t room = 0;
        std::uint32_t edge = 0;
        End nearEnd = End::From;
        const LinkRule* rule = nullptr;
        const std::vector<bool>* nearTypes = nullptr;
        const std::vector<bool>* farTypes = nullptr;
        std::uint32_t firstStub = 0;
        std::uint32_t endStub = 0;
    };
    /// A door of a neighbour, or the far door of a corridor on one, that the room could meet.
    struct Stub {
        Box starts;
        const Port* near;
        const Passage* passage;
        const Port* last;
        /// Of the room's door that meets it.
        Facing facing;
    };
    /// Two stubs, of the first two links, that lie so that one room might meet both.
    struct StubPair {
        Box apart;
        std::uint32_t span;
        std::uint32_t first;
        std::uint32_t second;
    };
    /// The room should be within `slack` of these bounds, or rooms yet to come will not reach.
    struct Leash {
        Box bounds;
        int slack = 0;
    };
    struct Spot {
        Point at;
        Join join;
        std::int64_t distaste = 0;
    };
    struct Blockage {
        std::uint32_t piece = nothing;
        /// Positions that this part of the piece rules out.
        Box positions;
    };

    void gatherLinks();
    void gatherLeashes();
    void gatherStubs();
    const Variant& drawVariant();
    void tryAlone();
    void tryBeside();
    void tryBetween();
    Spot bestSpotOf(const Variant& variant, int draws);
    bool drawSpot(const Variant& variant, Spot& spot);
    std::int64_t distasteOf(Box bounds) const;
    Box positionsOf(const Variant& variant) const;
    void appraise(const Variant& variant, Box positions, Point at, std::span<const Join> joins);
    std::optional<Join> findJoin(const Link& link, const Variant& variant, Box positions);
    bool meets(const Link& link, const Port& last, const Port& far) const {
        return puzzle_.kit->match(last, far) && (*link.farTypes)[far.type];
    }
    Blockage blockageAt(const Variant& variant, Point at) const;
    std::uint32_t slideClear(const Variant& variant, Box positions, Point& at) const;
    int gapFrom(std::uint32_t piece) const;
    void tryPair(const Variant& variant, const StubPair& pair, int& spots);
    bool clearBody();
    bool layCorridor(Joint& joint, Point nearAt);
    bool payFor(std::uint32_t piece);
    bool lift(std::uint32_t room);
    bool isKept(std::uint32_t room) const;
    bool isDone() const { return best_.price == 0; }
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
    Few<Stub, 96> stubs_;
    Few<StubPair, 96> pairs_;
    Move trial_;
    Move best_;
};

} // namespace warren
