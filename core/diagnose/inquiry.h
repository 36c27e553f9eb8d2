#pragma once

#include "core/proof/site.h"

namespace warren {

/// One floor under diagnosis, with what is needed to name its parts in a problem. Its references must be sound.
struct Inquiry {
    const Kit& kit;
    const Registry& registry;
    const Floor& floor;
    const Control& control;
    /// See `ProofSite`.
    std::vector<bool> loose;

    std::vector<RoomId> namesOf(const Part& rooms) const;
    /// An error about these rooms and connections, with the doors of their templates and corridors marked.
    Problem errorAbout(std::string code, std::string message, const Part& rooms,
                       const std::vector<std::uint32_t>& edges) const;
};

/// The templates that a room may take by its set and its pin, by index.
std::vector<std::uint32_t> templatesOf(const Kit& kit, const Room& room);
/// Every tile on which a door of the template may lie.
TileMark doorsMarked(const Catalogue& catalogue, std::size_t templateIndex);

/// These rooms, in this order, and the connections among them.
Floor partOf(const Floor& floor, const Part& rooms);

} // namespace warren
