#pragma once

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

enum class FixtureKind : std::uint8_t { Item, Plate, ItemSocket, Switch };
enum class PlateMode : std::uint8_t { Once, Hold };
enum class SwitchStyle : std::uint8_t { Lever, Valve, Console };
enum class FixtureEffect : std::uint8_t { Open, Lock, Toggle };

/// Members that its kind does not use stay at their defaults.
struct Fixture {
    FixtureKind kind = FixtureKind::Item;
    std::optional<ItemId> item;
    PlateMode mode = PlateMode::Once;
    SwitchStyle style = SwitchStyle::Lever;
    bool hidden = false;
    std::optional<ConnectionId> door;
    FixtureEffect effect = FixtureEffect::Open;
    UnknownKeys unknown;

    friend bool operator==(const Fixture&, const Fixture&) = default;
};

struct Stocking {
    int keyDoors = 0;
    int secretDoors = 0;
    double itemSocketRate = 0.25;
    double plateRate = 0.2;
    double hiddenSwitchRate = 0.3;
    UnknownKeys unknown;

    friend bool operator==(const Stocking&, const Stocking&) = default;
};

} // namespace warren
