#pragma once

#include "core/model/project.h"
#include "core/shape/shape.h"

namespace warren {

/// A project with the shape of each template worked out. It never changes, and every layout of it shares it.
struct Catalogue {
    explicit Catalogue(Project source);

    Project project;
    /// In the order of `project.templates`, untransformed.
    std::vector<Shape> shapes;
};

/// A room or a corridor on the map.
struct PlacedRoom {
    /// Into the graph's rooms, or for a corridor into its connections.
    std::uint32_t source = 0;
    /// Into the project's templates.
    std::uint32_t templateIndex = 0;
    /// The top-left of the transformed template's box.
    Point origin;
    Transform transform = Transform::Identity;
    bool isCorridor = false;

    friend bool operator==(const PlacedRoom&, const PlacedRoom&) = default;
};

/// A direct connection has one door; one with a corridor has two, the `from` end first.
struct PlacedDoor {
    /// Into the graph's connections.
    std::uint32_t connection = 0;
    /// Into `FloorLayout::rooms`, in the connection's direction.
    std::uint32_t fromRoom = 0;
    std::uint32_t toRoom = 0;
    Box tiles;
    /// From `fromRoom` into `toRoom`.
    Facing facing = Facing::North;
    /// The door that carries the connection's lock: its only one, or the one at its `from` end.
    bool isGate = false;
    /// Into the project's sockets, for each room's side of the door.
    std::optional<std::uint16_t> fromSocket;
    std::optional<std::uint16_t> toSocket;

    friend bool operator==(const PlacedDoor&, const PlacedDoor&) = default;
};

struct FloorLayout {
    /// The floor as this seed has it: optional rooms dropped, extra rooms added.
    Shared<Floor> graph;
    /// The graph's rooms in order, then the corridors. A partial floor lacks some.
    std::vector<PlacedRoom> rooms;
    /// In the order of the graph's connections.
    std::vector<PlacedDoor> doors;

    friend bool operator==(const FloorLayout&, const FloorLayout&) = default;
};

struct Layout {
    std::shared_ptr<const Catalogue> catalogue;
    Seed seed{};
    std::vector<FloorLayout> floors;

    const Project& project() const { return catalogue->project; }
    const RoomTemplate& templateOf(const PlacedRoom& room) const { return *project().templates[room.templateIndex]; }
};

/// The smallest box that holds the room's tiles, on the map.
Box boundsOf(const Catalogue& catalogue, const PlacedRoom& room);
Box boundsOf(const Catalogue& catalogue, const FloorLayout& floor);

/// A template's tiles under a transform, with the whole outline as wall and no door cut.
Grid<Tile> closedTiles(const Catalogue& catalogue, std::uint32_t templateIndex, Transform transform);

/// The map tiles of `room` that `door` opens, the door's own included.
std::vector<Point> doorwayTiles(const Catalogue& catalogue, const FloorLayout& floor, const PlacedDoor& door,
                                std::uint32_t room);

/// A name for each of `floor.rooms`, all different: a room's id, or one made from a corridor's connection.
std::vector<std::string> roomNames(const FloorLayout& floor);

} // namespace warren
