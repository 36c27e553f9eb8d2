#pragma once

#include "core/play/dungeon.h"

/// A dungeon as exporters want it: floor by floor, with everything named and each reference an index into its floor's
/// lists, or `none`. Positions are the layout's tiles. Ids are unique within their list, and are still a designer's
/// text.
namespace warren {

struct PlanRoom {
    std::string id;
    TemplateId templateId;
    Transform transform = Transform::Identity;
    bool isCorridor = false;
    RoomRole role = RoomRole::None;
    Box bounds;
    /// Clockwise round its walls. Corner (x, y) is the top-left of tile (x, y).
    std::vector<Point> outline;
    std::vector<std::uint32_t> doors;
    /// The template's, and over them the room's own.
    Fields fields;
};

struct PlanDoor {
    /// The connection's id for its gate; the far door of a corridor adds "_end".
    std::string id;
    ConnectionId connection;
    std::uint32_t fromRoom = none;
    std::uint32_t toRoom = none;
    Box tiles;
    /// From `fromRoom` into `toRoom`.
    Facing facing = Facing::North;
    /// Into `Dungeon::gates`. A door with none is a plain opening.
    std::uint32_t gate = none;
    DoorKind kind = DoorKind::Plain;
    std::optional<ItemId> key;
    bool oneWay = false;
    /// The plates, sockets and switches that work it.
    std::vector<std::uint32_t> workedBy;
    Fields fields;

    std::uint32_t roomBeyond(std::uint32_t room) const { return room == fromRoom ? toRoom : fromRoom; }
};

struct PlanFixture {
    /// Its room's id and its kind: "hall_plate", "hall_plate_2".
    std::string id;
    /// Into `Dungeon::fixtures`.
    std::uint32_t source = none;
    Fixture what;
    Site site;
    std::uint32_t room = none;
    /// The door that it works.
    std::uint32_t door = none;
    bool isStocked = false;
};

struct PlanLanding {
    Point at;
    std::uint32_t room = none;
};

struct FloorPlan {
    FloorId id;
    /// Safe, unique among the floors, and with no ending.
    std::string fileName;
    Box bounds;
    /// These two are in the order of the layout's.
    std::vector<PlanRoom> rooms;
    std::vector<PlanDoor> doors;
    std::vector<PlanFixture> fixtures;
    /// As in `DungeonFloor`.
    std::optional<PlanLanding> entry;
    std::optional<PlanLanding> stairs;
};

std::vector<FloorPlan> floorPlansOf(const Dungeon& dungeon);

} // namespace warren
