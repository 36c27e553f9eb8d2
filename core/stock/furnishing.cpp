#include "core/stock/furnishing.h"

#include "core/model/id_index.h"
#include "core/play/play_wording.h"
#include "core/problems/wording.h"

#include <deque>

namespace warren {
namespace {

class Furnisher {
public:
    Furnisher(Dungeon& dungeon, std::uint32_t floor, const Buckets& leaving, SiteFinder& sites, Seed seed,
              Problems& problems)
        : dungeon_(dungeon), floor_(floor), ground_(dungeon.floors[floor]), graph_(dungeon.graphOf(floor)),
          leaving_(leaving), sites_(sites), seed_(seed), problems_(problems),
          start_(roomWithRole(graph_, RoomRole::Start)), goal_(roomWithRole(graph_, RoomRole::Goal)) {}

    void run() {
        const std::uint32_t entry = chooseEntry();
        for (const std::uint32_t room : indexesOf(graph_.rooms)) {
            const bool hasStairs = room == goal_ && floor_ + 1 < dungeon_.floors.size();
            if (graph_.rooms[room].fixtures.empty() && room != start_ && !hasStairs) {
                continue;
            }
            const std::vector<std::uint32_t> regions = usableRegions(room);
            const std::vector<std::uint32_t> unplaced = placePinned(room, regions);
            if (room == start_) {
                ground_.entry = landingIn(entry);
            } else if (hasStairs) {
                ground_.stairs = landingIn(regions.front());
            }
            Random random(derivedSeed(seed_, room));
            for (const std::uint32_t source : unplaced) {
                place(room, source, regions, random);
            }
        }
    }

private:
    auto regionsOf(std::uint32_t room) const {
        const RoomGround& ground = ground_.rooms[room];
        return std::views::iota(ground.firstRegion,
                                ground.firstRegion + static_cast<std::uint32_t>(ground.terrain->parts().size()));
    }
    std::uint32_t& rankOf(std::uint32_t region) { return ranks_[region - ground_.rooms.front().firstRegion]; }

    /// Ranks the floor's regions by how soon the party gets to them, those behind fewer locks first. Gives how many.
    std::uint32_t rankFrom(std::uint32_t entry) {
        const RoomGround& last = ground_.rooms.back();
        ranks_.assign(last.firstRegion + last.terrain->parts().size() - ground_.rooms.front().firstRegion, none);
        std::uint32_t count = 0;
        std::deque<std::uint32_t> open{entry};
        for (std::deque<std::uint32_t> locked; !open.empty() || !locked.empty();) {
            if (open.empty()) {
                open.swap(locked);
            }
            const std::uint32_t region = open.front();
            open.pop_front();
            if (rankOf(region) != none) {
                continue;
            }
            rankOf(region) = count++;
            for (const std::uint32_t index : leaving_[region]) {
                const Crossing& crossing = dungeon_.crossings[index];
                const bool isLocked =
                    (crossing.gate != none && !dungeon_.gates[crossing.gate].beginsOpen()) || dungeon_.isGoal(region);
                (isLocked ? locked : open).push_back(crossing.to);
            }
        }
        return count;
    }

    /// In a parted start room, the part that leads to the goal, and then the one that leads furthest.
    std::uint32_t chooseEntry() {
        const auto regions = regionsOf(start_ == none ? 0 : start_);
        const auto worthOf = [&](std::uint32_t region) {
            const std::uint32_t count = rankFrom(region);
            const bool wins = goal_ != none && std::ranges::any_of(regionsOf(goal_), [&](std::uint32_t part) {
                                  return rankOf(part) != none;
                              });
            return std::tuple(wins, count, dungeon_.partOf(region).floor.size());
        };
        const std::uint32_t entry =
            regions.size() == 1 ? regions.front() : *std::ranges::max_element(regions, {}, worthOf);
        rankFrom(entry);
        return entry;
    }

    /// The soonest first. If the party cannot get to the room at all, its parts that have a door.
    std::vector<std::uint32_t> usableRegions(std::uint32_t room) {
        std::vector<std::uint32_t> regions;
        std::ranges::copy(regionsOf(room), std::back_inserter(regions));
        const auto order = [&](std::uint32_t region) {
            return std::tuple(rankOf(region), leaving_[region].empty(), region);
        };
        std::ranges::sort(regions, {}, order);
        const auto useless = std::ranges::find(regions.begin() + 1, regions.end(), none,
                                               [&](std::uint32_t region) { return rankOf(region); });
        regions.erase(useless, regions.end());
        return regions;
    }

