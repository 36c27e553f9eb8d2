#include "core/stock/stocker.h"

#include "core/problems/wording.h"
#include "core/reach/maze.h"
#include "core/stock/floor_tree.h"
#include "core/stock/item_supply.h"

namespace warren {
namespace {

/// The dungeon as the designer left it.
struct Unstocked {
    Unstocked(const Dungeon& dungeon, const Control& control)
        : areaOf(areasOf(dungeon)),
          stages(dungeon.isPlayable() ? stagesOf(dungeon, control) : std::vector<std::uint32_t>(areaOf.size())),
          leaving(areaOf.size(), dungeon.crossings, [](const Crossing& crossing) { return crossing.from; }),
          arriving(areaOf.size(), dungeon.crossings, [](const Crossing& crossing) { return crossing.to; }),
          ofGate(dungeon.gates.size(), dungeon.crossings, [](const Crossing& crossing) { return crossing.gate; }),
          isWired(dungeon.gates.size()) {
        for (const PlacedFixture& fixture : dungeon.fixtures) {
            if (fixture.gate != none) {
                isWired[fixture.gate] = 1;
            }
        }
    }

    std::vector<std::uint32_t> areaOf;
    std::vector<std::uint32_t> stages;
    Buckets leaving;
    Buckets arriving;
    Buckets ofGate;
    Flags isWired;
};

class FloorStocker {
public:
    FloorStocker(Dungeon& dungeon, std::uint32_t floor, const Unstocked& base, SiteFinder& sites, ItemSupply& supply,
                 Problems& problems)
        : dungeon_(dungeon), floor_(floor), base_(base), sites_(sites), supply_(supply), problems_(problems),
          nodes_(FloorTree(dungeon, floor, base.leaving, base.arriving).nodes),
          random_(stockSeeds(dungeon.layout, floor).where) {
        for (const std::uint32_t node : indexesOf(nodes_)) {
            if (isRoomInReach(nodes_[node].region)) {
                roomsByArea_.emplace_back(areaOf(node), node);
            }
        }
        std::ranges::sort(roomsByArea_);
    }

    void run(const Stocking& stocking) {
        Random whether(stockSeeds(dungeon_.layout, floor_).whether);
        const bool wantsSocket = whether.chance(stocking.itemSocketRate);
        const bool wantsPlate = whether.chance(stocking.plateRate);
        const bool wantsLever = whether.chance(stocking.hiddenSwitchRate);

        std::vector<KeyDoor> keyDoors = addKeyDoors(stocking.keyDoors);
        addSecretDoors(stocking.secretDoors);
        const std::vector<std::uint32_t> rooms = roomsToScatterIn();
        noteShortfall(stocking.monsters, "monster",
                      scatter(rooms, FixtureKind::Monster, stocking.monsters, stocking.flyerRate));
        noteShortfall(stocking.loot, "loot pile", scatter(rooms, FixtureKind::Loot, stocking.loot));
        noteShortfall(stocking.traps, "trap", scatter(rooms, FixtureKind::Trap, stocking.traps));
        for (std::size_t index = 0; wantsSocket && index < keyDoors.size(); ++index) {
            if (makeSocketDoor(keyDoors[index])) {
                keyDoors.erase(keyDoors.begin() + static_cast<std::ptrdiff_t>(index));
                break;
            }
        }
        for (const KeyDoor& door : keyDoors) {
            gateAt(door.node).key = supply_.takeKey();
            giveItem(dungeon_.fixtures[door.key], gateAt(door.node).key);
        }
        if (wantsPlate) {
            addPlate();
        }
        if (wantsLever) {
            addHiddenLever();
        }
    }

private:
    struct KeyDoor {
        /// The node behind it.
        std::uint32_t node = 0;
        /// Into the fixtures.
        std::size_t key = 0;
    };

    Gate& gateAt(std::uint32_t node) const { return dungeon_.gates[nodes_[node].gate]; }
    std::uint32_t areaOf(std::uint32_t node) const { return base_.areaOf[nodes_[node].region]; }
    bool isInReach(std::uint32_t region) const { return base_.stages[region] != none && !dungeon_.isGoal(region); }
    bool isRoomInReach(std::uint32_t region) const {
        return isInReach(region) && !dungeon_.roomOf(region).isCorridor && dungeon_.regions[region].plate == none;
    }
    /// An ordinary door between two regions, which the designer has done nothing with.
    bool isUntouched(std::uint32_t gate, DoorKind kind) const {
        return gate != none && dungeon_.gates[gate].kind == kind && !dungeon_.gates[gate].oneWay &&
               base_.isWired[gate] == 0 && base_.ofGate[gate].size() == 2;
    }

