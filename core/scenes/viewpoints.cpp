#include "core/scenes/viewpoints.h"

#include "core/scenes/sight.h"

#include <tuple>

namespace warren {
namespace {

/// A cramped room may leave no better choice than the next of these.
enum class Standard : std::uint8_t {
    /// Well inside the picture, with nothing in front of it.
    Good,
    /// In sight from a free tile.
    Crowded,
    /// In sight from a tile with something on it.
    Cramped
};

class ViewpointPlanner {
public:
    ViewpointPlanner(const Dungeon& dungeon, const WalkArea& area, const std::vector<Hotspot>& targets)
        : dungeon_(dungeon), area_(area), targets_(targets), origin_(area.bounds().topLeft()),
          spots_(area.bounds().size()) {
        for (const Point tile : area.tiles()) {
            extent_ = united(extent_, Box::at(tile));
        }
        for (const Hotspot& target : targets) {
            if (!target.face && area.contains(target.tiles.topLeft())) {
                Spot& spot = spotAt(target.tiles.topLeft());
                spot.isTaken = true;
                spot.isTall = target.fixture != none && fixtureOf(target).kind == FixtureKind::Monster;
            }
        }
        if (area.hasOncePlates()) {
            markZones();
        }
    }

    ViewpointPlan plan(std::optional<Point> entry) {
        cover();
        const auto isByTheEntry = [&](Point tile) { return !entry || spotAt(tile).zone == spotAt(*entry).zone; };
        if (std::ranges::none_of(plan_.viewpoints, isByTheEntry)) {
            add(std::ranges::min(area_.tiles(), {}, [&](Point tile) {
                return std::tuple(!isByTheEntry(tile), spotAt(tile).isTaken, awkwardness(tile));
            }));
        }
        if (plan_.viewpoints.size() > 1) {
            joinAll();
        }
        return std::move(plan_);
    }

private:
    struct Spot {
        bool isTaken = false;
        bool isTall = false;
        bool isChosen = false;
        bool isJoined = false;
        /// Tiles of one zone are walked between without pressing a once plate.
        std::uint32_t zone = 0;
        std::uint32_t viewpoint = none;
        /// Of the targets that are in sight from here and from no viewpoint yet: how many, and how poorly.
        int inSight = 0;
        int strain = 0;
    };
    struct Vantage {
        Point tile;
        int strain = 0;
    };

    Spot& spotAt(Point tile) { return spots_[tile - origin_]; }
    const Spot& spotAt(Point tile) const { return spots_[tile - origin_]; }
    const Fixture& fixtureOf(const Hotspot& target) const { return dungeon_.fixtures[target.fixture].what; }
    bool isHidden(const Hotspot& target) const { return target.fixture != none && fixtureOf(target).hidden; }

    void markZones() {
        std::uint32_t zones = 0;
        for (const Point start : area_.tiles()) {
            ++zones;
            floodFrom(start, [&](Point tile) {
                const bool isNew = area_.contains(tile) && spotAt(tile).zone == 0 &&
                                   (tile == start || !(area_.isOncePlate(tile) || area_.isOncePlate(start)));
                if (isNew) {
                    spotAt(tile).zone = zones;
                }
                return isNew;
            });
        }
    }

    /// Whether the party gets from one to the other without pressing a plate that lies on neither.
    bool isSameZone(Point eye, Point stand) const {
        const auto matches = [&](Point tile) { return area_.contains(tile) && spotAt(tile).zone == spotAt(eye).zone; };
        return matches(stand) || (area_.isOncePlate(stand) && std::ranges::any_of(allFacings, [&](Facing facing) {
                                      return matches(stand + stepTowards(facing));
                                  }));
    }

    /// Each wall beside a viewpoint fills one of its pictures.
    int wallsBeside(Point tile) const {
        return static_cast<int>(std::ranges::count_if(
            allFacings, [&](Facing facing) { return !area_.isClear(tile + stepTowards(facing)); }));
    }

    /// Least in the open, in the middle of the room.
    int awkwardness(Point tile) const {
        const Point off = tile * 2 - extent_.topLeft() - extent_.bottomRight();
        return 8 * (off.x * off.x + off.y * off.y) + 400 * wallsBeside(tile);
    }

    bool isUnobstructed(const SightLine& line, Box tiles, bool isOnAWall, Standard standard) const {
        if (standard != Standard::Good) {
            return line.passes([&](Point tile) { return area_.isClear(tile); });
        }
        // What is on a wall shows above whatever lies on the floor.
        return line.isWellInside() && line.passes([&](Point tile) {
            return area_.isClear(tile) &&
                   (tiles.contains(tile) || !(isOnAWall ? spotAt(tile).isTall : spotAt(tile).isTaken));
        });
    }

