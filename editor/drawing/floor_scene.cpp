#include "editor/drawing/floor_scene.h"

#include "core/art/sprites.h"
#include "core/play/dungeon.h"
#include "editor/drawing/printable.h"

#include <map>

namespace warren {
namespace {

/// The box of the outline that holds the largest lettering, less its walls.
Box labelAreaOf(const Outline& outline) {
    const auto worth = [](Box box) { return std::min(box.width(), 3 * box.height()) * (box.height() + 12); };
    Box best;
    for (const Box box : outline.solid) {
        if (worth(box.grown(-1)) > worth(best)) {
            best = box.grown(-1);
        }
    }
    return best;
}

const Socket* commonSocketOf(const Shape& shape, const Project& project) {
    const auto first = shape.doors.empty() ? std::nullopt : shape.doors.front().socket;
    const bool agree = std::ranges::all_of(shape.doors, [&](const DoorRun& run) { return run.socket == first; });
    return first && agree ? findById(project.sockets, *first) : nullptr;
}

/// What all rooms of one template and transform share, with the template's top-left at (0, 0).
FloorScene::RoomEntry entryOf(const Catalogue& catalogue, const PlacedRoom& room) {
    const Shape& shape = catalogue.shapes[room.templateIndex];
    return {.geometry = std::make_shared<RoomGeometry>(closedTiles(catalogue, room.templateIndex, room.transform)),
            .bounds = boundsOf(catalogue, room) - room.origin,
            .labelArea = labelAreaOf(transformed(shape.outline, room.transform, shape.size)),
            .socket = commonSocketOf(shape, catalogue.project)};
}

} // namespace

FloorScene::FloorScene(const Layout& layout, std::size_t floorIndex, const Dungeon* dungeon)
    : catalogue_(layout.catalogue), floor_(layout.floors[floorIndex]) {
    const std::vector<std::string> names = roomNames(floor_);
    std::map<std::pair<std::uint32_t, Transform>, RoomEntry> shared;
    rooms_.reserve(floor_.rooms.size());
    for (const PlacedRoom& room : floor_.rooms) {
        RoomEntry& common = shared[{room.templateIndex, room.transform}];
        if (!common.geometry) {
            common = entryOf(*catalogue_, room);
        }
        RoomEntry& entry = rooms_.emplace_back(common);
        entry.bounds = entry.bounds + room.origin;
        entry.labelArea = entry.labelArea + room.origin;
        entry.name = printable(names[rooms_.size() - 1]);
        entry.role = room.isCorridor ? RoomRole::None : floor_.graph->rooms[room.source].role;
        bounds_ = united(bounds_, entry.bounds);
    }
    for (const PlacedDoor& door : floor_.doors) {
        cutDoorway(door, door.fromRoom);
        cutDoorway(door, door.toRoom);
    }
    if (dungeon == nullptr) {
        return;
    }
    for (const PlacedFixture& fixture : dungeon->fixtures) {
        if (const Region& region = dungeon->regions[fixture.region]; region.floor == floorIndex) {
            rooms_[region.room].tokenTiles.push_back(fixture.site.at);
        }
    }
    if (dungeon->isPlayable()) {
        if (const auto& entry = dungeon->floors[floorIndex].entry) {
            rooms_[roomWithRole(*floor_.graph, RoomRole::Start)].roleTile = entry->at;
        }
        rooms_[roomWithRole(*floor_.graph, RoomRole::Goal)].roleTile =
            endTileOf(*dungeon, static_cast<std::uint32_t>(floorIndex));
    }
}

void FloorScene::cutDoorway(const PlacedDoor& door, std::uint32_t room) {
    // The tiles come one line through the wall at a time, and lines may differ in depth.
    const Point inwards = stepTowards(room == door.toRoom ? door.facing : opposite(door.facing));
    std::vector<Box> lines;
    for (const Point tile : doorwayTiles(*catalogue_, floor_, door, room)) {
        if (!lines.empty() && (lines.back().contains(tile - inwards) || lines.back().contains(tile + inwards))) {
            lines.back() = united(lines.back(), Box::at(tile));
        } else {
            lines.push_back(Box::at(tile));
        }
    }
    RoomEntry& entry = rooms_[room];
    for (const Box line : lines) {
        const Point beyond = (inwards < Point{} ? line.topLeft() : line.bottomRight()) + inwards;
        const bool meetsFloor = entry.geometry->tiles.at(beyond - floor_.rooms[room].origin) == Tile::Floor;
        const Point reach = meetsFloor && inwards > Point{} ? inwards : Point{};
        entry.doorways.push_back(
            {areaOf(line), areaOf(line).adjusted(0, 0, reach.x * shadowDepth, reach.y * shadowDepth)});
    }
}

std::vector<std::uint32_t> FloorScene::roomsIn(Box tiles) const {
    std::vector<std::uint32_t> found;
    for (std::uint32_t index = 0; const RoomEntry& room : rooms_) {
        const Box& own = room.bounds;
        if (own.left <= tiles.right && own.right >= tiles.left && own.top <= tiles.bottom && own.bottom >= tiles.top) {
            found.push_back(index);
        }
        ++index;
    }
    return found;
}

std::optional<std::uint32_t> FloorScene::roomAt(Point tile) const {
    for (const std::uint32_t index : roomsIn(Box::at(tile))) {
        if (rooms_[index].geometry->tiles.at(tile - floor_.rooms[index].origin) != Tile::Nothing) {
            return index;
        }
    }
    return std::nullopt;
}

const PlacedDoor* FloorScene::doorAt(Point tile) const {
    const auto door = std::ranges::find_if(floor_.doors, [&](const PlacedDoor& d) { return d.tiles.contains(tile); });
    return door == floor_.doors.end() ? nullptr : &*door;
}

} // namespace warren
