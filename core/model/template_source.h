#pragma once

#include "core/model/fields.h"

#include <optional>
#include <vector>

namespace warren {

/// `Outline` walls the room round and nothing else. `SolidTiles` are those that their tileset marks, on any layer.
enum class WallsFrom : std::uint8_t { Outline, Layer, SolidTiles };

/// Which cells of a map are walls.
struct WallChoice {
    WallsFrom from = WallsFrom::Outline;
    std::string layer;
    /// The layer's IntGrid values or tile ids that count. Empty leaves it to their names.
    std::vector<int> values;
    /// With a layer: the solid tiles of the other layers are walls too, such as crates and pillars.
    bool alsoSolid = false;
    UnknownKeys unknown;

    friend bool operator==(const WallChoice&, const WallChoice&) = default;
};

/// The map that a template was imported from.
struct TemplateSource {
    /// Relative in the project's file and absolute once loaded, like a tileset's image.
    std::string file;
    /// The iid of an LDtk level.
    std::string level;
    /// The editor imports it again when it changes.
    bool linked = false;
    /// None guesses each time.
    std::optional<WallChoice> walls;
    /// Of what the map last gave, so that edits made since are lost only when the map has really changed.
    std::string digest;
    UnknownKeys unknown;

    friend bool operator==(const TemplateSource&, const TemplateSource&) = default;
};

} // namespace warren