    std::vector<Vantage> vantagesOf(const Hotspot& target, Standard standard) const {
        const int range = target.fixture == none && target.face ? doorSight : fixtureSight;
        Box near = target.tiles.grown(range);
        if (isHidden(target)) {
            const int steps = hiddenSwitchSteps(dungeon_.layout.project());
            near = Box::spanning(target.stand, target.tiles.topLeft() + stepTowards(*target.face) * steps);
        }
        near = intersection(near, extent_);
        std::vector<Vantage> vantages;
        for (Point eye = near.topLeft(); eye.y <= near.bottom; ++eye.y) {
            for (eye.x = near.left; eye.x <= near.right; ++eye.x) {
                if (!area_.contains(eye) || (spotAt(eye).isTaken && standard != Standard::Cramped) ||
                    !isSameZone(eye, target.stand)) {
                    continue;
                }
                const SightLine line(eye, target.tiles, target.face);
                if (line.isInView(range) && isUnobstructed(line, target.tiles, target.face.has_value(), standard)) {
                    constexpr int bestDistance = 3 * quarters;
                    const int off = line.ahead - bestDistance;
                    vantages.push_back({eye, off * off + line.sideways * line.sideways});
                }
            }
        }
        return vantages;
    }

    std::vector<Vantage> vantagesOf(const Hotspot& target) const {
        for (const Standard standard : {Standard::Good, Standard::Crowded, Standard::Cramped}) {
            if (std::vector<Vantage> vantages = vantagesOf(target, standard); !vantages.empty()) {
                return vantages;
            }
        }
        return {{target.stand}};
    }

    std::uint32_t add(Point tile) {
        Spot& spot = spotAt(tile);
        if (spot.viewpoint == none) {
            spot.viewpoint = static_cast<std::uint32_t>(plan_.viewpoints.size());
            plan_.viewpoints.push_back(tile);
            floorMarks_.emplace_back();
        }
        return spot.viewpoint;
    }

    /// A further viewpoint should be a real step from the others, and in sight of one, or it needs yet another between.
    int misfit(Point tile, const std::vector<Point>& chosen) const {
        constexpr int leastStep = 3;
        int crowding = 0;
        bool isLinked = chosen.empty();
        for (const Point other : chosen) {
            const int gap = gapBetween(Box::at(tile), Box::at(other));
            crowding = std::max(crowding, leastStep - gap);
            isLinked = isLinked || (gap <= walkSight && canLink(tile, other, Standard::Good));
        }
        return 500 * crowding + (isLinked ? 0 : 1500);
    }

    Point bestOf(const std::vector<Vantage>& vantages, const std::vector<Point>& chosen) const {
        int most = 0;
        for (const Vantage& vantage : vantages) {
            most = std::max(most, spotAt(vantage.tile).inSight);
        }
        std::pair<int, Point> best{INT32_MAX, {}};
        for (const Vantage& vantage : vantages) {
            const Point tile = vantage.tile;
            if (const int cost = spotAt(tile).strain + awkwardness(tile);
                spotAt(tile).inSight == most && cost < best.first) {
                best = std::min(best, {cost + misfit(tile, chosen), tile});
            }
        }
        return best.second;
    }

    /// The target that is hardest to see goes first, and takes the tile that shows the most others. Hidden switches go
    /// last, or the room's one viewpoint would have its nose to a wall.
    void cover() {
        std::vector<std::vector<Vantage>> vantages;
        const auto tally = [&](std::uint32_t target, int times) {
            for (const Vantage& vantage : vantages[target]) {
                spotAt(vantage.tile).inSight += isHidden(targets_[target]) ? 0 : times;
                spotAt(vantage.tile).strain += times * vantage.strain;
            }
        };
        std::vector<std::uint32_t> waiting;
        for (const std::uint32_t target : indexesOf(targets_)) {
            vantages.push_back(vantagesOf(targets_[target]));
            tally(target, 1);
            waiting.push_back(target);
        }
        std::ranges::sort(waiting, {}, [&](std::uint32_t target) {
            return std::tuple(isHidden(targets_[target]), vantages[target].size(), target);
        });
        std::vector<Point> chosen;
        while (!waiting.empty()) {
            const Point best = chosen.emplace_back(bestOf(vantages[waiting.front()], chosen));
            spotAt(best).isChosen = true;
            std::erase_if(waiting, [&](std::uint32_t target) {
                const bool isSeen = gapBetween(targets_[target].tiles, Box::at(best)) <= doorSight &&
                                    std::ranges::count(vantages[target], best, &Vantage::tile) > 0;
                if (isSeen) {
                    tally(target, -1);
                }
                return isSeen;
            });
        }
        for (const std::uint32_t target : indexesOf(targets_)) {
            const Vantage best = std::ranges::min(vantages[target], {}, [&](const Vantage& vantage) {
                return std::pair(!spotAt(vantage.tile).isChosen, vantage.strain);
            });
            plan_.owners.push_back(add(best.tile));
            if (!targets_[target].face) {
                floorMarks_[plan_.owners.back()].push_back(targets_[target].tiles.topLeft());
            }
        }
    }

