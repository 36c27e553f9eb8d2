#include "core/sweep/measures.h"

#include "core/sweep/route_walk.h"

namespace warren {
namespace {

using StockedCounts = std::array<std::uint64_t, keywords<Stocked>.size()>;

std::uint64_t blocksIn(const Grid<Tile>& tiles) {
    std::uint64_t blocks = 0;
    for (int y = 0; y + 1 < tiles.height(); ++y) {
        for (int x = 0; x + 1 < tiles.width(); ++x) {
            blocks += isBlock(tiles, {x, y}) ? 1U : 0U;
        }
    }
    return blocks;
}

std::uint64_t deadEndsOf(const FloorLayout& floor) {
    std::vector<std::uint32_t> doorCounts(floor.rooms.size());
    for (const PlacedDoor& door : floor.doors) {
        ++doorCounts[door.fromRoom];
        ++doorCounts[door.toRoom];
    }
    std::uint64_t deadEnds = 0;
    for (std::size_t room = 0; room < floor.graph->rooms.size(); ++room) {
        deadEnds += doorCounts[room] == 1 && floor.graph->rooms[room].role == RoomRole::None ? 1U : 0U;
    }
    return deadEnds;
}

/// None for the designer's own. A key door that became a socket door counts as both.
std::optional<Stocked> stockedKindOf(const PlacedFixture& fixture) {
    switch (fixture.reason) {
    case Reason::KeyOfADoor:
    case Reason::ItemOfASocket:
        return Stocked::KeyDoor;
    case Reason::SocketOfADoor:
        return Stocked::ItemSocket;
    case Reason::PlateOfADoor:
        return Stocked::Plate;
    case Reason::LeverOfASecret:
        return Stocked::HiddenSwitch;
    case Reason::Scattered:
        return fixture.what.kind == FixtureKind::Monster ? Stocked::Monster
               : fixture.what.kind == FixtureKind::Loot  ? Stocked::Loot
                                                         : Stocked::Trap;
    case Reason::Pinned:
    case Reason::OnASpot:
    case Reason::InItsRoom:
        break;
    }
    return std::nullopt;
}

std::vector<StockingTally> talliesOf(const Dungeon& dungeon, const std::vector<StockingTarget>& targets) {
    std::vector<StockedCounts> counts(dungeon.floors.size());
    const auto countOf = [&](std::uint32_t floor, Stocked what) -> std::uint64_t& {
        return counts[floor][static_cast<std::size_t>(what)];
    };
    for (const PlacedFixture& fixture : dungeon.fixtures) {
        if (const auto what = stockedKindOf(fixture)) {
            const std::uint32_t floor = dungeon.regions[fixture.region].floor;
            ++countOf(floor, *what);
            countOf(floor, Stocked::Flyer) += *what == Stocked::Monster && fixture.what.flying ? 1U : 0U;
        }
    }
    for (std::uint32_t gate = 0; gate < dungeon.gates.size(); ++gate) {
        if (dungeon.gates[gate].kind == DoorKind::Secret && dungeon.connectionOf(gate).door != DoorKind::Secret) {
            ++countOf(dungeon.gates[gate].floor, Stocked::SecretDoor);
        }
    }
    std::vector<StockingTally> tallies;
    tallies.reserve(targets.size());
    for (const StockingTarget& target : targets) {
        tallies.push_back({countOf(target.floor, target.what),
                           target.what == Stocked::Flyer ? countOf(target.floor, Stocked::Monster) : 1});
    }
    return tallies;
}

} // namespace

SeedResult resultOf(const Outcome& outcome) {
    static_assert(keywordOf(SeedResult::Unknown) == keywordOf(Verdict::Unknown), "The verdicts come first, in order");
    if (outcome.status != LayoutStatus::Found) {
        return SeedResult::Failed;
    }
    return outcome.reach ? static_cast<SeedResult>(outcome.reach->verdict) : SeedResult::NoVerdict;
}

std::vector<StockingTarget> stockingTargetsOf(const Project& project) {
    std::vector<StockingTarget> targets;
    for (std::uint32_t floor = 0; floor < project.floors.size(); ++floor) {
        const std::optional<Stocking>& stocking = project.floors[floor]->stocking;
        if (!stocking) {
            continue;
        }
        targets.push_back({floor, Stocked::ItemSocket, stocking->itemSocketRate});
        targets.push_back({floor, Stocked::Plate, stocking->plateRate});
        targets.push_back({floor, Stocked::HiddenSwitch, stocking->hiddenSwitchRate});
        if (stocking->monsters > 0) {
            targets.push_back({floor, Stocked::Flyer, stocking->flyerRate});
        }
        for (const auto& [what, count] :
             {std::pair(Stocked::KeyDoor, stocking->keyDoors), std::pair(Stocked::SecretDoor, stocking->secretDoors),
              std::pair(Stocked::Monster, stocking->monsters), std::pair(Stocked::Loot, stocking->loot),
              std::pair(Stocked::Trap, stocking->traps)}) {
            if (count > 0) {
                targets.push_back({floor, what, static_cast<double>(count)});
            }
        }
    }
    return targets;
}

Surveyor::Surveyor(const Project& project) : targets_(stockingTargetsOf(project)) {
    for (const auto& drawn : project.templates) {
        areas_.push_back(blocksIn(drawn->tiles));
    }
}

SeedSurvey Surveyor::survey(const Outcome& outcome) const {
    SeedSurvey survey;
    if (outcome.status != LayoutStatus::Found) {
        return survey;
    }
    std::uint64_t deadEnds = 0;
    std::uint64_t size = 0;
    std::uint64_t covered = 0;
    std::uint64_t coverable = 0;
    for (const FloorLayout& floor : outcome.layout.floors) {
        if (const Box bounds = boundsOf(*outcome.layout.catalogue, floor); !bounds.empty()) {
            const auto width = static_cast<std::uint64_t>(bounds.width());
            const auto height = static_cast<std::uint64_t>(bounds.height());
            size += width * height;
            coverable += (width - 1) * (height - 1);
        }
        deadEnds += deadEndsOf(floor);
        for (const PlacedRoom& room : floor.rooms) {
            covered += areas_[room.templateIndex];
            survey.templates.push_back(room.templateIndex);
        }
    }
    survey.measures[Measure::DeadEnds] = deadEnds;
    survey.measures[Measure::Size] = size;
    survey.measures[Measure::Compactness] = coverable == 0 ? 0 : (100 * covered + coverable / 2) / coverable;
    if (const auto walk = outcome.reach ? walkRoute(*outcome.dungeon, outcome.reach->winning) : std::nullopt) {
        survey.measures[Measure::RouteLength] = walk->length;
        survey.measures[Measure::Backtracking] = walk->backtracking;
    }
    survey.stocking = talliesOf(*outcome.dungeon, targets_);
    return survey;
}

} // namespace warren
