#pragma once

#include "core/extension/registry.h"
#include "core/layout/layout.h"

namespace warren {

/// One manual door or hybrid line of a template, or with no line all of its simple doors.
struct DoorRef {
    TemplateId templateId;
    /// Into `Doors::lines`.
    std::optional<std::size_t> line;

    friend bool operator==(const DoorRef&, const DoorRef&) = default;
};

/// The first thing, in this order, that keeps two doors apart.
enum class DoorObstacle : std::uint8_t { None, Length, Socket, Role, Facing, Overlap };

struct DoorMatch {
    DoorRef door;
    /// Where that door may lie, in its template as drawn.
    std::vector<Point> tiles;
    DoorObstacle obstacle = DoorObstacle::None;
    /// A sentence that says why not; empty when they can be joined.
    std::string reason;

    bool fits() const { return obstacle == DoorObstacle::None; }
};

/// How `door` stands with every usable door of the project, those of its own template included: first the ones that it
/// can join, then the rest, each in the project's order. Empty if the door does not exist or cannot be used at all.
std::vector<DoorMatch> doorCompatibility(const Catalogue& catalogue, const DoorRef& door,
                                         const Registry& registry = {});

} // namespace warren