    /// Whether a hotspot for walking to `to` can be shown at `from`.
    bool showsWay(Point from, Point to, Standard standard) const {
        const SightLine line(from, Box::at(to), std::nullopt);
        if (!line.isInView(walkSight) || !isUnobstructed(line, Box::at(to), false, standard)) {
            return false;
        }
        const std::uint32_t viewpoint = spotAt(from).viewpoint;
        return standard != Standard::Good || viewpoint == none ||
               std::ranges::all_of(floorMarks_[viewpoint], [&](Point mark) {
                   return line.passes([&](Point tile) { return tile != mark; }) &&
                          SightLine(from, Box::at(mark), std::nullopt).passes([&](Point tile) { return tile != to; });
               });
    }

    bool canLink(Point one, Point other, Standard standard) const {
        return showsWay(one, other, standard) && showsWay(other, one, standard);
    }

    /// The free tile in sight that gets furthest towards `goal`, and whether the goal is in sight from there.
    std::optional<std::pair<Point, bool>> bestHop(Point from, Point goal, const WalkArea::Costs& costs,
                                                  Standard standard) const {
        std::optional<std::tuple<bool, std::int64_t, Point>> best;
        for (const Point tile : intersection(Box::at(from).grown(walkSight), extent_).points()) {
            if (costs.at(tile) < costs.at(from) && tile != goal && !spotAt(tile).isTaken &&
                canLink(from, tile, standard)) {
                const bool isLast = canLink(tile, goal, standard);
                const Point rest = goal - tile;
                const Point gone = tile - from;
                // The last hop is best made from half way.
                const std::int64_t cost = isLast ? rest.x * rest.x + rest.y * rest.y + gone.x * gone.x +
                                                       gone.y * gone.y + 20 * wallsBeside(tile)
                                                 : costs.at(tile) + std::int64_t{3} * wallsBeside(tile);
                best = std::min(best.value_or(std::tuple(true, INT64_MAX, tile)), std::tuple(!isLast, cost, tile));
            }
        }
        return best ? std::optional(std::pair(std::get<Point>(*best), !std::get<bool>(*best))) : std::nullopt;
    }

    Point nextTowards(Point from, Point goal, const WalkArea::Costs& costs) const {
        if (canLink(from, goal, Standard::Good)) {
            return goal;
        }
        auto hop = bestHop(from, goal, costs, Standard::Good);
        if (!(hop && hop->second) && canLink(from, goal, Standard::Crowded)) {
            return goal;
        }
        hop = hop ? hop : bestHop(from, goal, costs, Standard::Crowded);
        return hop ? hop->first : from + stepTowards(costs.stepBack(from));
    }

    /// Each viewpoint, nearest first, is joined to the nearest that is already joined, by way of new ones if need be.
    void joinAll() {
        std::vector<Point> order = plan_.viewpoints;
        const WalkArea::Costs fromFirst = area_.search(order.front(), [](Point) { return false; });
        std::ranges::sort(order, {}, [&](Point tile) { return std::pair(fromFirst.at(tile), tile); });
        spotAt(order.front()).isJoined = true;
        for (const Point goal : order) {
            const WalkArea::Costs costs = area_.search(goal, [&](Point tile) { return spotAt(tile).isJoined; });
            for (Point here = *costs.end(); here != goal;) {
                const Point next = nextTowards(here, goal, costs);
                const std::uint32_t from = spotAt(here).viewpoint;
                const std::uint32_t to = add(next);
                plan_.links.emplace_back(from, to);
                floorMarks_[from].push_back(next);
                floorMarks_[to].push_back(here);
                spotAt(next).isJoined = true;
                here = next;
            }
        }
    }

    const Dungeon& dungeon_;
    const WalkArea& area_;
    const std::vector<Hotspot>& targets_;
    Point origin_;
    Box extent_;
    Grid<Spot> spots_;
    ViewpointPlan plan_;
    /// For each viewpoint, the floor tiles that it has hotspots on.
    std::vector<std::vector<Point>> floorMarks_;
};

} // namespace

ViewpointPlan planViewpoints(const Dungeon& dungeon, const WalkArea& area, const std::vector<Hotspot>& targets,
                             std::optional<Point> entry) {
    return ViewpointPlanner(dungeon, area, targets).plan(entry);
}

} // namespace warren