    PlacedFixture& add(Fixture what, std::uint32_t region, Site site, Reason reason, std::uint32_t gate = none) {
        if (gate != none) {
            what.door = dungeon_.connectionOf(gate).id;
        }
        dungeon_.fixtures.push_back({std::move(what), none, gate, region, site, reason});
        return dungeon_.fixtures.back();
    }

    void giveItem(PlacedFixture& fixture, std::uint32_t item) const {
        fixture.item = item;
        fixture.what.item = dungeon_.items[item].id;
    }

    /// The nodes behind plain doors that no loop leads round, in a random order.
    std::vector<std::uint32_t> lockableDoors() {
        std::vector<std::uint32_t> doors;
        for (const std::uint32_t node : indexesOf(nodes_)) {
            if (isUntouched(nodes_[node].gate, DoorKind::Plain) && nodes_[node].isBehindABridge &&
                isInReach(nodes_[nodes_[node].parent].region)) {
                doors.push_back(node);
            }
        }
        random_.shuffle(doors);
        return doors;
    }

    bool layKeyFor(std::uint32_t door) {
        const std::uint32_t area = areaOf(nodes_[door].parent);
        const std::span earlier(std::ranges::lower_bound(roomsByArea_, std::pair(area, 0U)),
                                std::ranges::lower_bound(roomsByArea_, std::pair(area, door)));
        if (earlier.empty()) {
            return false;
        }
        // The best of a few draws: a dead end makes a detour, and the door's own room makes none.
        const auto worthOf = [&](std::size_t index) {
            const std::uint32_t node = earlier[index].second;
            return std::tuple(nodes_[node].isLeaf, node != nodes_[door].parent, node);
        };
        std::size_t best = random_.below(earlier.size());
        for (int draw = 0; draw < 2; ++draw) {
            best = std::ranges::max(best, random_.below(earlier.size()), {}, worthOf);
        }
        for (std::size_t offset = 0; offset < earlier.size(); ++offset) {
            const std::uint32_t region = nodes_[earlier[(best + offset) % earlier.size()].second].region;
            if (const auto site = sites_.takeAny(region, Mount::Floor, random_)) {
                add({}, region, *site, Reason::KeyOfADoor).meantFor = nodes_[door].gate;
                return true;
            }
        }
        return false;
    }

    std::vector<KeyDoor> addKeyDoors(int count) {
        std::vector<std::uint32_t> doors = lockableDoors();
        // One lock is on the way to the goal, if any can be.
        if (const auto main = std::ranges::find_if(doors, [&](std::uint32_t node) { return nodes_[node].leadsToGoal; });
            main != doors.end()) {
            std::iter_swap(doors.begin(), main);
        }
        std::vector<KeyDoor> added;
        for (const std::uint32_t door : doors) {
            if (std::ssize(added) < count && layKeyFor(door)) {
                gateAt(door).kind = DoorKind::Key;
                added.push_back({door, dungeon_.fixtures.size() - 1});
            }
        }
        noteShortfall(count, "key door", static_cast<int>(added.size()));
        random_.shuffle(added);
        return added;
    }

    /// The floor's untouched doors of a kind that the party can get to, in a random order.
    std::vector<std::uint32_t> gatesInReach(DoorKind kind) {
        std::vector<std::uint32_t> gates;
        for (const std::uint32_t connection : indexesOf(dungeon_.graphOf(floor_).connections)) {
            const std::uint32_t gate = dungeon_.floors[floor_].firstGate + connection;
            if (isUntouched(gate, kind) && std::ranges::any_of(base_.ofGate[gate], [&](std::uint32_t index) {
                    return isInReach(dungeon_.crossings[index].from);
                })) {
                gates.push_back(gate);
            }
        }
        random_.shuffle(gates);
        return gates;
    }

    /// Side rooms are hidden first, then parts of loops, and the only way through last.
    void addSecretDoors(int count) {
        const std::uint32_t firstGate = dungeon_.floors[floor_].firstGate;
        std::vector<int> reluctance(dungeon_.graphOf(floor_).connections.size(), 1);
        for (const FloorTree::Node& node : nodes_) {
            if (node.gate != none && node.isBehindABridge) {
                reluctance[node.gate - firstGate] = node.leadsToGoal ? 2 : 0;
            }
        }
        std::vector<std::uint32_t> gates = gatesInReach(DoorKind::Plain);
        std::ranges::stable_sort(gates, {}, [&](std::uint32_t gate) { return reluctance[gate - firstGate]; });
        gates.resize(std::min(gates.size(), static_cast<std::size_t>(count)));
        for (const std::uint32_t gate : gates) {
            dungeon_.gates[gate].kind = DoorKind::Secret;
        }
        noteShortfall(count, "secret door", static_cast<int>(gates.size()));
    }

    /// The party is left in peace where it arrives, if there is anywhere else.
    std::vector<std::uint32_t> roomsToScatterIn() const {
        std::vector<std::uint32_t> regions;
        for (const auto& [area, node] : roomsByArea_) {
            if (node != 0 || roomsByArea_.size() == 1) {
                regions.push_back(nodes_[node].region);
            }
        }
        return regions;
    }

