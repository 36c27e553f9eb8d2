#include "tests/support/random_project.h"

#include "core/model/random.h"
#include "core/shape/outline.h"
#include "tests/support/builders.h"

#include <fmt/format.h>

namespace warren::test {
namespace {

class ProjectDice {
public:
    ProjectDice(Seed seed, const ProjectBounds& bounds) : random_(seed), bounds_(bounds) {}

    Project roll() {
        hasSockets_ = random_.chance(0.3);
        doorLength_ = random_.chance(0.75) ? 1 : 2;
        std::vector<RoomTemplate> rooms;
        for (int count = random_.between(1, bounds_.mostTemplates); count > 0; --count) {
            rooms.push_back(room(fmt::format("t{}", count)));
        }
        Project project = projectOf(rooms, graph());
        if (random_.chance(0.5)) {
            const RoomTemplate straight = corridor();
            project = withCorridors(std::move(project), {straight, room("bend")});
        }
        project.sockets = {{SocketId("plug")}, {SocketId("jack")}};
        if (random_.chance(0.5)) {
            project.sockets[0].rule = SocketRule{.fits = {SocketId("jack")}};
            project.sockets[1].rule = SocketRule{.fits = {SocketId("plug")}, .fitsPlain = true};
        }
        Floor& floor = project.floors[0].edit();
        floor.minDistance = random_.pick(std::array{0, 0, 0, 1, 2, 3});
        floor.repeat = random_.pick(std::array{RepeatMode::Allow, RepeatMode::Allow, RepeatMode::Allow,
                                               RepeatMode::NoImmediate, RepeatMode::None});
        for (Connection& connection : floor.connections) {
            if (random_.chance(0.3)) {
                connection.corridor.reset();
            }
        }
        if (bounds_.steers && random_.chance(0.4)) {
            steer(floor, rooms);
        }
        return project;
    }

private:
    std::string graph() {
        const int count = random_.between(1, bounds_.mostRooms);
        std::string chains = "r0";
        for (int index = 1; index < count; ++index) {
            const int parent = random_.between(std::max(index - 3, 0), index - 1);
            chains +=
                random_.chance(0.5) ? fmt::format(" r{}-r{}", parent, index) : fmt::format(" r{}-r{}", index, parent);
            if (const int other = random_.below(index); other != parent && random_.chance(0.2)) {
                chains += fmt::format(" r{}-r{}", index, other);
            }
        }
        return chains;
    }

    std::optional<SocketId> socket() {
        if (!hasSockets_ || random_.chance(0.5)) {
            return std::nullopt;
        }
        return SocketId(random_.chance(0.5) ? "plug" : "jack");
    }

    Grid<Tile> tiles() {
        const Size size{random_.between(4, bounds_.longestSide), random_.between(4, bounds_.longestSide)};
        Grid<Tile> grid = boxTemplate("", size).tiles;
        if (size.width >= 6 && size.height >= 6 && random_.chance(0.5)) {
            const Point notch{random_.between(0, size.width - 5), random_.between(0, size.height - 5)};
            for (const Point tile : Box::spanning({}, notch + Point{1, 1}).points()) {
                grid[tile] = tile.x <= notch.x && tile.y <= notch.y ? Tile::Nothing : Tile::Wall;
            }
        }
        if (const Point inner{size.width - 2, size.height - 2}; random_.chance(0.3)) {
            grid[inner] = random_.chance(0.5) ? Tile::Pit : Tile::Wall;
        }
        return grid;
    }

    void addDoorLines(RoomTemplate& drawn) {
        for (const Side& side : outlineOf(drawn.tiles).sides) {
            const std::vector<Point> free = side.withoutCorners().points();
            const int spare = static_cast<int>(free.size()) - doorLength_;
            if (spare < 0 || random_.chance(0.15)) {
                continue;
            }
            const int first = random_.between(0, spare);
            const int last =
                doorLength_ - 1 + (drawn.doors.mode == DoorMode::Manual ? first : random_.between(first, spare));
            const DoorRole role =
                random_.chance(0.85) ? DoorRole::Any : random_.pick(std::array{DoorRole::Entrance, DoorRole::Exit});
            drawn.doors.lines.push_back({free[static_cast<std::size_t>(first)], free[static_cast<std::size_t>(last)],
                                         drawn.doors.mode == DoorMode::Hybrid ? doorLength_ : 1, socket(), role});
        }
    }

    RoomTemplate room(const std::string& id) {
        RoomTemplate drawn{TemplateId(id), tiles()};
        for (std::size_t index = 1; index < allTransforms.size(); ++index) {
            if (random_.chance(0.4)) {
                drawn.transforms.push_back(allTransforms[index]);
            }
        }
        drawn.weight = random_.between(1, 3);
        drawn.doors.mode = random_.pick(std::array{DoorMode::Simple, DoorMode::Manual, DoorMode::Hybrid});
        if (drawn.doors.mode != DoorMode::Simple) {
            addDoorLines(drawn);
            return drawn;
        }
        drawn.doors.simple = {doorLength_, random_.between(1, 2), socket()};
        if (random_.chance(0.3)) {
            drawn.doors.simple.vertical =
                WallDoors{random_.chance(0.8), random_.between(1, 2), 1, random_.between(1, 2)};
        }
        return drawn;
    }

    RoomTemplate corridor() {
        const int last = random_.between(1, 5);
        RoomTemplate drawn = withManualDoors(boxTemplate("straight", {last + 1, doorLength_ + 2}),
                                             {{{0, 1}, {0, doorLength_}}, {{last, 1}, {last, doorLength_}}});
        drawn.transforms = {Transform::Identity, Transform::Rot90};
        return drawn;
    }

    void steer(Floor& floor, const std::vector<RoomTemplate>& templates) {
        floor.spread = random_.pick(std::array{Spread::Balanced, Spread::Compact, Spread::Sprawling});
        for (std::optional<int>* bound : {&floor.maxWidth, &floor.maxHeight}) {
            if (random_.chance(0.4)) {
                *bound = random_.between(bounds_.longestSide, 5 * bounds_.longestSide);
            }
        }
        for (Connection& connection : floor.connections) {
            if (random_.chance(0.2)) {
                connection.direction = random_.pick(allFacings);
            }
        }
        for (Room& pinned : floor.rooms) {
            if (random_.chance(0.2)) {
                const RoomTemplate& drawn = random_.pick(templates);
                pinned.pin = Pin{drawn.id};
                if (random_.chance(0.6)) {
                    pinned.pin->transform = random_.pick(drawn.transforms);
                    pinned.pin->at = Point{random_.between(90, 110), random_.between(-10, 10)};
                }
            }
        }
    }

    Random random_;
    ProjectBounds bounds_;
    bool hasSockets_ = false;
    int doorLength_ = 1;
};

} // namespace

Project randomProject(Seed seed, const ProjectBounds& bounds) {
    return ProjectDice(seed, bounds).roll();
}

} // namespace warren::test
