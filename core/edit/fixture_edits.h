#pragma once

#include "core/edit/edit_result.h"
#include "core/play/dungeon.h"

#include <functional>

/// Edits to fixtures, and to the tiles that templates mark for them. Items are parts: see core/edit/parts.h.
namespace warren {

/// Names one of the designer's fixtures.
struct FixtureRef {
    FloorId floor;
    RoomId room;
    /// Into the room's fixtures.
    std::size_t index = 0;

    friend bool operator==(const FixtureRef&, const FixtureRef&) = default;
};

/// None for a stocked fixture.
std::optional<FixtureRef> refOf(const Dungeon& dungeon, const PlacedFixture& fixture);
const Fixture* findFixture(const Project& project, const FixtureRef& ref);

/// It becomes the room's last.
EditResult addFixture(Project project, const FloorId& floor, const RoomId& room, const Fixture& fixture);
/// Members that its kind does not use are reset, as is a pin that no longer suits it.
EditResult replaceFixture(Project project, const FixtureRef& ref, Fixture fixture);
EditResult removeFixture(Project project, const FixtureRef& ref);
/// It becomes that room's last, and keeps its door and item but not its pin.
EditResult moveFixture(Project project, const FixtureRef& ref, const FloorId& floor, const RoomId& room);
/// A plain door that it would open becomes a shut one, since opening it would otherwise do nothing.
EditResult wireFixture(Project project, const FixtureRef& ref, const std::optional<ConnectionId>& door);
/// Pins a placed fixture to a map tile of its room. Refuses a tile that could not hold it.
EditResult pinFixture(Project project, const Dungeon& dungeon, const PlacedFixture& fixture, Point tile);
/// The tile of each pin to this template.
std::vector<Point> fixturePins(const Project& project, const TemplateId& drawn);
/// Gives each of those pins, in that order, the tile that `move` makes of its old one.
void moveFixturePins(Project& project, const TemplateId& drawn, const std::function<Point(Point)>& move);

Project restocked(Project project);

enum class TileUse : std::uint8_t { Any, Spot, KeepClear };
/// Tiles that hold nothing are passed over.
RoomTemplate withTileUse(RoomTemplate drawn, const std::vector<Point>& tiles, TileUse use);

} // namespace warren
