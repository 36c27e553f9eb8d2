#pragma once

#include "core/art/sprites.h"
#include "core/export/floor_plan.h"

/// Rooms, doors and fixtures as map editors have them: typed objects with named properties that refer to each other.
namespace warren {

struct ObjectReference {
    std::uint32_t floor = 0;
    /// Into that floor's objects.
    std::uint32_t object = 0;
};

struct ObjectProperty {
    /// Unique within its object. A custom field's is the designer's own text.
    std::string name;
    /// A whole number fits 32 bits; a larger one is given as text.
    std::variant<bool, std::int64_t, double, std::string, ObjectReference> value;
};

/// A `DoorTile` is the picture of one tile of a gate.
enum class ObjectGroup : std::uint8_t { Room, Door, DoorTile, Fixture };

struct MapObject {
    ObjectGroup group = ObjectGroup::Fixture;
    /// "room", "corridor", "door", "door_tile", a fixture's kind, "start", "goal", "stairs_down" or "stairs_up".
    std::string type;
    /// Unique among the floor's objects of its type.
    std::string name;
    /// Counted from the top-left of the floor's bounds.
    Box tiles;
    /// Only for a room, and counted from the top-left of `tiles`.
    std::vector<Point> outline;
    /// Empty for a room, and for a door that is no gate.
    ArtTile picture;
    std::vector<ObjectProperty> properties;
};

/// For each floor: its rooms, its doors, and then all that is drawn on the tiles, from the bottom up.
std::vector<std::vector<MapObject>> mapObjectsOf(const Dungeon& dungeon, const std::vector<FloorPlan>& plans,
                                                 const ArtKit& kit);

} // namespace warren
