#include "tests/support/rule_checker.h"

#include <fmt/format.h>

#include <set>

namespace warren::test {
namespace {

using TileSet = std::set<Point>;

/// A template's tiles and their 2x2 blocks, as drawn.
struct Body {
    explicit Body(const RoomTemplate& source) : drawn(source) {
        for (const Point tile : drawn.tiles.box().points()) {
            if (std::ranges::all_of(Box::spanning(tile, tile + Point{1, 1}).points(),
                                    [&](Point p) { return has(p); })) {
                blocks.insert(tile);
            }
        }
        floodFrom({-1, -1}, [&](Point p) {
            return drawn.tiles.box().grown(1).contains(p) && !blocks.contains(p) && outside.insert(p).second;
        });
    }

    bool has(Point tile) const { return drawn.tiles.at(tile) != Tile::Nothing; }

    /// Whether the tile lies on a side with this facing, and is no corner: body on its two inner blocks only.
    bool isOnSide(Point tile, Facing facing) const {
        const Point out = stepTowards(facing);
        return std::ranges::all_of(Box::spanning(tile - Point{1, 1}, tile).points(), [&](Point block) {
            const bool isOuter = (2 * (block.x - tile.x) + 1) * out.x + (2 * (block.y - tile.y) + 1) * out.y > 0;
            return (isOuter ? outside : blocks).contains(block);
        });
    }

    /// The tiles from the end of a door to the corner, the corner included.
    int marginFrom(Point tile, Point step, Facing facing) const {
        int margin = 1;
        while (isOnSide(tile + step * margin, facing)) {
            ++margin;
        }
        return margin;
    }

    bool leadsOn(Point tile, Facing facing) const {
        do {
            tile = tile - stepTowards(facing);
        } while (drawn.tiles.at(tile) == Tile::Wall);
        return drawn.tiles.at(tile) == Tile::Floor || !std::ranges::contains(drawn.tiles.cells(), Tile::Floor);
    }

    bool offers(Box door, Facing facing, const std::optional<SocketId>& socket, DoorRole role) const {
        const std::vector<Point> tiles = door.points();
        const int length = static_cast<int>(tiles.size());
        if (!std::ranges::all_of(tiles, [&](Point tile) { return isOnSide(tile, facing); }) ||
            std::ranges::none_of(tiles, [&](Point tile) { return leadsOn(tile, facing); })) {
            return false;
        }
        const Doors& doors = drawn.doors;
        if (doors.mode == DoorMode::Simple) {
            const WallDoors wall = doors.simple.onWallFacing(facing);
            const Point along = stepAlongWall(facing);
            return wall.enabled && wall.length == length && socket == doors.simple.socket &&
                   marginFrom(tiles.front(), along * -1, facing) >= wall.marginStart &&
                   marginFrom(tiles.back(), along, facing) >= wall.marginEnd;
        }
        return std::ranges::any_of(doors.lines, [&](const DoorLine& line) {
            const bool fits = doors.mode == DoorMode::Manual ? line.tiles() == door
                                                             : line.tiles().contains(door) && line.length == length;
            return fits && line.socket == socket && (line.role == DoorRole::Any || line.role == role);
        });
    }

    const RoomTemplate& drawn;
    TileSet blocks;
    TileSet outside;
};

class FloorChecker {
public:
    FloorChecker(const Layout& layout, const FloorLayout& floor, std::vector<std::string>& faults)
        : layout_(layout), floor_(floor), graph_(*floor.graph), faults_(faults) {}

    void check() {
        const auto corridors = static_cast<std::size_t>(
            std::ranges::count_if(graph_.connections, [](const Connection& c) { return c.corridor.has_value(); }));
        if (floor_.rooms.size() != graph_.rooms.size() + corridors ||
            floor_.doors.size() != graph_.connections.size() + corridors) {
            faults_.emplace_back("rooms or doors differ from the graph");
            return;
        }
        for (std::size_t room = 0; room < floor_.rooms.size(); ++room) {
            checkRoom(room);
        }
        std::size_t door = 0;
        for (const Connection& connection : graph_.connections) {
            const PlacedDoor& first = floor_.doors[door++];
            checkConnection(connection, first, connection.corridor ? floor_.doors[door++] : first);
        }
        for (std::size_t a = 0; a < graph_.rooms.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                checkPair(a, b);
            }
        }
        require(bounds_.width() <= graph_.maxWidth.value_or(INT32_MAX) &&
                    bounds_.height() <= graph_.maxHeight.value_or(INT32_MAX),
                "the floor is too large", 0);
    }

private:
    void require(bool holds, std::string_view fault, std::size_t room) {
        if (!holds) {
            faults_.push_back(fmt::format("{} (room {})", fault, room));
        }
    }

    const Body& bodyOf(const PlacedRoom& room) {
        return bodies_.try_emplace(room.templateIndex, layout_.templateOf(room)).first->second;
    }

