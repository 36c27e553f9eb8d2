#include "tests/core/diagnose/plain_search.h"

#include "core/constraints/socket_table.h"
#include "core/graph/room_graph.h"
#include "core/shape/shape.h"

namespace warren::test {
namespace {

class PlainSearch {
public:
    PlainSearch(const Project& project, int tries)
        : floor_(*project.floors[0]), graph_(floor_), sockets_(project.sockets, {}), tries_(tries),
          rooms_(floor_.rooms.size()) {
        for (const TemplateSet& set : project.sets) {
            for (const TemplateId& id : set.templates) {
                for (const Transform transform : findById(project.templates, id)->transforms) {
                    forms_[set.id].push_back(formOf(*findById(project.templates, id), transform));
                }
            }
        }
        std::vector<bool> isReached(rooms_.size());
        isReached[0] = true;
        for (std::vector<bool> isListed(graph_.edges().size()); order_.size() < isListed.size();) {
            for (std::uint32_t edge = 0; edge < isListed.size(); ++edge) {
                if (const auto [from, to] = graph_.edges()[edge];
                    !isListed[edge] && (isReached[from] || isReached[to])) {
                    isListed[edge] = isReached[from] = isReached[to] = true;
                    order_.push_back(edge);
                }
            }
        }
    }

    std::optional<bool> run() {
        const bool isFound = std::ranges::any_of(forms_[floor_.rooms[0].set],
                                                 [&](const Form& form) { return withRoom(0, form, {}, 0); });
        return isFound || tries_ > 0 ? std::optional(isFound) : std::nullopt;
    }

private:
    struct Door {
        Box tiles;
        Facing facing{};
        SocketNumber socket{};
        DoorRole role{};
    };
    struct Form {
        TemplateId id;
        Transform transform{};
        Grid<Tile> tiles;
        std::vector<Door> doors;
        bool isBare = false;
    };
    struct Placed {
        const Form* form = nullptr;
        Point at;
        std::optional<std::uint32_t> room;
    };

    Form formOf(const RoomTemplate& drawn, Transform transform) const {
        const Shape shape = transformed(shapeOf(drawn), transform);
        Form form{drawn.id, transform, transformed(drawn.tiles, transform), {}, shape.isBareDoorway};
        for (const DoorRun& run : shape.doors) {
            for (int position = 0; position < run.positionCount(); ++position) {
                form.doors.push_back({run.doorAt(position), run.facing, sockets_.numberOf(run.socket), run.role});
            }
        }
        return form;
    }

    bool meet(const Door& leaving, const Door& entered, bool isForwards) const {
        const Door& exit = isForwards ? leaving : entered;
        const Door& entrance = isForwards ? entered : leaving;
        return exit.facing == opposite(entrance.facing) && exit.tiles.size() == entrance.tiles.size() &&
               sockets_.fit(exit.socket, entrance.socket) && exit.role != DoorRole::Entrance &&
               entrance.role != DoorRole::Exit;
    }

    static bool areApart(const Placed& a, const Placed& b, int gap) {
        const Box near = intersection(a.form->tiles.box() + a.at, (b.form->tiles.box() + b.at).grown(gap));
        return std::ranges::none_of(near.points(), [&](Point tile) {
            const auto isOfB = [&](Point other) { return b.form->tiles.at(other - b.at) != Tile::Nothing; };
            return gap == 0 ? isBlock(a.form->tiles, tile - a.at) && isBlock(b.form->tiles, tile - b.at)
                            : a.form->tiles[tile - a.at] != Tile::Nothing &&
                                  std::ranges::any_of(Box::at(tile).grown(gap - 1).points(), isOfB);
        });
    }

    bool agree(const Placed& a, const Placed& b) const {
        const Box both = united(a.form->tiles.box() + a.at, b.form->tiles.box() + b.at);
        if (both.width() > floor_.maxWidth.value_or(INT32_MAX) ||
            both.height() > floor_.maxHeight.value_or(INT32_MAX)) {
            return false;
        }
        if (&a == &b || !a.room || !b.room) {
            return &a == &b || areApart(a, b, 0);
        }
        const auto links = graph_.neighbours(*a.room);
        const auto link = std::ranges::find(links, *b.room, &RoomGraph::Neighbour::room);
        const bool areJoined = link != links.end();
        const auto& pinA = floor_.rooms[*a.room].pin;
        const auto& pinB = floor_.rooms[*b.room].pin;
        return (a.form->id != b.form->id || floor_.repeat == RepeatMode::Allow ||
                (floor_.repeat == RepeatMode::NoImmediate && !areJoined)) &&
               !(pinA && pinB && pinA->at && pinB->at && *pinA->at - *pinB->at != a.at - b.at) &&
               areApart(a, b, areJoined && !floor_.connections[link->edge].corridor ? 0 : floor_.minDistance);
    }

