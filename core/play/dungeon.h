#pragma once

#include "core/layout/layout.h"
#include "core/play/terrain.h"

/// A layout with its locks and fixtures in place. Its parts refer to each other by index, across all floors.
namespace warren {

/// A connection's lock, as it stands after stocking.
struct Gate {
    std::uint32_t floor = 0;
    /// Into that floor's doors.
    std::uint32_t door = 0;
    DoorKind kind = DoorKind::Plain;
    /// Into `Dungeon::items`.
    std::uint32_t key = none;
    bool oneWay = false;

    bool beginsOpen() const { return kind == DoorKind::Plain || kind == DoorKind::Secret; }

    friend bool operator==(const Gate&, const Gate&) = default;
};

/// Why a fixture is where it is. The designer placed the first three, and stocking the rest.
enum class Reason : std::uint8_t {
    Pinned,
    OnASpot,
    InItsRoom,
    KeyOfADoor,
    ItemOfASocket,
    SocketOfADoor,
    PlateOfADoor,
    LeverOfASecret,
    Scattered
};

struct PlacedFixture {
    /// Its kind and settings. For stocked ones too, `item` and `door` are filled in.
    Fixture what;
    /// `what.item` and `what.door` as indexes into `Dungeon::items` and `Dungeon::gates`.
    std::uint32_t item = none;
    std::uint32_t gate = none;
    /// The region from which it is used. It gives the floor and the room.
    std::uint32_t region = none;
    /// On the map.
    Site site;
    Reason reason = Reason::InItsRoom;
    /// Into its room's `fixtures` if the designer placed it.
    std::uint32_t source = none;
    /// For a stocked key or socket item, the gate that it was laid down for.
    std::uint32_t meantFor = none;

    bool isStocked() const { return source == none; }
    bool isPlate(PlateMode mode) const { return what.kind == FixtureKind::Plate && what.mode == mode; }

    friend bool operator==(const PlacedFixture&, const PlacedFixture&) = default;
};

/// Tiles of one room among which the party walks freely.
struct Region {
    std::uint32_t floor = 0;
    /// Into that floor's rooms.
    std::uint32_t room = 0;
    /// A designer's once plate is a region of one tile, so that one which cannot be avoided is known to be pressed.
    std::uint32_t plate = none;
};

/// A step from one region to another: through a door, along stairs or across a plate. The way back is another.
struct Crossing {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint32_t gate = none;
};

struct RoomGround {
    /// Kept alive by `Dungeon::terrains`.
    const Terrain* terrain = nullptr;
    /// The terrain's parts are this region and those after it.
    std::uint32_t firstRegion = 0;
};

/// A floor tile, with the region that holds it.
struct Landing {
    Point at;
    std::uint32_t region = none;
};

struct DungeonFloor {
    /// For each of the layout's rooms.
    std::vector<RoomGround> rooms;
    /// The gate of connection `c` is `firstGate + c`.
    std::uint32_t firstGate = 0;
    /// In the start room: where the party begins or, below the first floor, the stairs back.
    std::optional<Landing> entry;
    /// In the goal room of each floor but the last: the stairs onward.
    std::optional<Landing> stairs;
};

struct Dungeon {
    Layout layout;
    /// The project's, then any that stocking made up.
    std::vector<Item> items;
    std::vector<DungeonFloor> floors;
    std::vector<Gate> gates;
    /// The designer's, then the stocked ones.
    std::vector<PlacedFixture> fixtures;
    std::vector<Region> regions;
    std::vector<Crossing> crossings;
    /// Into the last floor's rooms; `none` unless every floor has a start and a goal.
    std::uint32_t goalRoom = none;
    std::vector<std::shared_ptr<const Terrain>> terrains;

    bool isPlayable() const { return goalRoom != none; }
    bool isGoal(std::uint32_t region) const {
        return regions[region].room == goalRoom && regions[region].floor + 1 == floors.size();
    }
    const Floor& graphOf(std::uint32_t floor) const { return *layout.floors[floor].graph; }
    const PlacedRoom& roomOf(std::uint32_t region) const {
        return layout.floors[regions[region].floor].rooms[regions[region].room];
    }
    const PlacedDoor& doorOf(std::uint32_t gate) const {
        return layout.floors[gates[gate].floor].doors[gates[gate].door];
    }
    /// As the designer set it.
    const Connection& connectionOf(std::uint32_t gate) const {
        return graphOf(gates[gate].floor).connections[doorOf(gate).connection];
    }
    /// A room's id, or a corridor's connection's.
    const std::string& nameOf(std::uint32_t region) const;

    const Terrain::Part& partOf(std::uint32_t region) const;
    /// The region of a room that holds a map tile, or `none`.
    std::uint32_t regionAt(std::uint32_t floor, std::uint32_t room, Point tile) const;
    /// On the map.
    std::vector<Point> tilesOf(std::uint32_t region) const;
};

/// Between a room's template, as drawn, and the map.
Point onMap(const Layout& layout, const PlacedRoom& room, Point asDrawn);
Site onMap(const Layout& layout, const PlacedRoom& room, Site asDrawn);
Point asDrawn(const Layout& layout, const PlacedRoom& room, Point onMap);

/// The first room with this role, or `none`.
std::uint32_t roomWithRole(const Floor& floor, RoomRole role);

/// For hash tables of map tiles.
constexpr std::uint64_t tileKey(Point tile) {
    return std::uint64_t{static_cast<std::uint32_t>(tile.x)} << 32U | static_cast<std::uint32_t>(tile.y);
}

} // namespace warren
