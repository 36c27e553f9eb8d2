#include "core/playtest/route_moves.h"

#include <map>

namespace warren {
namespace {

using MoveKind = PlayMove::Kind;

/// What to do at this position to take the step, if it can be taken here.
std::optional<std::vector<PlayMove>> closingMoves(const Playtest& playtest, const RouteStep& step, Position here) {
    const Dungeon& dungeon = playtest.dungeon();
    const Action action = step.action;
    const Region& region = dungeon.regions[step.region];
    const auto ifSo = [](bool holds, std::vector<PlayMove> moves) {
        return holds ? std::optional(std::move(moves)) : std::nullopt;
    };
    if (here.floor != region.floor) {
        return std::nullopt;
    }
    if (action.verb == Verb::Finish) {
        return ifSo(playtest.isGoal(here), {});
    }
    if (action.verb == Verb::Cross || action.verb == Verb::Unlock) {
        const TileMap::Cell cell = playtest.tiles(here.floor).at(here.at);
        const bool isInRegion = dungeon.partOf(step.region).floor.empty()
                                    ? cell.door != none || cell.room == region.room
                                    : dungeon.regionAt(region.floor, region.room, here.at) == step.region;
        // A doorway through a thick wall is no region's.
        const bool isInDoorway =
            cell.room == region.room && dungeon.regionAt(region.floor, region.room, here.at) == none;
        const PlacedDoor& door = dungeon.doorOf(action.target);
        if (action.verb == Verb::Cross) {
            return ifSo((isInRegion || isInDoorway) && door.tiles.contains(here.at - stepTowards(door.facing)), {});
        }
        const Facing facing = region.room == door.fromRoom ? door.facing : opposite(door.facing);
        return ifSo((isInRegion || isInDoorway) && door.tiles.contains(here.at + stepTowards(facing)),
                    {{MoveKind::Face, facing}, {MoveKind::Use}});
    }
    const Site& site = dungeon.fixtures[action.target].site;
    if (here.at != site.stand()) {
        return std::nullopt;
    }
    if (site.facing) {
        return std::vector<PlayMove>{{MoveKind::Face, opposite(*site.facing)}, {MoveKind::Use}};
    }
    if (action.verb == Verb::Press) {
        return std::vector<PlayMove>{};
    }
    return std::vector<PlayMove>{
        {.kind = action.verb == Verb::Drop ? MoveKind::Drop : MoveKind::PickUp, .item = action.item}};
}

/// A walk must not end the game early, or press a designer's plate that the route leaves alone.
bool isOffRoute(const Playtest& playtest, const RouteStep& step, Position position) {
    const std::uint32_t index = playtest.tiles(position.floor).at(position.at).fixture;
    if (playtest.isGoal(position) || index == none) {
        return playtest.isGoal(position) && step.action.verb != Verb::Finish;
    }
    const PlacedFixture& fixture = playtest.dungeon().fixtures[index];
    return fixture.isPlate(PlateMode::Once) && !fixture.isStocked() && !playtest.isDown(index) &&
           step.action != Action{Verb::Press, index};
}

std::optional<std::vector<PlayMove>> movesFor(const Playtest& playtest, const RouteStep& step) {
    struct Arrival {
        Position position;
        std::size_t from = 0;
        PlayMove move;
    };
    std::vector<Arrival> arrivals{{playtest.game().party}};
    std::set<Position> met{playtest.game().party};
    for (std::size_t next = 0; next < arrivals.size(); ++next) {
        const Position here = arrivals[next].position;
        if (const auto closing = closingMoves(playtest, step, here)) {
            std::vector<PlayMove> moves(closing->rbegin(), closing->rend());
            for (std::size_t index = next; index != 0; index = arrivals[index].from) {
                moves.push_back(arrivals[index].move);
            }
            std::ranges::reverse(moves);
            return moves;
        }
        const auto meet = [&](Position there, PlayMove move) {
            if (!isOffRoute(playtest, step, there) && met.insert(there).second) {
                arrivals.push_back({there, next, move});
            }
        };
        for (const Facing facing : allFacings) {
            if (playtest.canStep(here, facing)) {
                meet({here.floor, here.at + stepTowards(facing)}, {MoveKind::Walk, facing});
            }
        }
        if (const auto there = playtest.stairsFrom(here)) {
            meet(*there, {MoveKind::Stairs});
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Leg> legsOf(Playtest playtest, const Route& route, const Control& control) {
    std::vector<Leg> legs;
    for (const RouteStep& step : route) {
        auto moves = movesFor(playtest, step);
        if (!moves || control.isCancelled()) {
            break;
        }
        Leg leg{std::move(*moves), {playtest.game().party}};
        for (const PlayMove move : leg.moves) {
            if (!playtest.play(move).isDone) {
                return legs;
            }
            if (playtest.game().party != leg.trail.back()) {
                leg.trail.push_back(playtest.game().party);
            }
        }
        legs.push_back(std::move(leg));
    }
    return legs;
}

} // namespace warren
