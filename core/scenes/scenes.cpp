#include "core/scenes/scenes.h"

#include "core/scenes/floor_areas.h"
#include "core/scenes/locations.h"
#include "core/scenes/sight.h"
#include "core/scenes/viewpoints.h"

#include <map>
#include <set>

namespace warren {
namespace {

struct HotspotPlace {
    std::uint32_t scene = none;
    std::uint32_t hotspot = 0;
};

/// The ends of the stairs from each floor to the next, as they are found.
using StairEnds = std::map<std::uint32_t, std::vector<HotspotPlace>>;

class FloorSceneMaker {
public:
    FloorSceneMaker(const Dungeon& dungeon, std::uint32_t floor, const FloorAreas& ground, Scenes& made)
        : dungeon_(dungeon), floor_(floor), ground_(ground), made_(made), places_(ground.areas.size()) {}

    void make(StairEnds& stairs, const Control& control) {
        const Buckets byRoom(dungeon_.layout.floors[floor_].rooms.size(), ground_.areas,
                             [](const FloorAreas::Area& area) { return area.needsScene ? area.ground.room() : none; });
        for (const std::uint32_t room : indexesOf(dungeon_.layout.floors[floor_].rooms)) {
            for (const std::uint32_t area : byRoom[room]) {
                if (control.isCancelled()) {
                    return;
                }
                addScenes(area, stairs);
            }
        }
        for (const AreaExit& exit : ground_.exits) {
            if (ground_.areas[exit.from].needsScene) {
                leadOn(exit);
            }
        }
    }

private:
    /// The once plates on the way between two tiles, the last included.
    std::vector<std::uint32_t> platesBetween(const WalkArea& area, Point from, Point to) const {
        std::vector<std::uint32_t> plates;
        if (area.hasOncePlates()) {
            for (const Facing facing : area.way(from, to)) {
                from = from + stepTowards(facing);
                if (area.isOncePlate(from)) {
                    plates.push_back(ground_.map.at(from).fixture);
                }
            }
        }
        return plates;
    }

    HotspotPlace addHotspot(const WalkArea& area, std::uint32_t index, Hotspot hotspot) {
        Scene& scene = made_.scenes[index];
        hotspot.side = SightLine(scene.viewpoint, hotspot.tiles, hotspot.face).side;
        hotspot.arrival = hotspot.side;
        hotspot.platesBefore = platesBetween(area, scene.viewpoint, hotspot.stand);
        std::erase(hotspot.platesBefore, hotspot.fixture);
        scene.hotspots.push_back(std::move(hotspot));
        return {index, static_cast<std::uint32_t>(scene.hotspots.size() - 1)};
    }

    void addScenes(std::uint32_t index, StairEnds& stairs) {
        const FloorAreas::Area& area = ground_.areas[index];
        const ViewpointPlan plan = planViewpoints(dungeon_, area.ground, area.targets, area.entry);
        const auto first = static_cast<std::uint32_t>(made_.scenes.size());
        for (const Point viewpoint : plan.viewpoints) {
            const bool isGoal = floor_ + 1 == dungeon_.floors.size() && isGoalCell(dungeon_, ground_.map.at(viewpoint));
            made_.scenes.push_back({floor_, area.ground.room(), viewpoint, isGoal});
        }
        for (const std::uint32_t target : indexesOf(area.targets)) {
            const Hotspot& hotspot = area.targets[target];
            places_[index].push_back(addHotspot(area.ground, first + plan.owners[target], hotspot));
            if (hotspot.kind == HotspotKind::Stairs) {
                const std::optional<Landing>& down = dungeon_.floors[floor_].stairs;
                stairs[down && down->at == hotspot.stand ? floor_ : floor_ - 1].push_back(places_[index].back());
            }
        }
        for (const auto& [one, other] : plan.links) {
            for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
                const Point there = plan.viewpoints[to];
                addHotspot(area.ground, first + from, {.tiles = Box::at(there), .stand = there, .target = first + to});
            }
        }
        if (area.entry) {
            const Point nearest =
                *area.ground
                     .search(*area.entry, [&](Point tile) { return std::ranges::count(plan.viewpoints, tile) > 0; })
                     .end();
            made_.start = first + static_cast<std::uint32_t>(std::ranges::find(plan.viewpoints, nearest) -
                                                             plan.viewpoints.begin());
        }
    }

