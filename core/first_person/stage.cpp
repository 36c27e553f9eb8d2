#include "core/first_person/stage.h"

#include "core/art/built_in.h"
#include "core/first_person/figures/pen.h"
#include "core/first_person/figures/stonework.h"

#include <cmath>
#include <span>

namespace warren::raycast {
namespace {

constexpr float chasmDepth = 2;
constexpr float liquidDepth = 0.4F;

int wornVariant(Point tile, int key) {
    const float chance = speckle(tile.x, tile.y, key);
    return static_cast<int>(chance * (0.5F + chance / 2) * stoneVariants);
}

int wrappedInto(int value, int period) {
    return (value % period + period) % period;
}

int nearestTile(float at) {
    return static_cast<int>(std::floor(at + 0.5F));
}

} // namespace

Panel Panel::upright(Spot foot, Point outwards, float width, float height, Recipe recipe, Finish finish) {
    const bool isSide = outwards.x != 0;
    const Spot half{isSide ? 0 : width / 2, isSide ? width / 2 : 0};
    constexpr float nudge = 0.001F;
    return {isSide ? Plane::Side : Plane::Front,
            {foot.x - half.x, foot.y - half.y, foot.z},
            {foot.x + half.x, foot.y + half.y, foot.z + height},
            {nearestTile(foot.x + static_cast<float>(outwards.x) * nudge),
             nearestTile(foot.y + static_cast<float>(outwards.y) * nudge)},
            std::move(recipe),
            finish};
}

Panel Panel::flat(Point cell, float z, float side, Recipe recipe, Finish finish) {
    const Spot middle{static_cast<float>(cell.x), static_cast<float>(cell.y), z};
    return {Plane::Flat,
            {middle.x - side / 2, middle.y - side / 2, z},
            {middle.x + side / 2, middle.y + side / 2, z},
            cell,
            std::move(recipe),
            finish,
            finish != Finish::Bright};
}

Stage::Stage(const Scenery& source, const Camera& eye) : scenery(source), camera(eye), places_(extent.size()) {
    const Dungeon& dungeon = scenery.dungeon;
    const Scenery::Level& level = scenery.levels[camera.floor];
    if (level.painted) {
        art_ = level.painted->artOf(
            Box::spanning(tileSeenAt(camera, extent.topLeft()), tileSeenAt(camera, extent.bottomRight())));
    }
    std::vector<Point> roomCells;
    for (const Point cell : extent.points()) {
        Place& place = places_[cell - extent.topLeft()];
        place.cell = level.tiles.at(tileSeenAt(camera, cell));
        if (place.cell.tile != Tile::Floor && place.cell.tile != Tile::Pit) {
            continue;
        }
        place.decor = level.decors[place.cell.room];
        place.isOpen = true;
        place.looksOpen = true;
        place.ceiling = place.cell.door == none ? ceilingHeight : doorHeight;
        if (place.cell.tile == Tile::Pit) {
            place.floor = place.decor->pit && !hasLiquidPits(*place.decor->pit) ? -chasmDepth : -liquidDepth;
        }
        if (place.cell.door == none) {
            roomCells.push_back(cell);
        } else if (const std::uint32_t gate = gateOfDoor(dungeon, camera.floor, place.cell.door); gate != none) {
            place.looksOpen = dungeon.gates[gate].kind != DoorKind::Secret;
        }
    }
    for (const Point cell : roomCells) {
        for (const Facing facing : allFacings) {
            hangOn(cell, stepTowards(facing));
        }
    }
}

void Stage::hangOn(Point cell, Point outwards) {
    const TileMap::Cell& wall = at(cell - outwards).cell;
    if (wall.tile != Tile::Wall || wall.fixture != none || !paintOn(cell - outwards, Paint::Ground).empty()) {
        return;
    }
    const Point tile = tileSeenAt(camera, cell);
    const Point behind = tileSeenAt(camera, cell - outwards);
    // Evenly spaced along each wall, and out of step from one wall to the next.
    constexpr int spacing = 5;
    const int beat = wrappedInto(behind.x + 2 * behind.y, spacing);
    const float chance = speckle(tile.x + behind.x, tile.y + behind.y, 20);
    if (beat == 0 && chance < 0.8F) {
        hangings_.push_back({Figure::Torch, cell, outwards});
    } else if (beat != 0 && chance < 0.1F && at(cell).decor->wall) {
        hangings_.push_back({chance < 0.05F   ? Figure::Banner
                             : chance < 0.08F ? Figure::Niche
                                              : Figure::Grate,
                             cell, outwards});
    }
}

std::vector<Coat> Stage::paintOn(Point cell, Paint wanted) const {
    std::vector<Coat> coats;
    for (std::size_t index = themeLayerCount; index < art_.layers.size(); ++index) {
        const TileLayer& layer = art_.layers[index];
        const ArtTile tile = layer.tiles.at(tileSeenAt(camera, cell) - art_.bounds.topLeft());
        if (const auto size = scenery.textures.sizeOf(tile)) {
            const bool stands = at(cell).isOpen && (size->height > scenery.kit.cellPixels() ||
                                                    (tile.sheet == 0 && isFurniture({tile.column, tile.row})));
            if (wanted == (stands ? Paint::Upright : layer.isAbove ? Paint::Overhead : Paint::Ground)) {
                coats.push_back(Coat::of(tile, layer.opacity));
            }
        }
    }
    return coats;
}

std::vector<Coat> Stage::paintOnWall(Point wall, std::uint32_t room) const {
    const Point tile = tileSeenAt(camera, wall);
    const auto isBare = [&](const TileLayer& layer) { return layer.tiles.at(tile - art_.bounds.topLeft()).empty(); };
    if (art_.layers.empty() || !std::ranges::all_of(std::span(art_.layers).first(themeLayerCount), isBare)) {
        return paintOn(wall, Paint::Ground);
    }
    // Art that is drawn from above shows a wall's front only where floor lies below it. The rest is the wall's top.
    const Scenery::Level& level = scenery.levels[camera.floor];
    const Paintwork* paintwork = level.paintwork[room];
    if (paintwork == nullptr) {
        return {};
    }
    const Transform turn = scenery.dungeon.layout.floors[camera.floor].rooms[room].transform;
    const TileMap::Cell below = level.tiles.at(tile + stepTowards(Facing::South));
    const bool isFront = (turn == Transform::Identity || turn == Transform::FlipX) && below.room == room &&
                         below.door == none && (below.tile == Tile::Floor || below.tile == Tile::Pit);
    std::vector<Coat> coats = paintOn(wall, Paint::Ground);
    if (paintwork->wallFront.empty()) {
        return coats;
    }
    if (isFront && coats.size() > 1 && paintwork->isGround(coats.front().tile)) {
        // A pillar or a crate is drawn standing on the floor, which must not show round it on a wall.
        coats.erase(coats.begin());
        coats.insert(coats.begin(), paintwork->wallFront.begin(), paintwork->wallFront.end());
    }
    return isFront ? coats : paintwork->wallFront;
}

std::vector<ArtTile> Stage::furnitureOn(Point cell) const {
    std::vector<ArtTile> tiles;
    for (Coat coat : paintOn(cell, Paint::Upright)) {
        // It has turned with its room, but must not lie on its side.
        coat.tile.transform = Transform::Identity;
        tiles.push_back(coat.tile);
    }
    return tiles;
}

Recipe Stage::masonry(Drawing drawing, std::optional<ArtTile> own, std::vector<Coat> paint) const {
    if (own && scenery.textures.sizeOf(*own)) {
        paint.insert(paint.begin(), {*own});
    }
    // One variant under all paint keeps the number of textures down.
    drawing.variant = paint.empty() ? drawing.variant : 0;
    return {drawing, std::move(paint)};
}

Panel Stage::floorOf(Point cell) const {
    const Place& place = at(cell);
    const Point tile = tileSeenAt(camera, cell);
    const bool isPit = place.cell.tile == Tile::Pit;
    const std::optional<Stone> stone = isPit ? place.decor->pit : place.decor->floor;
    const Drawing drawing{isPit ? Figure::PitBottom : Figure::Floor, stone.value_or(place.decor->stone()),
                          wornVariant(tile, 21)};
    const ArtTile own = place.decor->look->tileFor(isPit ? Motif::Pit : Motif::Floor, {}, tile);
    return Panel::flat(cell, place.floor, 1,
                       masonry(drawing, stone ? std::nullopt : std::optional(own), paintOn(cell, Paint::Ground)),
                       isPit && stone == Stone::Ember ? Panel::Finish::Glowing : Panel::Finish::Masonry);
}

Panel Stage::ceilingOf(Point cell) const {
    const Place& place = at(cell);
    const Point tile = tileSeenAt(camera, cell);
    const bool hasBeam = place.cell.door == none && wrappedInto(tile.x, 3) == 0;
    // The nearest thing to a wall with no ends would be a corner, which does not tile.
    const Look& look = *place.decor->look;
    const Sides ends = look.maps(Motif::Wall, {}) ? Sides{} : sidesOf(Neighbour::South);
    const auto own = place.decor->wall ? std::nullopt : std::optional(look.tileFor(Motif::Wall, ends, tile));
    return Panel::flat(
        cell, place.ceiling, 1,
        masonry({Figure::Ceiling, place.decor->stone(), hasBeam ? 1 : 0}, own, paintOn(cell, Paint::Overhead)),
        Panel::Finish::Masonry);
}

Panel Stage::wallOf(Point cell, Point outwards) const {
    const Decor& decor = *at(cell).decor;
    const Point tile = tileSeenAt(camera, cell - outwards);
    const auto own =
        decor.wall ? std::nullopt : std::optional(decor.look->tileFor(Motif::Wall, sidesOf(Neighbour::South), tile));
    // A door has no paint of its own, so the wall over it, or that hides it, goes on from the wall beside it.
    Point painted = cell - outwards;
    while (at(painted).cell.door != none) {
        painted = painted + Point{outwards.y, outwards.x};
    }
    return Panel::upright(
        footOfWall(cell, outwards), outwards, 1, ceilingHeight,
        masonry({Figure::Wall, decor.stone(), wornVariant(tile, 22)}, own, paintOnWall(painted, at(cell).cell.room)),
        Panel::Finish::Masonry);
}

Panel Stage::pitWallOf(Point cell, Point outwards) const {
    Panel panel = wallOf(cell, outwards);
    const Decor& decor = *at(cell).decor;
    panel.least.z = -chasmDepth;
    panel.most.z = 0;
    panel.recipe.drawing = {Figure::PitWall, decor.stone()};
    panel.recipe.coats.resize(decor.wall ? 0 : std::min<std::size_t>(panel.recipe.coats.size(), 1));
    return panel;
}

} // namespace warren::raycast
