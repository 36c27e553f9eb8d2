#pragma once

#include "core/geometry/point.h"
#include "core/model/fields.h"
#include "core/model/ids.h"

#include <optional>

namespace warren {

struct Item {
    ItemId id;
    /// A key door uses it up.
    bool consumed = false;
    /// It can be dropped on a hold plate.
    bool heavy = false;
    UnknownKeys unknown;

    friend bool operator==(const Item&, const Item&) = default;
};

enum class FixtureKind : std::uint8_t { Item, Plate, ItemSocket, Switch, Trap, Monster, Loot };
enum class PlateMode : std::uint8_t { Once, Hold };
enum class SwitchStyle : std::uint8_t { Lever, Valve, Console };
enum class FixtureEffect : std::uint8_t { Open, Lock, Toggle };

constexpr bool namesAnItem(FixtureKind kind) {
    return kind == FixtureKind::Item || kind == FixtureKind::ItemSocket;
}
constexpr bool hangsOnAWall(FixtureKind kind) {
    return kind == FixtureKind::ItemSocket || kind == FixtureKind::Switch;
}
constexpr bool worksADoor(FixtureKind kind) {
    return kind == FixtureKind::Plate || hangsOnAWall(kind);
}

/// Where a fixture goes whenever its room uses this template.
struct FixturePin {
    TemplateId templateId;
    /// As the template is drawn: a floor tile, or for a socket or a switch a wall.
    Point at;
    UnknownKeys unknown;

    friend bool operator==(const FixturePin&, const FixturePin&) = default;
};

/// Members that its kind does not use stay at their defaults.
struct Fixture {
    FixtureKind kind = FixtureKind::Item;
    std::optional<ItemId> item;
    PlateMode mode = PlateMode::Once;
    SwitchStyle style = SwitchStyle::Lever;
    bool hidden = false;
    std::optional<ConnectionId> door;
    FixtureEffect effect = FixtureEffect::Open;
    /// A flying monster weighs nothing.
    bool flying = false;
    std::optional<FixturePin> pin;
    UnknownKeys unknown;

    friend bool operator==(const Fixture&, const Fixture&) = default;
};

struct Stocking {
    int keyDoors = 0;
    int secretDoors = 0;
    double itemSocketRate = 0.25;
    double plateRate = 0.2;
    double hiddenSwitchRate = 0.3;
    int monsters = 0;
    /// The share of the monsters that fly.
    double flyerRate = 0.25;
    int loot = 0;
    int traps = 0;
    UnknownKeys unknown;

    friend bool operator==(const Stocking&, const Stocking&) = default;
};

} // namespace warren
