#include "core/art/theme_from_art.h"

#include "core/art/built_in.h"
#include "core/art/situations.h"
#include "core/model/limits.h"

#include <map>

namespace warren {
namespace {

/// A theme has one tile a cell: for a floor the ground under any clutter, and otherwise what stands on that ground.
ArtCell tileThatStandsFor(const RoomTemplate& room, Point at) {
    ArtCell found;
    bool isReplaced = false;
    for (const ArtLayer& layer : room.art) {
        if (const ArtCell cell = layer.cells.at(at);
            !cell.empty() && layer.role != ArtRole::Above && layer.opacity == 1) {
            found = isReplaced && room.tiles[at] == Tile::Floor ? found : cell;
            isReplaced = isReplaced || layer.role == ArtRole::Replace;
        }
    }
    return isReplaced ? found : ArtCell{};
}

std::pair<Motif, Sides> situationAt(const RoomTemplate& room, Point at) {
    const Tile kind = room.tiles[at];
    if (kind == Tile::Floor) {
        return {Motif::Floor, {}};
    }
    // Walls do not end towards the outside, or a top wall would be taken for a bottom one.
    const Sides ends = sidesWhere([&](Point step) {
        const Tile next = room.tiles.at(at + step);
        return next != kind && next != Tile::Nothing;
    });
    return {kind == Tile::Wall ? Motif::Wall : Motif::Pit, withoutHiddenCorners(ends)};
}

} // namespace

ArtTheme themeFromArt(const RoomTemplate& room) {
    std::map<std::pair<Motif, Sides>, std::map<std::tuple<TilesetId, Point, Transform>, int>> uses;
    for (const Point at : room.tiles.box().points()) {
        if (const ArtCell cell = tileThatStandsFor(room, at); !cell.empty() && room.tiles[at] != Tile::Nothing) {
            ++uses[situationAt(room, at)][{cell.tileset, cell.tile, cell.transform}];
        }
    }
    ArtTheme theme{.shadows = false};
    for (const auto& [situation, counts] : uses) {
        const int most = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->second;
        for (const auto& [cell, count] : counts) {
            // A rarer tile is likely a piece of something larger, such as a rug.
            if (3 * count > most) {
                const auto& [tileset, tile, transform] = cell;
                theme.tiles.push_back(
                    {situation.first, situation.second, tileset, tile, transform, (10 * count + most - 1) / most});
            }
        }
    }
    return theme;
}

std::optional<Project> withThemeFromArt(const Project& project, const RoomTemplate& room) {
    ArtTheme theme = themeFromArt(room);
    if (theme.tiles.empty() || project.themes.size() >= limits::count) {
        return std::nullopt;
    }
    theme.id = ThemeId(freeName(theme.tiles.front().tileset.text(),
                                [&](const std::string& name) { return findTheme(project, ThemeId(name)) != nullptr; }));
    Project themed = project;
    for (Shared<Floor>& floor : themed.floors) {
        if (!floor->theme) {
            floor.edit().theme = theme.id;
        }
    }
    themed.themes.emplace_back(std::move(theme));
    return themed;
}

} // namespace warren
