#include "core/edit/art_edits.h"

namespace warren {
namespace {

/// A file may give a layer fewer rows or columns than its template.
Grid<ArtCell>& fittedCells(RoomTemplate& room, std::size_t layer) {
    Grid<ArtCell>& cells = room.art[layer].cells;
    if (cells.size() != room.tiles.size()) {
        Grid<ArtCell> fitted(room.tiles.size());
        for (const Point cell : fitted.box().points()) {
            fitted[cell] = cells.at(cell);
        }
        cells = std::move(fitted);
    }
    return cells;
}

} // namespace

Grid<ArtCell> stampOf(const TilesetId& tileset, Box tiles) {
    Grid<ArtCell> stamp(tiles.size());
    for (const Point tile : tiles.points()) {
        stamp[tile - tiles.topLeft()] = {tileset, tile};
    }
    return stamp;
}

ArtCell patternAt(const Grid<ArtCell>& pattern, Point cell) {
    const auto wrapped = [](int value, int length) { return (value % length + length) % length; };
    return pattern.box().empty() ? ArtCell{}
                                 : pattern[{wrapped(cell.x, pattern.width()), wrapped(cell.y, pattern.height())}];
}

void addArtLayer(RoomTemplate& room, ArtRole role) {
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::count(room.art, name, &ArtLayer::name) > 0;
    };
    room.art.push_back({.name = freeName("art", isTaken), .role = role, .cells = Grid<ArtCell>(room.tiles.size())});
}

void paintArt(RoomTemplate& room, std::size_t layer, std::span<const Point> cells, const Grid<ArtCell>& pattern,
              Point anchor) {
    for (const Point cell : cells) {
        const ArtCell art = patternAt(pattern, cell - anchor);
        if (room.tiles.contains(cell) && !art.empty()) {
            if (room.art.empty()) {
                addArtLayer(room);
            }
            fittedCells(room, std::min(layer, room.art.size() - 1))[cell] = art;
        }
    }
}

void eraseArt(RoomTemplate& room, std::size_t layer, std::span<const Point> cells) {
    for (const Point cell : cells) {
        if (layer < room.art.size() && room.art[layer].cells.contains(cell)) {
            room.art[layer].cells[cell] = {};
        }
    }
}

std::vector<Point> artRegion(const RoomTemplate& room, std::size_t layer, Point start) {
    const auto artAt = [&](Point cell) { return layer < room.art.size() ? room.art[layer].cells.at(cell) : ArtCell{}; };
    const ArtCell wanted = artAt(start);
    Grid<std::uint8_t> seen(room.tiles.size());
    std::vector<Point> region;
    floodFrom(start, [&](Point cell) {
        const bool joins =
            seen.contains(cell) && seen[cell] == 0 && room.tiles[cell] == room.tiles[start] && artAt(cell) == wanted;
        if (joins) {
            seen[cell] = 1;
            region.push_back(cell);
        }
        return joins;
    });
    return region;
}

void mapThemeTile(ArtTheme& theme, Motif motif, Sides sides, const ArtCell& cell, bool asVariant) {
    const ThemeTile entry{motif, sides, cell.tileset, cell.tile, cell.transform};
    if (!asVariant) {
        std::erase_if(theme.tiles, [&](const ThemeTile& each) { return each.motif == motif && each.sides == sides; });
    }
    if (cell.empty()) {
        return;
    }
    // Kept in order, so that the file does not depend on the order of the clicks.
    const auto situation = [](const ThemeTile& each) { return std::pair(each.motif, each.sides); };
    if (std::ranges::find(theme.tiles, entry) == theme.tiles.end()) {
        const auto later = std::ranges::find_if(
            theme.tiles, [&](const ThemeTile& each) { return situation(each) > situation(entry); });
        theme.tiles.insert(later, entry);
    }
}

NewPart addTileset(Project project, Tileset tileset) {
    tileset.id =
        TilesetId(freePartName(project, SubjectKind::Tileset, tileset.id.empty() ? "tileset" : tileset.id.text()));
    Subject part = Subject::of(tileset.id);
    project.tilesets.push_back(std::move(tileset));
    return {std::move(project), std::move(part)};
}

NewPart addTheme(Project project) {
    const ThemeId id(freePartName(project, SubjectKind::Theme, "theme"));
    project.themes.emplace_back(ArtTheme{.id = id});
    return {std::move(project), Subject::of(id)};
}

} // namespace warren