    void checkRoom(std::size_t index) {
        const PlacedRoom& room = floor_.rooms[index];
        const RoomTemplate& drawn = layout_.templateOf(room);
        require(room.isCorridor ? index >= graph_.rooms.size() : room.source == index, "out of order", index);
        const SetId set = room.isCorridor ? graph_.connections[room.source].corridor.value() : graph_.rooms[index].set;
        require(std::ranges::contains(findById(layout_.project().sets, set)->templates, drawn.id),
                "template not in its set", index);
        require(std::ranges::contains(drawn.transforms, room.transform), "transform not allowed", index);
        if (!room.isCorridor && graph_.rooms[index].pin) {
            const Pin& pin = graph_.rooms[index].pin.value();
            require(pin.templateId == drawn.id && pin.transform.value_or(room.transform) == room.transform &&
                        pin.at.value_or(room.origin) == room.origin,
                    "pin ignored", index);
        }
        TileSet& tiles = tiles_.emplace_back();
        for (const Point block : bodyOf(room).blocks) {
            const Box placed =
                transformed(Box::spanning(block, block + Point{1, 1}), room.transform, drawn.tiles.size()) +
                room.origin;
            require(blocks_.insert(placed.topLeft()).second, "overlap", index);
            tiles.insert(
                {placed.topLeft(), placed.bottomRight(), {placed.left, placed.bottom}, {placed.right, placed.top}});
            bounds_ = united(bounds_, placed);
        }
    }

    std::optional<SocketId> socketAt(std::optional<std::uint16_t> index) const {
        return index ? std::optional(layout_.project().sockets[*index].id) : std::nullopt;
    }

    bool accepts(std::optional<std::uint16_t> own, std::optional<std::uint16_t> other) const {
        if (!own) {
            return true;
        }
        const std::optional<SocketRule>& rule = layout_.project().sockets[*own].rule;
        if (!rule) {
            return own == other;
        }
        return other ? rule->fitsAny || std::ranges::contains(rule->fits, socketAt(other)) : rule->fitsPlain;
    }

    void checkSide(const PlacedDoor& door, bool isFrom) {
        const std::size_t index = isFrom ? door.fromRoom : door.toRoom;
        const PlacedRoom& room = floor_.rooms[index];
        const Transform back = inverse(room.transform);
        const Box asDrawn = transformed(door.tiles - room.origin, back,
                                        transformed(layout_.templateOf(room).tiles.size(), room.transform));
        require(bodyOf(room).offers(asDrawn, transformed(isFrom ? door.facing : opposite(door.facing), back),
                                    socketAt(isFrom ? door.fromSocket : door.toSocket),
                                    isFrom ? DoorRole::Exit : DoorRole::Entrance),
                "the door is no candidate", index);
    }

    void checkDoor(const PlacedDoor& door) {
        checkSide(door, true);
        checkSide(door, false);
        require(accepts(door.fromSocket, door.toSocket) && accepts(door.toSocket, door.fromSocket),
                "sockets do not fit", door.fromRoom);
        for (const Point tile : door.tiles.points()) {
            require(doorTiles_.insert(tile).second, "two doors share a tile", door.fromRoom);
        }
        sharingDoors_.insert(std::minmax<std::size_t>({door.fromRoom, door.toRoom}));
    }

    void checkConnection(const Connection& connection, const PlacedDoor& first, const PlacedDoor& last) {
        require(first.fromRoom == indexOf(graph_.rooms, connection.from) &&
                    last.toRoom == indexOf(graph_.rooms, connection.to),
                "the door joins other rooms", first.fromRoom);
        checkDoor(first);
        if (connection.corridor) {
            require(first.toRoom == last.fromRoom && floor_.rooms[first.toRoom].isCorridor,
                    "no corridor between the doors", first.fromRoom);
            checkDoor(last);
        }
        require(!connection.direction || (first.facing == connection.direction && last.facing == connection.direction),
                "direction ignored", first.fromRoom);
        require(graph_.repeat == RepeatMode::Allow ||
                    floor_.rooms[first.fromRoom].templateIndex != floor_.rooms[last.toRoom].templateIndex,
                "neighbours repeat a template", first.fromRoom);
    }

    void checkPair(std::size_t a, std::size_t b) {
        require(graph_.repeat != RepeatMode::None || floor_.rooms[a].templateIndex != floor_.rooms[b].templateIndex,
                "a template is used twice", a);
        const Point apart = floor_.rooms[a].origin - floor_.rooms[b].origin;
        const auto reach = [&](std::size_t room) {
            return layout_.templateOf(floor_.rooms[room]).tiles.width() +
                   layout_.templateOf(floor_.rooms[room]).tiles.height();
        };
        if (sharingDoors_.contains({b, a}) ||
            std::max(std::abs(apart.x), std::abs(apart.y)) > reach(a) + reach(b) + graph_.minDistance) {
            return;
        }
        const bool isTooNear = std::ranges::any_of(tiles_[a], [&](Point tile) {
            return std::ranges::any_of(Box::at(tile).grown(graph_.minDistance - 1).points(),
                                       [&](Point near) { return tiles_[b].contains(near); });
        });
        require(!isTooNear, "too near another room", a);
    }

    const Layout& layout_;
    const FloorLayout& floor_;
    const Floor& graph_;
    std::vector<std::string>& faults_;
    std::map<std::uint32_t, Body> bodies_;
    std::vector<TileSet> tiles_;
    TileSet blocks_;
    TileSet doorTiles_;
    std::set<std::pair<std::size_t, std::size_t>> sharingDoors_;
    Box bounds_;
};

} // namespace

std::vector<std::string> brokenRules(const Layout& layout) {
    std::vector<std::string> faults;
    if (layout.floors.size() != layout.project().floors.size()) {
        faults.emplace_back("floors differ from the project's");
    }
    for (const FloorLayout& floor : layout.floors) {
        FloorChecker(layout, floor, faults).check();
    }
    return faults;
}

} // namespace warren::test