    Landing landingIn(std::uint32_t region) {
        const auto site = sites_.takeMiddle(region);
        if (site) {
            return {site->at, region};
        }
        const std::vector<Point> tiles = dungeon_.tilesOf(region);
        return {tiles.empty() ? dungeon_.roomOf(region).origin : tiles.front(), region};
    }

    std::vector<std::uint32_t> placePinned(std::uint32_t room, const std::vector<std::uint32_t>& regions) {
        std::vector<std::uint32_t> unplaced;
        for (const std::uint32_t source : indexesOf(graph_.rooms[room].fixtures)) {
            const Fixture& fixture = graph_.rooms[room].fixtures[source];
            if (!fixture.pin ||
                fixture.pin->templateId != dungeon_.layout.templateOf(dungeon_.roomOf(regions.front())).id) {
                unplaced.push_back(source);
            } else if (!add(room, source, regions, Reason::Pinned, [&](std::uint32_t region) {
                           return sites_.takePinned(region, mountOf(fixture.kind), fixture.pin->at);
                       })) {
                unplaced.push_back(source);
                warn("fixture_pin_unusable", room,
                     fmt::format("The {} in room {} is pinned to [{}, {}], which is not a free {} that the party can "
                                 "reach, so it went elsewhere.",
                                 nameOf(fixture), graph_.rooms[room].id, fixture.pin->at.x, fixture.pin->at.y,
                                 hangsOnAWall(fixture.kind) ? "wall" : "floor tile"));
            }
        }
        return unplaced;
    }

    void place(std::uint32_t room, std::uint32_t source, const std::vector<std::uint32_t>& regions, Random& random) {
        const Fixture& fixture = graph_.rooms[room].fixtures[source];
        const Mount mount = mountOf(fixture.kind);
        // A spot in a later part of the room could lie behind the fixture's own door.
        if (!add(room, source, {regions.front()}, Reason::OnASpot,
                 [&](std::uint32_t region) { return sites_.takeSpot(region, mount, random); }) &&
            !add(room, source, regions, Reason::InItsRoom,
                 [&](std::uint32_t region) { return sites_.takeAny(region, mount, random); })) {
            warn("no_room_for_fixture", room,
                 fmt::format("Room {} has no free {} for its {}, which is left out. Give it a larger template.",
                             graph_.rooms[room].id, mount == Mount::Wall ? "wall" : "floor tile", nameOf(fixture)));
        }
    }

    /// In the first of the regions in which `findSite` finds one.
    template <class FindSite>
    bool add(std::uint32_t room, std::uint32_t source, const std::vector<std::uint32_t>& regions, Reason reason,
             FindSite findSite) {
        for (const std::uint32_t region : regions) {
            if (const std::optional<Site> site = findSite(region)) {
                const Fixture& fixture = graph_.rooms[room].fixtures[source];
                dungeon_.fixtures.push_back({fixture, itemOf(fixture), gateOf(fixture), region, *site, reason, source});
                return true;
            }
        }
        return false;
    }

    std::uint32_t itemOf(const Fixture& fixture) const {
        return namesAnItem(fixture.kind) && fixture.item ? static_cast<std::uint32_t>(items_.at(*fixture.item)) : none;
    }

    /// This seed may lack the door, if it led to an optional room.
    std::uint32_t gateOf(const Fixture& fixture) {
        if (!worksADoor(fixture.kind) || !fixture.door) {
            return none;
        }
        if (!connections_) {
            connections_.emplace(graph_.connections);
        }
        const auto connection = connections_->find(*fixture.door);
        return connection ? ground_.firstGate + static_cast<std::uint32_t>(*connection) : none;
    }

    void warn(std::string code, std::uint32_t room, std::string message) {
        problems_.push_back(
            {std::move(code), Severity::Warning, std::move(message), {Subject::of(graph_.id, graph_.rooms[room].id)}});
    }

    Dungeon& dungeon_;
    std::uint32_t floor_;
    DungeonFloor& ground_;
    const Floor& graph_;
    const Buckets& leaving_;
    SiteFinder& sites_;
    Seed seed_;
    Problems& problems_;
    std::uint32_t start_;
    std::uint32_t goal_;
    IdIndex<ItemId> items_{dungeon_.items};
    std::optional<IdIndex<ConnectionId>> connections_;
    std::vector<std::uint32_t> ranks_;
};

} // namespace

void furnishFloor(Dungeon& dungeon, std::uint32_t floor, const Buckets& leaving, SiteFinder& sites, Seed seed,
                  Problems& problems) {
    Furnisher(dungeon, floor, leaving, sites, seed, problems).run();
}

} // namespace warren
