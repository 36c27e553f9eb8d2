#pragma once

#include "core/constraints/socket_table.h"
#include "core/layout/layout.h"

#include <span>

namespace warren {

/// Which end of a connection a room is at.
enum class End : std::uint8_t { From, To };
constexpr End other(End end) {
    return end == End::From ? End::To : End::From;
}

constexpr Point centreOf(Box box) {
    return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

/// Every `a - b`, for `a` in the first box and `b` in the second.
constexpr Box differences(Box a, Box b) {
    return {a.left - b.right, a.top - b.bottom, a.right - b.left, a.bottom - b.top};
}
constexpr Box sums(Box a, Box b) {
    return {a.left + b.left, a.top + b.top, a.right + b.right, a.bottom + b.bottom};
}

/// Whether two boxes share a point, with no branch to mispredict. Neither may be empty.
constexpr bool meet(Box a, Box b) {
    return ((b.right - a.left) | (a.right - b.left) | (b.bottom - a.top) | (a.bottom - b.top)) >= 0;
}
constexpr Point nearestIn(Box box, Point p) {
    return {std::max(std::min(p.x, box.right), box.left), std::max(std::min(p.y, box.bottom), box.top)};
}

/// Where the first tile of a run's door may lie.
inline Box startsOf(const DoorRun& run) {
    return Box::spanning(run.tiles.topLeft(), run.doorAt(run.positionCount() - 1).topLeft());
}

/// A door run in the form that the search reads.
struct Port {
    /// Where the door's first tile may lie.
    Box starts;
    /// Ports alike in facing, length, socket and role have one type.
    std::uint32_t type = 0;
    std::uint16_t length = 1;
    SocketNumber socket = SocketNumber::Plain;
    Facing facing = Facing::North;
    DoorRole role = DoorRole::Any;
    /// The fewest tiles of wall between a door and the nearer corner, the corner included.
    std::uint16_t margin = 0;

    bool serves(End end) const { return role != (end == End::From ? DoorRole::Entrance : DoorRole::Exit); }
    /// The most doors that it can hold: two neighbours need a wall tile between their doors.
    int capacity() const { return (std::max(starts.width(), starts.height()) - 1) / (length + 1) + 1; }

    friend auto operator<=>(const Port&, const Port&) = default;
};

/// For each two facings, a box that holds every offset from a door that faces the first way to one that faces the
/// second.
using DoorSpans = std::array<Box, 16>;
constexpr std::size_t spanIndex(Facing from, Facing to) {
    return static_cast<std::size_t>(from) * 4 + static_cast<std::size_t>(to);
}

/// A template under all the transforms that give it one outline and the same doors.
struct Variant {
    Box bounds;
    std::vector<Box> solid;
    /// Sorted by facing.
    std::vector<Port> ports;
    std::array<std::uint32_t, 5> firstPort{};
    DoorSpans doorSpans;
    std::uint32_t templateIndex = 0;
    std::vector<Transform> transforms;
    bool isBareDoorway = false;

    std::span<const Port> portsFacing(Facing facing) const {
        const auto side = static_cast<std::size_t>(facing);
        return {ports.data() + firstPort[side], ports.data() + firstPort[side + 1]};
    }
};

/// The pieces that every floor of a project is built from.
class Kit {
public:
    Kit(std::shared_ptr<const Catalogue> catalogue, const Registry& registry);
    Kit(const Kit&) = delete;
    Kit& operator=(const Kit&) = delete;

    const std::shared_ptr<const Catalogue>& catalogue() const { return catalogue_; }
    const Project& project() const { return catalogue_->project; }
    const SocketTable& sockets() const { return sockets_; }
    const std::vector<Variant>& variantsOf(std::size_t templateIndex) const { return variants_[templateIndex]; }
    /// Of each template in the set, once. The set must exist.
    const std::vector<const Variant*>& variantsOf(const SetId& set) const { return sets_.at(set); }
    /// One port of each type.
    const std::vector<Port>& portTypes() const { return portTypes_; }

    /// Whether two ports that face each other can be one door, their roles aside.
    bool match(const Port& a, const Port& b) const { return a.length == b.length && sockets_.fit(a.socket, b.socket); }

private:
    std::shared_ptr<const Catalogue> catalogue_;
    SocketTable sockets_;
    std::vector<std::vector<Variant>> variants_;
    std::map<SetId, std::vector<const Variant*>> sets_;
    std::vector<Port> portTypes_;
};

/// Whether two placed variants come nearer than `gap`.
inline bool collide(const Variant& a, Point atA, const Variant& b, Point atB, int gap) {
    const Point offset = atB - atA;
    if (gapBetween(a.bounds, b.bounds + offset) >= gap) {
        return false;
    }
    for (const Box boxA : a.solid) {
        for (const Box boxB : b.solid) {
            if (gapBetween(boxA, boxB + offset) < gap) {
                return true;
            }
        }
    }
    return false;
}

} // namespace warren
