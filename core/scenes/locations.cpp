#include "core/scenes/locations.h"

#include "core/numbering/partition.h"
#include "core/scenes/scene_names.h"

#include <set>
#include <unordered_map>

namespace warren {
namespace {

/// A room's scenes stay together, unless they are too many for one location.
std::vector<std::vector<std::uint32_t>> splitFloor(const Scenes& scenes, std::span<const std::uint32_t> floor,
                                                   int limit) {
    if (limit <= 0 || std::ssize(floor) <= limit) {
        return {{floor.begin(), floor.end()}};
    }
    std::vector<int> sizes;
    std::vector<std::uint32_t> groups;
    for (const std::uint32_t scene : floor) {
        if (sizes.empty() || sizes.back() == limit || scenes.scenes[scene].room != scenes.scenes[scene - 1].room) {
            sizes.push_back(0);
        }
        ++sizes.back();
        groups.push_back(static_cast<std::uint32_t>(sizes.size() - 1));
    }
    std::vector<MoveGraph::Move> moves = movesAmong(scenes, {floor.begin(), floor.end()}).moves();
    for (MoveGraph::Move& move : moves) {
        move = {groups[move.from], groups[move.to]};
    }
    const std::vector<std::uint32_t> partOfGroup = partitionOf(MoveGraph(sizes.size(), moves), sizes, limit);
    std::vector<std::vector<std::uint32_t>> parts(std::ranges::max(partOfGroup) + 1);
    for (const std::uint32_t index : indexesOf(floor)) {
        parts[partOfGroup[groups[index]]].push_back(floor[index]);
    }
    return parts;
}

} // namespace

MoveGraph movesAmong(const Scenes& scenes, const std::vector<std::uint32_t>& members) {
    std::unordered_map<std::uint32_t, std::uint32_t> places;
    for (const std::uint32_t place : indexesOf(members)) {
        places.emplace(members[place], place);
    }
    std::vector<MoveGraph::Move> moves;
    for (const std::uint32_t place : indexesOf(members)) {
        for (const Hotspot& hotspot : scenes.scenes[members[place]].hotspots) {
            if (const auto target = places.find(hotspot.target); target != places.end()) {
                moves.push_back({place, target->second});
            }
        }
    }
    return {members.size(), std::move(moves)};
}

void addLocations(const Dungeon& dungeon, Scenes& scenes, const Control& control) {
    const Buckets byFloor(dungeon.floors.size(), scenes.scenes, [](const Scene& scene) { return scene.floor; });
    std::set<std::string> taken;
    for (const std::uint32_t floor : indexesOf(dungeon.floors)) {
        if (byFloor[floor].empty()) {
            continue;
        }
        const auto parts = splitFloor(scenes, byFloor[floor], dungeon.layout.project().scenes.perLocation);
        const std::string stem = locationName(dungeon.graphOf(floor).id.text());
        std::size_t suffixes = 0;
        for (const std::vector<std::uint32_t>& members : parts) {
            Location location{parts.size() > 1 ? withLetters(stem, suffixes++) : stem, floor};
            while (!taken.insert(location.name).second) {
                suffixes = std::max<std::size_t>(suffixes, 1);
                location.name = withLetters(stem, suffixes++);
            }
            for (const std::uint32_t place : preloadOrder(movesAmong(scenes, members), scenes.preload, control)) {
                location.scenes.push_back(members[place]);
                Scene& scene = scenes.scenes[members[place]];
                scene.location = static_cast<std::uint32_t>(scenes.locations.size());
                scene.number = static_cast<int>(location.scenes.size());
                scene.name = sceneName(roomNameOf(dungeon, scene), scene.number);
            }
            scenes.locations.push_back(std::move(location));
        }
    }
}

} // namespace warren
