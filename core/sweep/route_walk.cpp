#include "core/sweep/route_walk.h"

#include "core/play/buckets.h"

#include <cstdlib>

namespace warren {
namespace {

Point middleTileOf(const PlacedDoor& door) {
    return {door.tiles.left + (door.tiles.width() - 1) / 2, door.tiles.top + (door.tiles.height() - 1) / 2};
}

class RouteWalker {
public:
    explicit RouteWalker(const Dungeon& dungeon)
        : dungeon_(dungeon), rules_(dungeon), state_(rules_.start()),
          leaving_(dungeon.regions.size(), dungeon.crossings, [](const Crossing& crossing) { return crossing.from; }),
          cameBy_(dungeon.regions.size(), none), wasLeft_(dungeon.regions.size()), at_(*dungeon.floors.front().entry) {}

    bool follow(const RouteStep& step) {
        if (!findWayTo(step.region)) {
            return false;
        }
        for (const std::uint32_t crossing : way_ | std::views::reverse) {
            cross(dungeon_.crossings[crossing]);
        }
        const Action action = step.action;
        if (action.verb == Verb::Unlock) {
            walkTo(middleTileOf(dungeon_.doorOf(action.target)));
        } else if (action.verb != Verb::Cross && action.verb != Verb::Finish) {
            walkTo(dungeon_.fixtures[action.target].site.stand());
        }
        rules_.apply(state_, action);
        return true;
    }

    RouteWalk walked() const { return walked_; }

private:
    /// Leaves the crossings in `way_`, the last first.
    bool findWayTo(std::uint32_t target) {
        const auto isReached = [&](std::uint32_t region) { return region == at_.region || cameBy_[region] != none; };
        reached_.assign(1, at_.region);
        for (std::size_t next = 0; next < reached_.size() && !isReached(target); ++next) {
            for (const std::uint32_t index : leaving_[reached_[next]]) {
                const Crossing& crossing = dungeon_.crossings[index];
                if (!isReached(crossing.to) && (crossing.gate == none || rules_.isOpen(state_, crossing.gate)) &&
                    (crossing.to == target || !dungeon_.isGoal(crossing.to))) {
                    cameBy_[crossing.to] = index;
                    reached_.push_back(crossing.to);
                }
            }
        }
        const bool isFound = isReached(target);
        way_.clear();
        for (std::uint32_t region = target; cameBy_[region] != none; region = dungeon_.crossings[way_.back()].from) {
            way_.push_back(cameBy_[region]);
        }
        for (const std::uint32_t region : reached_) {
            cameBy_[region] = none;
        }
        return isFound;
    }

    void cross(const Crossing& crossing) {
        const Region& from = dungeon_.regions[crossing.from];
        const Region& to = dungeon_.regions[crossing.to];
        if (from.floor != to.floor) {
            const bool goesOn = to.floor > from.floor;
            walkTo((goesOn ? dungeon_.floors[from.floor].stairs : dungeon_.floors[from.floor].entry)->at);
            at_.at = (goesOn ? dungeon_.floors[to.floor].entry : dungeon_.floors[to.floor].stairs)->at;
            wasLeft_[currentRoom()] = true;
        } else if (from.room != to.room) {
            walkTo(middleTileOf(doorAt(crossing)));
            wasLeft_[currentRoom()] = true;
        }
        at_.region = crossing.to;
    }

    const PlacedDoor& doorAt(const Crossing& crossing) const {
        if (crossing.gate != none) {
            return dungeon_.doorOf(crossing.gate);
        }
        // The far door of a corridor is the only kind with no gate, and it comes next after the one with it.
        const PlacedRoom& from = dungeon_.roomOf(crossing.from);
        const std::uint32_t connection = (from.isCorridor ? from : dungeon_.roomOf(crossing.to)).source;
        const std::uint32_t floor = dungeon_.regions[crossing.from].floor;
        return dungeon_.layout.floors[floor]
            .doors[dungeon_.gates[dungeon_.floors[floor].firstGate + connection].door + 1];
    }

    /// A room goes by its first region.
    std::uint32_t currentRoom() const {
        const Region& region = dungeon_.regions[at_.region];
        return dungeon_.floors[region.floor].rooms[region.room].firstRegion;
    }

    void walkTo(Point tile) {
        const int tiles = std::abs(tile.x - at_.at.x) + std::abs(tile.y - at_.at.y);
        walked_.length += static_cast<std::uint64_t>(tiles);
        walked_.backtracking += wasLeft_[currentRoom()] ? static_cast<std::uint64_t>(tiles) : 0;
        at_.at = tile;
    }

    const Dungeon& dungeon_;
    Rules rules_;
    PlayState state_;
    Buckets leaving_;
    std::vector<std::uint32_t> cameBy_;
    std::vector<std::uint32_t> reached_;
    std::vector<std::uint32_t> way_;
    std::vector<bool> wasLeft_;
    Landing at_;
    RouteWalk walked_;
};

} // namespace

std::optional<RouteWalk> walkRoute(const Dungeon& dungeon, const Route& route) {
    if (route.empty() || !dungeon.floors.front().entry) {
        return std::nullopt;
    }
    RouteWalker walker(dungeon);
    for (const RouteStep& step : route) {
        if (!walker.follow(step)) {
            return std::nullopt;
        }
    }
    return walker.walked();
}

} // namespace warren
