#include "tests/support/route_clicks.h"

#include <map>
#include <queue>

namespace warren::test {
namespace {

/// Whether the party is in the step's region on this tile. Doors and their doorways are no region's, and pass for any.
bool suitsRegion(const Playtest& playtest, const RouteStep& step, Position position) {
    const TileMap::Cell cell = playtest.tiles(position.floor).at(position.at);
    if (cell.door != none || cell.room != playtest.dungeon().regions[step.region].room) {
        return true;
    }
    const std::uint32_t region = playtest.dungeon().regionAt(position.floor, cell.room, position.at);
    return region == none || region == step.region;
}

bool takesStep(const Playtest& playtest, const Scenes& scenes, const Scene& scene, const Hotspot& hotspot,
               const RouteStep& step) {
    const Dungeon& dungeon = playtest.dungeon();
    const Action action = step.action;
    if (action.verb == Verb::Finish) {
        return hotspot.target != none && scenes.scenes[hotspot.target].isGoal &&
               (hotspot.gate == none || playtest.isOpen(hotspot.gate));
    }
    if (action.verb != Verb::Cross && action.verb != Verb::Unlock) {
        return hotspot.fixture == action.target;
    }
    if (hotspot.kind != HotspotKind::Door || hotspot.gate != action.target) {
        return false;
    }
    const PlacedDoor& door = dungeon.doorOf(action.target);
    const bool isInFront = hotspot.door == dungeon.gates[action.target].door && hotspot.face == opposite(door.facing);
    return action.verb == Verb::Cross || (isInFront == (dungeon.regions[step.region].room == door.fromRoom) &&
                                          suitsRegion(playtest, step, {scene.floor, hotspot.stand}));
}

/// The fewest clicks to a hotspot that `isWanted`, that one included. Any detour is better than pressing a plate.
template <class IsWanted>
std::optional<std::vector<Click>> clicksTo(const Playtest& playtest, const Scenes& scenes, IsWanted isWanted) {
    const auto costOf = [&](const std::vector<std::uint32_t>& plates) {
        return std::ssize(scenes.scenes) *
               std::ranges::count_if(plates, [&](std::uint32_t plate) { return !playtest.isDown(plate); });
    };
    const std::uint32_t first = sceneOfParty(playtest, scenes);
    // The cost, the scene, and the scene and hotspot that lead to it.
    using Entry = std::tuple<std::int64_t, std::uint32_t, std::uint32_t, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::map<std::uint32_t, Click> arrivals;
    open.emplace(0, first, none, 0);
    while (!open.empty()) {
        const auto [cost, here, from, by] = open.top();
        open.pop();
        const Scene& scene = scenes.scenes[here];
        if (scene.isGoal || !arrivals.try_emplace(here, Click{from, by}).second) {
            continue;
        }
        for (const std::uint32_t index : indexesOf(scene.hotspots)) {
            const Hotspot& hotspot = scene.hotspots[index];
            if (isWanted(scene, hotspot)) {
                std::vector<Click> clicks{{here, index}};
                while (clicks.back().scene != first) {
                    clicks.push_back(arrivals.at(clicks.back().scene));
                }
                std::ranges::reverse(clicks);
                return clicks;
            }
            if (hotspot.target != none &&
                (hotspot.gate == none || playtest.rules().isOpen(playtest.game().state, hotspot.gate))) {
                open.emplace(cost + 1 + costOf(hotspot.platesBefore) + costOf(hotspot.platesBeyond), hotspot.target,
                             here, index);
            }
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Click>> clicksFor(const Playtest& playtest, const Scenes& scenes, const RouteStep& step) {
    const Verb verb = step.action.verb;
    if ((verb == Verb::Finish && playtest.isWon()) ||
        (verb == Verb::Press && !playtest.rules().allows(playtest.game().state, step.action))) {
        return std::vector<Click>{};
    }
    auto clicks = clicksTo(playtest, scenes, [&](const Scene& scene, const Hotspot& hotspot) {
        return takesStep(playtest, scenes, scene, hotspot, step);
    });
    if (clicks && verb != Verb::Cross && verb != Verb::Finish) {
        clicks->back().action = step.action;
    }
    return clicks;
}

/// A wide door that opens on several parts of a room has a scene of its own, and is crossed only on leaving that.
std::vector<Click> clicksOutOfDoor(const Playtest& playtest, const Scenes& scenes, const RouteStep& step) {
    if (step.action.verb != Verb::Cross || playtest.gateAt(playtest.game().party) != step.action.target) {
        return {};
    }
    const auto leadsToRegion = [&](const Scene& scene, const Hotspot& hotspot) {
        return hotspot.kind == HotspotKind::Door &&
               hotspot.passage.front() == playtest.dungeon().doorOf(step.action.target).facing &&
               suitsRegion(playtest, step, {scene.floor, hotspot.tiles.topLeft()});
    };
    return clicksTo(playtest, scenes, leadsToRegion).value_or(std::vector<Click>{});
}

} // namespace

std::vector<std::vector<Click>> clicksOf(Playtest playtest, const Scenes& scenes, const Route& route) {
    const auto playsAll = [&](const std::vector<Click>& clicks) {
        return std::ranges::all_of(clicks, [&](const Click& click) { return play(playtest, scenes, click).isDone; });
    };
    std::vector<std::vector<Click>> steps;
    for (const RouteStep& step : route) {
        auto clicks = clicksFor(playtest, scenes, step);
        if (!clicks || !playsAll(*clicks)) {
            break;
        }
        if (const std::vector<Click> more = clicksOutOfDoor(playtest, scenes, step); playsAll(more)) {
            clicks->insert(clicks->end(), more.begin(), more.end());
        }
        steps.push_back(std::move(*clicks));
    }
    return steps;
}

} // namespace warren::test