    int scatter(std::vector<std::uint32_t> regions, FixtureKind kind, int count, double flyerRate = 0) {
        int placed = 0;
        while (placed < count && !regions.empty()) {
            std::uint32_t& region = regions[random_.below(regions.size())];
            if (const auto site = sites_.takeAny(region, Mount::Floor, random_)) {
                add({.kind = kind, .flying = random_.chance(flyerRate)}, region, *site, Reason::Scattered);
                ++placed;
            } else {
                region = regions.back();
                regions.pop_back();
            }
        }
        return placed;
    }

    /// In the nearest room before the door that has a free place.
    PlacedFixture* addNear(std::uint32_t door, const Fixture& what, Reason reason) {
        const std::uint32_t area = areaOf(nodes_[door].parent);
        for (std::uint32_t node = nodes_[door].parent; node != none && areaOf(node) == area;
             node = nodes_[node].parent) {
            const std::uint32_t region = nodes_[node].region;
            if (const auto site = isRoomInReach(region) ? sites_.takeNearest(region, mountOf(what.kind),
                                                                             dungeon_.doorOf(nodes_[door].gate).tiles)
                                                        : std::nullopt) {
                gateAt(door).kind = DoorKind::Shut;
                return &add(what, region, *site, reason, nodes_[door].gate);
            }
        }
        return nullptr;
    }

    bool makeSocketDoor(const KeyDoor& door) {
        PlacedFixture* socket = addNear(door.node, {.kind = FixtureKind::ItemSocket}, Reason::SocketOfADoor);
        if (socket != nullptr) {
            giveItem(*socket, supply_.takeSocketItem());
            giveItem(dungeon_.fixtures[door.key], socket->item);
            dungeon_.fixtures[door.key].reason = Reason::ItemOfASocket;
        }
        return socket != nullptr;
    }

    void addPlate() {
        for (const std::uint32_t door : lockableDoors()) {
            if (nodes_[door].leadsToGoal &&
                addNear(door, {.kind = FixtureKind::Plate}, Reason::PlateOfADoor) != nullptr) {
                return;
            }
        }
    }

    void addHiddenLever() {
        for (const std::uint32_t gate : gatesInReach(DoorKind::Secret)) {
            const Connection& connection = dungeon_.connectionOf(gate);
            const auto front = std::ranges::find_if(nodes_, [&](const FloorTree::Node& node) {
                const std::string& name = dungeon_.nameOf(node.region);
                return isRoomInReach(node.region) && (name == connection.from.text() || name == connection.to.text());
            });
            if (const auto site =
                    front != nodes_.end() ? sites_.takeAny(front->region, Mount::Wall, random_) : std::nullopt) {
                add({.kind = FixtureKind::Switch, .hidden = true}, front->region, *site, Reason::LeverOfASecret, gate);
                return;
            }
        }
    }

    void noteShortfall(int wanted, std::string_view noun, int placed) {
        if (placed < wanted) {
            const FloorId& floor = dungeon_.graphOf(floor_).id;
            problems_.push_back(
                {"stocking_fell_short",
                 Severity::Warning,
                 fmt::format("Floor {} asks for {}, but has a place for {}.{}", floor, counted(wanted, noun), placed,
                             noun == "key door" ? " A key door needs a plain door that no loop leads round." : ""),
                 {Subject::of(floor)}});
        }
    }

    Dungeon& dungeon_;
    std::uint32_t floor_;
    const Unstocked& base_;
    SiteFinder& sites_;
    ItemSupply& supply_;
    Problems& problems_;
    std::vector<FloorTree::Node> nodes_;
    Random random_;
    /// The area and the node of each room that can take a fixture, sorted.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> roomsByArea_;
};

} // namespace

StockSeeds stockSeeds(const Layout& layout, std::uint32_t floor) {
    const Seed whether = derivedSeed(derivedSeed(layout.seed, "stocking"), floor);
    return {whether, derivedSeed(whether, static_cast<std::uint64_t>(layout.project().restock) + 1)};
}

void stockFloors(Dungeon& dungeon, std::vector<SiteFinder>& sites, const Control& control, Problems& problems) {
    if (std::ranges::none_of(dungeon.layout.floors,
                             [](const FloorLayout& floor) { return floor.graph->stocking.has_value(); })) {
        return;
    }
    const Unstocked base(dungeon, control);
    ItemSupply supply(dungeon);
    for (const std::uint32_t floor : indexesOf(dungeon.floors)) {
        if (const auto& stocking = dungeon.graphOf(floor).stocking) {
            FloorStocker(dungeon, floor, base, sites[floor], supply, problems).run(*stocking);
        }
    }
}

} // namespace warren