    template <class Then>
    bool with(Placed piece, Then then) {
        placed_.push_back(piece);
        const bool isFound = --tries_ > 0 && std::ranges::all_of(placed_, [&](const Placed& other) {
            return agree(placed_.back(), other);
        }) && then();
        placed_.pop_back();
        return isFound;
    }

    bool withRoom(std::uint32_t room, const Form& form, Point at, std::size_t next) {
        if (const auto& pin = floor_.rooms[room].pin;
            pin && (pin->templateId != form.id || pin->transform.value_or(form.transform) != form.transform)) {
            return false;
        }
        rooms_[room] = {&form, at, room};
        const bool isFound = with(rooms_[room], [&] { return joinFrom(next); });
        rooms_[room] = {};
        return isFound;
    }

    /// `last` is on the map. Goes on to the connection's far room, placing it if need be.
    bool arrive(const Door& last, std::size_t step, bool isForwards) {
        const auto edge = graph_.edges()[order_[step]];
        const std::uint32_t room = isForwards ? edge.to : edge.from;
        const auto direction = floor_.connections[order_[step]].direction;
        const Placed far = rooms_[room];
        for (const Form& form : forms_[floor_.rooms[room].set]) {
            for (const Door& door : form.doors) {
                if ((far.room && far.form != &form) || !meet(last, door, isForwards) ||
                    (direction && *direction != (isForwards ? last.facing : door.facing))) {
                    continue;
                }
                const Point at = last.tiles.topLeft() - door.tiles.topLeft();
                if (--tries_ > 0 &&
                    (far.room ? far.at == at && joinFrom(step + 1) : withRoom(room, form, at, step + 1))) {
                    return true;
                }
            }
        }
        return false;
    }

    bool pass(const Door& first, const Form& corridor, const Door& in, std::size_t step, bool isForwards) {
        const Point at = first.tiles.topLeft() - in.tiles.topLeft();
        return with({&corridor, at}, [&] {
            return std::ranges::any_of(corridor.doors, [&](Door out) {
                const bool isBackToBack = out.tiles == in.tiles - stepTowards(in.facing);
                out.tiles = out.tiles + at;
                return (!corridor.isBare || isBackToBack) && arrive(out, step, isForwards);
            });
        });
    }

    bool joinFrom(std::size_t step) {
        if (step == order_.size()) {
            return true;
        }
        const Connection& connection = floor_.connections[order_[step]];
        const auto edge = graph_.edges()[order_[step]];
        const bool isForwards = rooms_[edge.from].room.has_value();
        const Placed near = rooms_[isForwards ? edge.from : edge.to];
        return std::ranges::any_of(near.form->doors, [&](Door door) {
            door.tiles = door.tiles + near.at;
            if (tries_ <= 0 ||
                (connection.direction && *connection.direction != (isForwards ? door.facing : opposite(door.facing)))) {
                return false;
            }
            if (!connection.corridor) {
                return arrive(door, step, isForwards);
            }
            return std::ranges::any_of(forms_[*connection.corridor], [&](const Form& corridor) {
                return std::ranges::any_of(corridor.doors, [&](const Door& in) {
                    return meet(door, in, isForwards) && pass(door, corridor, in, step, isForwards);
                });
            });
        });
    }

    const Floor& floor_;
    RoomGraph graph_;
    SocketTable sockets_;
    int tries_;
    std::map<SetId, std::vector<Form>> forms_;
    /// Connections, each touching a room that those before it reach.
    std::vector<std::uint32_t> order_;
    std::vector<Placed> rooms_;
    std::vector<Placed> placed_;
};

} // namespace

std::optional<bool> hasLayoutByPlainSearch(const Project& project, int tries) {
    return PlainSearch(project, tries).run();
}

} // namespace warren::test