    /// Follows an exit through the doors and the corridor that have no scene.
    void leadOn(const AreaExit& first) {
        const HotspotPlace place = places_[first.from][first.target];
        Hotspot& hotspot = made_.scenes[place.scene].hotspots[place.hotspot];
        for (auto index = static_cast<std::uint32_t>(&first - ground_.exits.data());;) {
            const AreaExit& exit = ground_.exits[index];
            const AreaExit& back = ground_.exits[FloorAreas::wayBack(index)];
            const FloorAreas::Area& area = ground_.areas[exit.to];
            hotspot.passage.push_back(exit.facing);
            if (const std::uint32_t gate = gateOfDoor(dungeon_, floor_, area.ground.door()); gate != none) {
                hotspot.gate = gate;
                if (isBehindOneWay(dungeon_, gate, exit.facing)) {
                    hotspot.kind = HotspotKind::Look;
                    return;
                }
            }
            if (area.needsScene) {
                hotspot.target = places_[exit.to][back.target].scene;
                hotspot.arrival = exit.facing;
                hotspot.platesBeyond = platesBetween(area.ground, back.stand, made_.scenes[hotspot.target].viewpoint);
                if (area.ground.isOncePlate(back.stand)) {
                    hotspot.platesBeyond.insert(hotspot.platesBeyond.begin(), ground_.map.at(back.stand).fixture);
                }
                return;
            }
            index = area.exits[area.exits.front() == FloorAreas::wayBack(index) ? 1 : 0];
            std::ranges::copy(area.ground.way(back.stand, ground_.exits[index].stand),
                              std::back_inserter(hotspot.passage));
        }
    }

    const Dungeon& dungeon_;
    std::uint32_t floor_;
    const FloorAreas& ground_;
    Scenes& made_;
    /// For each target of each area.
    std::vector<std::vector<HotspotPlace>> places_;
};

void joinStairs(Scenes& made, const StairEnds& stairs) {
    const auto hotspotAt = [&](HotspotPlace place) -> Hotspot& {
        return made.scenes[place.scene].hotspots[place.hotspot];
    };
    for (const auto& [floor, ends] : stairs) {
        for (const std::uint32_t end : indexesOf(ends)) {
            Hotspot& hotspot = hotspotAt(ends[end]);
            if (ends.size() != 2) {
                hotspot.kind = HotspotKind::Look;
                continue;
            }
            const Hotspot& other = hotspotAt(ends[1 - end]);
            hotspot.target = ends[1 - end].scene;
            hotspot.arrival = opposite(other.side);
            hotspot.platesBeyond.assign(other.platesBefore.rbegin(), other.platesBefore.rend());
        }
    }
}

/// A way out that is open is better than one that is shut, however much nearer.
Facing openingOf(const Dungeon& dungeon, const Scenes& made) {
    std::optional<Facing> towardsShut;
    std::vector<std::pair<std::uint32_t, std::optional<Facing>>> queue{{made.start, std::nullopt}};
    std::set<std::uint32_t> seen{made.start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [scene, firstSide] = queue[next];
        for (const Hotspot& hotspot : made.scenes[scene].hotspots) {
            const DoorKind kind = hotspot.gate == none ? DoorKind::Plain : dungeon.gates[hotspot.gate].kind;
            if (hotspot.target == none || kind == DoorKind::Secret) {
                continue;
            }
            const Facing side = firstSide.value_or(hotspot.side);
            if (hotspot.kind == HotspotKind::Walk) {
                if (seen.insert(hotspot.target).second) {
                    queue.emplace_back(hotspot.target, side);
                }
            } else if (kind == DoorKind::Plain) {
                return side;
            } else if (!towardsShut) {
                towardsShut = side;
            }
        }
    }
    return towardsShut.value_or(Facing::North);
}

} // namespace

std::string_view roomNameOf(const Dungeon& dungeon, const Scene& scene) {
    const PlacedRoom& room = dungeon.layout.floors[scene.floor].rooms[scene.room];
    return room.isCorridor ? std::string_view("corridor") : dungeon.graphOf(scene.floor).rooms[room.source].id.text();
}

Scenes scenesOf(const Dungeon& dungeon, const Control& control) {
    Scenes made{.preload = dungeon.layout.project().scenes.preload};
    const Buckets fixtures(dungeon.floors.size(), dungeon.fixtures,
                           [&](const PlacedFixture& fixture) { return dungeon.regions[fixture.region].floor; });
    StairEnds stairs;
    for (const std::uint32_t floor : indexesOf(dungeon.floors)) {
        const FloorAreas ground(dungeon, floor, fixtures[floor], control);
        if (!control.isCancelled()) {
            FloorSceneMaker(dungeon, floor, ground, made).make(stairs, control);
        }
        if (control.isCancelled()) {
            return {};
        }
    }
    joinStairs(made, stairs);
    if (!made.scenes.empty()) {
        made.start = made.start == none ? 0 : made.start;
        made.opening = openingOf(dungeon, made);
    }
    addLocations(dungeon, made, control);
    return control.isCancelled() ? Scenes{} : made;
}

} // namespace warren
