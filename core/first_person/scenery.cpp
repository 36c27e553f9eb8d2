#include "core/first_person/scenery.h"

#include "core/art/built_in.h"
#include "core/art/item_colours.h"
#include "core/art/sprites.h"
#include "core/edit/item_edits.h"

namespace warren::raycast {
namespace {

/// The built-in tiles are drawn from above, so views have stone of their own for each built-in theme.
std::optional<Stone> stoneOf(const Look& look, Motif motif) {
    const ArtTile tile = look.tileFor(motif, motif == Motif::Wall ? sidesOf(Neighbour::South) : Sides{});
    const auto isIt = [&](const ThemeTile& each) {
        return tile.sheet == 0 && each.motif == motif && each.tile == Point{tile.column, tile.row};
    };
    for (const std::uint32_t theme : indexesOf(builtInThemes())) {
        if (std::ranges::any_of(builtInThemes()[theme].tiles, isIt)) {
            return static_cast<Stone>(theme);
        }
    }
    return std::nullopt;
}

Paintwork paintworkOf(const ArtKit& kit, const RoomTemplate& drawn) {
    Paintwork paintwork;
    std::map<std::vector<Coat>, int> counts;
    for (const Point cell : drawn.tiles.box().points()) {
        const bool isFront =
            drawn.tiles[cell] == Tile::Wall && drawn.tiles.at(cell + stepTowards(Facing::South)) == Tile::Floor;
        if (!isFront && drawn.tiles[cell] != Tile::Floor) {
            continue;
        }
        std::vector<Coat> coats;
        bool replaces = false;
        for (const ArtLayer& layer : drawn.art) {
            if (const ArtTile tile = kit.tileOf(layer.cells.at(cell)); !tile.empty() && layer.role != ArtRole::Above) {
                coats.push_back(Coat::of(tile, layer.opacity));
                replaces = replaces || layer.role == ArtRole::Replace;
            }
        }
        if (replaces && isFront) {
            ++counts[coats];
        } else if (replaces) {
            const ArtTile lowest = coats.front().tile;
            paintwork.ground.insert({lowest.sheet, lowest.column, lowest.row});
        }
    }
    const auto commonest = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    paintwork.wallFront = commonest == counts.end() ? std::vector<Coat>() : commonest->first;
    return paintwork;
}

} // namespace

Scenery::Scenery(const Dungeon& source, std::vector<ViewSheet> sheets)
    : dungeon(source), kit(source.layout.project()), textures(std::move(sheets)), start(viewStateOf(source)),
      fixturesOfGate_(source.gates.size(), source.fixtures, [](const PlacedFixture& each) { return each.gate; }) {
    const Layout& layout = dungeon.layout;
    for (const std::uint32_t floor : indexesOf(layout.floors)) {
        Level level{TileMap(dungeon, floor), {}, {}, {}, endTileOf(dungeon, floor)};
        for (const std::uint32_t room : indexesOf(layout.floors[floor].rooms)) {
            const Look& look = lookOf(kit, layout, floor, room);
            Decor& decor = decors_[&look];
            if (decor.look == nullptr) {
                decor = {&look, stoneOf(look, Motif::Wall), stoneOf(look, Motif::Floor), stoneOf(look, Motif::Pit)};
            }
            level.decors.push_back(&decor);
            const PlacedRoom& placed = layout.floors[floor].rooms[room];
            const RoomTemplate& drawn = layout.templateOf(placed);
            if (drawn.art.empty()) {
                level.paintwork.push_back(nullptr);
                continue;
            }
            const auto [paintwork, isNew] = paintwork_.try_emplace(placed.templateIndex);
            if (isNew) {
                paintwork->second = paintworkOf(kit, drawn);
            }
            level.paintwork.push_back(&paintwork->second);
            if (!level.painted) {
                level.painted.emplace(kit, *layout.catalogue, layout.floors[floor]);
            }
        }
        levels.push_back(std::move(level));
    }
    for (const std::uint32_t item : indexesOf(dungeon.items)) {
        itemMotifs_.push_back(looksLikeAKey(dungeon.items[item]) ? Motif::Key : motifOfItem(dungeon, item));
    }
}

Recipe Scenery::recipeOf(const Decor& decor, Motif motif, const Drawing& drawing) const {
    const ArtTile tile = decor.look->tileFor(motif);
    return tile.sheet != 0 && textures.sizeOf(tile) ? Recipe{{}, {{tile}}} : Recipe{drawing};
}

Pixel Scenery::colourOfItem(std::uint32_t item) const {
    return item == none ? 0xff8890a0 : itemColour(dungeon.items, item);
}

Recipe Scenery::recipeOfItem(const Decor& decor, std::uint32_t item) const {
    constexpr std::uint32_t bowShapes = 4;
    const Motif motif = item == none ? Motif::Item : itemMotifs_[item];
    const Figure figure = motif == Motif::Key ? Figure::Key : motif == Motif::Item ? Figure::Gem : Figure::Crate;
    return recipeOf(decor, motif, {figure, {}, static_cast<int>(item % bowShapes), colourOfItem(item)});
}

std::vector<Pose> Scenery::posesOf(Thing thing) const {
    using enum Pose::Kind;
    std::vector<Pose> poses;
    if (thing.kind == Thing::Kind::Gate) {
        const Gate& gate = dungeon.gates[thing.index];
        poses.push_back({Open});
        if (!gate.beginsOpen() || !fixturesOfGate_[thing.index].empty()) {
            poses.push_back({Shut});
        }
        if (gate.kind == DoorKind::Secret) {
            poses.push_back({Disguised});
        }
        return poses;
    }
    const PlacedFixture& fixture = dungeon.fixtures[thing.index];
    poses.push_back({Idle});
    poses.push_back({fixture.what.kind == FixtureKind::Item ? Absent : Used});
    if (fixture.isPlate(PlateMode::Hold)) {
        for (const std::uint32_t item : indexesOf(dungeon.items)) {
            if (dungeon.items[item].heavy) {
                poses.push_back({Used, item});
            }
        }
    }
    return poses;
}

} // namespace warren::raycast
