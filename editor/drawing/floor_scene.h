#pragma once

#include "core/layout/layout.h"
#include "editor/drawing/room_painter.h"

#include <QString>

namespace warren {

struct Dungeon;

/// One floor of a layout, made ready to paint. It never changes, so any thread may make it and any may paint it.
class FloorScene {
public:
    struct RoomEntry {
        std::shared_ptr<const RoomGeometry> geometry;
        std::vector<Doorway> doorways;
        Box bounds;
        /// A stretch of the room's inside that no other room reaches.
        Box labelArea;
        /// Fit to print on one line.
        QString name;
        RoomRole role = RoomRole::None;
        /// Where play begins or ends in a room with a role, if that is known.
        std::optional<Point> roleTile;
        /// The tiles of its fixtures, which its name keeps clear of.
        std::vector<Point> tokenTiles;
        /// The socket that all its template's doors have, if they agree: the room's biome.
        const Socket* socket = nullptr;
    };

    FloorScene(const Layout& layout, std::size_t floorIndex, const Dungeon* dungeon = nullptr);

    const Catalogue& catalogue() const { return *catalogue_; }
    const FloorLayout& floor() const { return floor_; }
    /// In the order of `floor().rooms`.
    const std::vector<RoomEntry>& rooms() const { return rooms_; }
    Box bounds() const { return bounds_; }

    /// Indexes of the rooms whose bounds meet `tiles`.
    std::vector<std::uint32_t> roomsIn(Box tiles) const;
    /// On a shared wall, a room is preferred to a corridor.
    std::optional<std::uint32_t> roomAt(Point tile) const;
    const PlacedDoor* doorAt(Point tile) const;

private:
    void cutDoorway(const PlacedDoor& door, std::uint32_t room);

    std::shared_ptr<const Catalogue> catalogue_;
    FloorLayout floor_;
    std::vector<RoomEntry> rooms_;
    Box bounds_;
};

} // namespace warren
