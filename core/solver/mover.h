#pragma once

#include "core/solver/surroundings.h"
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
    /// For each variant, how many places are drawn, and how many of those that suit the wish best are tried.
    int draws = tuning::drawsOnLeash;
    int places = tuning::placesOnLeash;
    int leashSlack = tuning::leashSlack;
    /// Whether the room must lie in the window though the floor has no greatest size.
    bool isFenced = false;
};

/// Finds a cheap move for one room by sampling: variants by their weights, places from where the doors meet.
class Mover {
public:
    /// All floors lie within `window`. `holders` has the room that uses each template, when none may repeat.
    Mover(const Plan& plan, const Board& board, std::span<const Weight> weights, std::span<const std::uint32_t> holders,
          const Box& window, Random& random)
        : plan_(plan), puzzle_(plan.puzzle), board_(board), weights_(weights), holders_(holders), window_(window),
          random_(random), surroundings_(board) {}
    Mover(const Mover&) = delete;
    Mover& operator=(const Mover&) = delete;

    /// Null when none was found. The move lasts until the next call.
    const Move* find(std::uint32_t room, const Wish& wish);

private:
    /// A placed neighbour. They are sorted by weight, and the room stays joined to the first at any price.
    struct Link {
        std::uint32_t room;
        std::uint32_t edge;
        End nearEnd;
        const LinkRule* rule;
        const TypeSet* nearTypes;
        const TypeSet* farTypes;
    };
    /// A door of a neighbour, or the far door of a corridor on one, that the room could meet.
    struct Stub {
        Box starts;
        const Port* near;
        const Passage* passage;
        const Port* last;
        std::uint16_t margin;
    };
    /// A link's stubs, by the facing of the room's door that would meet them.
    struct Stubs {
        std::array<Few<Stub, 16>, 4> byFacing;
        std::array<Box, 4> starts;
    };
    /// Two stubs, of the first two links, that lie so that one room might meet both.
    struct StubPair {
        Box apart;
        std::size_t span;
        const Stub* first;
        const Stub* second;
    };
    /// The room should be within `slack` of these bounds, or rooms yet to come will not reach.
    struct Leash {
        Box bounds;
        int slack = 0;
    };
    /// A place where doors meet. Bodies may overlap there.
    struct Spot {
        const Variant* variant = nullptr;
        Box positions;
        Point at;
        /// For the first links; the room is joined to any others where it can be.
        std::array<JoinDoors, 2> doors;
        std::uint32_t joined = 0;
        /// What it is reckoned to cost, until it is appraised.
        std::uint32_t toll = 0;
    };

    // mover.cpp
    void gatherLinks();
    const Variant& drawVariant();
    void tryAlone();
    Box positionsOf(const Variant& variant) const;
    /// False if that leaves none.
    bool keepInWindow(const Variant& variant, Box& positions) const {
        if (!wish_.isFenced && puzzle_.limit == Size{unbounded, unbounded}) {
            return true;
        }
        positions = intersection(positions, positionsOf(variant));
        return !positions.empty();
    }
    Box reachOf(const Link& link) const;
    void survey(Box region);
    void consider(Spot& spot);
    void settleForBlocked();
    int gapFrom(std::uint32_t piece) const;
    bool meets(const Link& link, const Port& last, const Port& far) const {
        return puzzle_.kit->match(last, far) && (*link.farTypes)[far.type];
    }
    bool isDone() const { return best_->price <= leastPrice_; }
    Point pointIn(Box box);
    /// With no branch to mispredict.
    static std::int64_t leastOf(std::span<const std::int64_t> ranks) {
        std::int64_t least = INT64_MAX;
        for (const std::int64_t rank : ranks) {
            least = std::min(least, rank);
        }
        return least;
    }

    // mover_beside.cpp
    void tryBeside();
    void gatherLeashes();
    void tryWished(const Variant& variant);
    void trySpot(Spot& spot);
    bool drawSpot(Spot& spot);
    std::int64_t distasteOf(Box bounds) const;

    // mover_between.cpp
    void tryBetween();
    void gatherStubs(const Link& link, Box within, Stubs& stubs) const;
    std::span<const StubPair> pairStubs();
    bool fitPair(const StubPair& pair, Spot& spot);
    std::optional<JoinDoors> findDoors(const Link& link, const Variant& variant, Box& positions) const;

    // mover_pricing.cpp
    void appraise(const Spot& spot, bool isClear);
    bool hits(const Spot& spot, std::uint32_t piece) const;
    bool isFree(const Spot& spot) const;
    bool clearBody(const Spot& spot);
    bool layCorridor(Joint& joint, Point nearAt);
    std::uint32_t roomToLiftFor(std::uint32_t piece) const;
    bool lift(std::uint32_t room);
    bool isKept(std::uint32_t room) const;

    const Plan& plan_;
    const Puzzle& puzzle_;
    const Board& board_;
    std::span<const Weight> weights_;
    std::span<const std::uint32_t> holders_;
    const Box& window_;
    Random& random_;

    std::uint32_t room_ = 0;
    const Pool* pool_ = nullptr;
    Wish wish_;
    /// The neighbour's ports take turns, so that a few tries cover all its sides.
    std::size_t nextPort_ = 0;
    Few<Link, 8> links_;
    /// The links from here on are lifted whatever the place, which costs `leastPrice_`.
    std::size_t firstLiftedLink_ = 0;
    std::uint64_t leastPrice_ = 0;
    Few<Leash, 16> leashes_;
    std::array<Stubs, 2> stubs_;
    /// It only grows; `pairStubs` says how many count.
    Few<StubPair, 96> pairs_;
    Surroundings surroundings_;
    std::array<Spot, tuning::mostDraws> drawn_;
    bool isSurveyed_ = false;
    Few<Spot, 48> blocked_;
    std::array<Move, 2> moves_;
    Move* trial_ = &moves_[0];
    Move* best_ = &moves_[1];
};

} // namespace warren
