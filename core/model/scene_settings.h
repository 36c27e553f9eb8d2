#pragma once

#include "core/model/fields.h"

namespace warren {

/// How a dungeon is cut into four-sided scenes, for the walk view and for games made of them.
struct SceneSettings {
    /// A scene preloads those whose numbers are at most this far from its own.
    int preload = 3;
    /// A floor with more scenes is split into several locations. 0 never splits.
    int perLocation = 0;
    UnknownKeys unknown;

    friend bool operator==(const SceneSettings&, const SceneSettings&) = default;
};

} // namespace warren
