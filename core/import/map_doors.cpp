#include "core/import/map_doors.h"

#include "core/edit/door_placing.h"
#include "core/import/words.h"
#include "core/io/spelling.h"
#include "core/problems/wording.h"
#include "core/shape/shape.h"

#include <charconv>
#include <set>

namespace warren {
namespace {

/// Its name and its layer's name count only while it has no class, so that a "Key" named "door key" is no door.
std::string labelOf(const SourceObject& object) {
    const std::string types = fmt::format("{}", fmt::join(object.types, " "));
    return types.empty() ? object.name + ' ' + object.layer : types;
}

bool isDoorObject(const SourceObject& object) {
    const std::string label = labelOf(object);
    return namesDoor(label) && !hasWord(label, {"key", "switch", "lever", "button", "trigger", "item"});
}

DoorRole roleNamed(std::string_view name) {
    const bool isIn = hasWord(name, {"entrance", "entry", "in"});
    return isIn == hasWord(name, {"exit", "out"}) ? DoorRole::Any : isIn ? DoorRole::Entrance : DoorRole::Exit;
}

std::expected<DoorLine, std::string> doorOf(const SourceObject& object) {
    const auto refuse = [&](const std::string& why) {
        return std::unexpected(fmt::format("the door at ({}, {}) has {}", object.cells.left, object.cells.top, why));
    };
    DoorLine line = placedOn({.length = 0, .role = roleNamed(labelOf(object))}, object.cells);
    if (const std::string socket = propertyText(object.properties, "socket"); !socket.empty()) {
        line.socket = SocketId(socket);
    }
    if (const std::string role = propertyText(object.properties, "role"); !role.empty()) {
        line.role = roleNamed(role);
        if (line.role == DoorRole::Any && !hasWord(role, {"any", "both"})) {
            return refuse(fmt::format("the role \"{}\", which is not any, entrance or exit", role));
        }
    }
    if (const std::string length = propertyText(object.properties, "length"); !length.empty()) {
        const char* end = length.data() + length.size();
        if (std::from_chars(length.data(), end, line.length).ptr != end || line.length < 0 ||
            line.length > limits::templateSide) {
            return refuse(fmt::format("the length \"{}\", which is not a number of tiles", length));
        }
    }
    const std::string start = propertyText(object.properties, "starts_at");
    if (hasWord(start, {"right"})) {
        std::swap(line.from.x, line.to.x);
    }
    if (hasWord(start, {"bottom"})) {
        std::swap(line.from.y, line.to.y);
    }
    return line;
}

/// Door tiles that touch make one door.
void addDoorTiles(const SourceLayer& layer, std::vector<DoorLine>& marks) {
    const bool isAllDoors = namesDoor(layer.name) && !namesWall(layer.name);
    std::map<int, DoorRole> roles;
    for (const auto& [value, info] : layer.legend) {
        if (isAllDoors || namesDoor(info.name)) {
            roles[value] = roleNamed(namesDoor(info.name) ? info.name : layer.name);
        }
    }
    std::map<Point, DoorRole> cells;
    for (const SourceValue& cell : layer.values) {
        if (const auto role = roles.find(cell.value); role != roles.end()) {
            cells[cell.at] = role->second;
        }
    }
    while (!cells.empty()) {
        const auto [first, role] = *cells.begin();
        Box tiles;
        floodFrom(first, [&](Point next) {
            const bool isDoor = cells.erase(next) > 0;
            tiles = isDoor ? united(tiles, Box::at(next)) : tiles;
            return isDoor;
        });
        marks.push_back(placedOn({.length = 0, .role = role}, tiles));
    }
}

/// The tiles of a side that lie straight out from `mark`, if it is just outside them or only wall lies between.
Box shadowOn(const Side& side, Box mark, const Grid<Tile>& tiles) {
    const Point out = stepTowards(side.facing);
    const Box reach = united(mark - out, mark + out * limits::templateSide);
    const Box shadow = intersection(reach, side.withoutCorners());
    for (Point tile = shadow.topLeft(); !shadow.empty() && !mark.grown(1).contains(tile); tile = tile - out) {
        if (tiles.at(tile - out) != Tile::Wall && !mark.contains(tile - out)) {
            return {};
        }
    }
    return shadow;
}

std::optional<Box> placeOfMark(const Outline& outline, Box mark, const Grid<Tile>& tiles) {
    std::optional<Box> best;
    std::pair<int, std::int64_t> least;
    for (const Side& side : outline.sides) {
        const Box shadow = shadowOn(side, mark, tiles);
        const std::pair cost(std::max(gapBetween(shadow, mark), 0), -shadow.area());
        // A long mark that stands across a wall is a door of the room's own, and does not lead out of it.
        const int along = isHorizontalWall(side.facing) ? mark.width() : mark.height();
        const bool standsAcross = cost.first > 0 && along < std::max(mark.width(), mark.height());
        const bool isDeepInside = cost.first > 2 && tiles.at(mark.topLeft()) != Tile::Wall;
        if (!shadow.empty() && !standsAcross && !isDeepInside && (!best || cost < least)) {
            best = shadow;
            least = cost;
        }
    }
    return best;
}

} // namespace

std::expected<std::vector<DoorLine>, std::string> markedDoors(const SourceLevel& level) {
    std::vector<DoorLine> marks;
    for (const SourceObject& object : level.objects) {
        if (isDoorObject(object)) {
            auto line = doorOf(object);
            if (!line) {
                return std::unexpected(line.error());
            }
            marks.push_back(std::move(*line));
        }
    }
    if (marks.empty()) {
        for (const SourceLayer& layer : level.layers) {
            addDoorTiles(layer, marks);
        }
    }
    return marks;
}

std::vector<std::string> misspeltDoorProperties(const SourceLevel& level) {
    std::vector<std::string> notes;
    for (const SourceObject& object : level.objects) {
        for (const auto& [name, value] : object.properties) {
            for (const std::string_view meant : {"socket", "role", "length"}) {
                if (keys::isMisspelling(name, meant) && findProperty(object.properties, meant) == nullptr &&
                    isDoorObject(object)) {
                    notes.push_back(
                        fmt::format(R"(The door at ({}, {}) has "{}", which is ignored. Did you mean "{}"?)",
                                    object.cells.left, object.cells.top, name, meant));
                }
            }
        }
    }
    return notes;
}

std::vector<DoorLine> openingsOf(const RoomBody& body, const CellMask& walls, Point origin) {
    std::vector<DoorLine> marks;
    for (const Box gap : gapsIn(body, walls)) {
        marks.push_back(placedOn({.length = 0}, gap + origin));
    }
    return marks;
}

Doors exactDoors(Doors doors, std::vector<DoorLine> marks) {
    if (marks.empty()) {
        doors.lines.clear();
        return doors;
    }
    const bool slides = std::ranges::any_of(marks, [](const DoorLine& line) { return line.length > 0; });
    doors.mode = slides || doors.mode == DoorMode::Hybrid ? DoorMode::Hybrid : DoorMode::Manual;
    doors.simple = {};
    for (std::size_t index = 0; index < marks.size(); ++index) {
        DoorLine& line = marks[index];
        line.length = doors.mode == DoorMode::Manual ? 1 : line.length > 0 ? line.length : line.tileCount();
        line.unknown = index < doors.lines.size() ? doors.lines[index].unknown : UnknownKeys();
    }
    doors.lines = std::move(marks);
    return doors;
}

Doors fittedDoors(const Grid<Tile>& tiles, Point origin, const std::vector<DoorLine>& marks,
                  std::vector<std::string>& notes) {
    const Outline outline = outlineOf(tiles);
    const auto placeName = [&](Point cell) { return fmt::format("({}, {})", cell.x, cell.y); };
    std::vector<DoorLine> lines;
    std::vector<std::string> astray;
    for (const DoorLine& mark : marks) {
        if (const auto place = placeOfMark(outline, mark.tiles() - origin, tiles); !place) {
            astray.push_back(placeName(mark.tiles().topLeft()));
        } else if (DoorLine line = placedOn(mark, *place); std::ranges::find(lines, line) == lines.end()) {
            lines.push_back(std::move(line));
        }
    }
    RoomTemplate room{.tiles = tiles, .doors = exactDoors({}, std::move(lines))};
    std::vector<std::string> blocked;
    std::vector<std::size_t> unusable = unusableLines(room.doors, shapeOf(room));
    std::ranges::reverse(unusable);
    for (const std::size_t index : unusable) {
        blocked.insert(blocked.begin(), placeName(room.doors.lines[index].from + origin));
        room.doors.lines.erase(room.doors.lines.begin() + static_cast<std::ptrdiff_t>(index));
    }
    if (!astray.empty()) {
        notes.push_back(fmt::format("Left out {} not on a straight part of the outer wall: {}.",
                                    counted(astray.size(), "door"), listed(astray)));
    }
    if (!blocked.empty()) {
        notes.push_back(fmt::format("Left out {} with no floor behind, or longer than drawn: {}.",
                                    counted(blocked.size(), "door"), listed(blocked)));
    }
    return room.doors.lines.empty() ? Doors{} : std::move(room.doors);
}

std::vector<Point> markedCells(const SourceLevel& level, std::string_view word) {
    std::vector<Point> cells;
    std::set<Point> seen;
    const Box limit = level.bounds.grown(1);
    for (const SourceObject& object : level.objects) {
        const bool isSmall = std::max(object.cells.width(), object.cells.height()) <= limits::templateSide;
        if (isSmall && hasWord(labelOf(object), {word})) {
            std::ranges::copy_if(intersection(object.cells, limit).points(), std::back_inserter(cells),
                                 [&](Point cell) { return seen.insert(cell).second; });
        }
    }
    return cells;
}

} // namespace warren
