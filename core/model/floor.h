#pragma once

#include "core/geometry/transform.h"
#include "core/model/art.h"
#include "core/model/fixture.h"

#include <vector>

namespace warren {

enum class RoomRole : std::uint8_t { None, Start, Goal };
enum class DoorKind : std::uint8_t { Plain, Secret, Key, Shut };
enum class RepeatMode : std::uint8_t { Allow, NoImmediate, None };
enum class Spread : std::uint8_t { Balanced, Compact, Sprawling };

/// The map that a pin was taken from. With it, that seed still gives that map.
struct PinSource {
    Seed seed{};
    /// How many of that seed's rerolls the map had.
    int rerolls = 0;
    /// The map was made with the room's template already pinned.
    bool hadTemplate = false;
    UnknownKeys unknown;

    friend bool operator==(const PinSource&, const PinSource&) = default;
};

/// What the designer has fixed about a room; the generator chooses the rest.
struct Pin {
    TemplateId templateId;
    std::optional<Transform> transform;
    /// The top-left of the transformed template's box.
    std::optional<Point> at;
    std::optional<PinSource> takenFrom;
    UnknownKeys unknown;

    friend bool operator==(const Pin&, const Pin&) = default;
};

struct Room {
    RoomId id;
    SetId set;
    RoomRole role = RoomRole::None;
    /// Where its node is drawn in the graph. The generator never reads it.
    std::optional<Point> position;
    /// Below 1, the share of seeds that have this room.
    double chance = 1;
    std::optional<Pin> pin;
    std::vector<Fixture> fixtures;
    Fields fields;
    UnknownKeys unknown;

    friend bool operator==(const Room&, const Room&) = default;
};

struct Connection {
    ConnectionId id;
    RoomId from;
    RoomId to;
    /// None joins the rooms directly.
    std::optional<SetId> corridor;
    /// The way in which `to` lies from `from`.
    std::optional<Facing> direction;
    DoorKind door = DoorKind::Plain;
    std::optional<ItemId> key;
    bool oneWay = false;
    Fields fields;
    UnknownKeys unknown;

    friend bool operator==(const Connection&, const Connection&) = default;
};

enum class AttachTo : std::uint8_t { AnyRoom, DeadEnd };

/// Adds rooms that are not in the graph, each off a different room chosen by the seed.
struct ExtraRooms {
    /// The rooms are named after it.
    RoomId id;
    SetId set;
    std::optional<SetId> corridor;
    int count = 1;
    /// The chance of each of the `count` rooms.
    double chance = 1;
    AttachTo attachTo = AttachTo::AnyRoom;
    /// When not empty, only rooms of these sets take one.
    std::vector<SetId> offSets;
    bool offStart = false;
    bool offGoal = false;
    bool secret = false;
    UnknownKeys unknown;

    friend bool operator==(const ExtraRooms&, const ExtraRooms&) = default;
};

/// After `seed` has been laid out, these rooms are placed again while all the others stay.
struct Reroll {
    Seed seed{};
    std::vector<RoomId> rooms;
    UnknownKeys unknown;

    friend bool operator==(const Reroll&, const Reroll&) = default;
};

struct Floor {
    FloorId id;
    int minDistance = 1;
    RepeatMode repeat = RepeatMode::Allow;
    std::optional<int> maxWidth;
    std::optional<int> maxHeight;
    Spread spread = Spread::Balanced;
    std::optional<Stocking> stocking;
    std::vector<Room> rooms;
    std::vector<Connection> connections;
    std::vector<ExtraRooms> extraRooms;
    std::vector<Reroll> rerolls;
    /// None is the default theme.
    std::optional<ThemeId> theme;
    UnknownKeys unknown;

    friend bool operator==(const Floor&, const Floor&) = default;
};

/// The id that a connection gets when it is given none.
inline std::string connectionName(const RoomId& from, const RoomId& to) {
    return from.text() + '-' + to.text();
}

} // namespace warren
