#pragma once

#include "core/playtest/playtest.h"

namespace warren {

/// A gate or a fixture.
struct Thing {
    enum class Kind : std::uint8_t { Gate, Fixture };

    Kind kind = Kind::Gate;
    /// Into the dungeon's gates or fixtures.
    std::uint32_t index = none;

    friend auto operator<=>(const Thing&, const Thing&) = default;
};

/// One of the ways that a thing can look.
struct Pose {
    enum class Kind : std::uint8_t {
        /// An item that has been taken, or a hidden switch that has not been found.
        Absent,
        Open,
        Shut,
        /// A secret door that passes for wall.
        Disguised,
        /// A fixture as play begins.
        Idle,
        /// A plate down, a trap sprung, a socket filled, a chest emptied, or a switch thrown. A toggle is thrown while
        /// its door is latched open.
        Used
    };

    Kind kind = Kind::Absent;
    /// What lies on a hold plate that is `Used`, or `none`.
    std::uint32_t item = none;

    friend auto operator<=>(const Pose&, const Pose&) = default;
};

/// All that play changes in a picture.
struct ViewState {
    std::vector<Pose> gates;
    std::vector<Pose> fixtures;
    /// Each monster's fixture, and where it stands.
    std::vector<std::pair<std::uint32_t, Position>> monsters;

    Pose poseOf(Thing thing) const { return (thing.kind == Thing::Kind::Gate ? gates : fixtures)[thing.index]; }

    friend bool operator==(const ViewState&, const ViewState&) = default;
};

/// As play begins. The dungeon need not be playable.
ViewState viewStateOf(const Dungeon& dungeon);
ViewState viewStateOf(const Playtest& playtest);

} // namespace warren
