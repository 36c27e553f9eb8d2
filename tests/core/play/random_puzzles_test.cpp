#include "core/io/project_file.h"
#include "core/playtest/route_moves.h"
#include "tests/core/play/puzzles.h"

#include <gtest/gtest.h>

#include <map>

namespace warren::test {
namespace {

/// Tries every action in every state, a region at a time, with no short cut.
class NaiveSearch {
public:
    using State = std::pair<std::uint32_t, std::vector<std::uint32_t>>;
    static constexpr std::size_t mostStates = 3000;

    explicit NaiveSearch(const Dungeon& dungeon) : entered(dungeon.regions.size()), dungeon_(dungeon), rules_(dungeon) {
        meet(dungeon.floors[0].entry->region, rules_.start(), 0);
        for (std::size_t next = 0; next < states_.size() && isWhole(); ++next) {
            expand(next);
        }
        std::vector<std::size_t> open;
        wins_.resize(states_.size());
        for (std::size_t index = 0; index < states_.size(); ++index) {
            if (dungeon.isGoal(states_[index].first)) {
                open.push_back(index);
            }
        }
        while (!open.empty()) {
            const std::size_t index = open.back();
            open.pop_back();
            if (!wins_[index]) {
                wins_[index] = true;
                open.insert(open.end(), sources_[index].begin(), sources_[index].end());
            }
        }
    }

    bool isWhole() const { return states_.size() < mostStates; }
    Verdict verdict() const {
        return !wins_[0]                                           ? Verdict::Unwinnable
               : std::count(wins_.begin(), wins_.end(), false) > 0 ? Verdict::Losable
                                                                   : Verdict::Safe;
    }
    bool winsFrom(std::uint32_t region, const PlayState& state) const {
        return wins_[indexes_.at({region, state.cells})];
    }

    std::vector<bool> entered;

private:
    void meet(std::uint32_t region, const PlayState& state, std::size_t source) {
        const auto [entry, isNew] = indexes_.try_emplace({region, state.cells}, states_.size());
        if (isNew) {
            states_.push_back(entry->first);
            sources_.emplace_back();
        }
        entered[region] = true;
        sources_[entry->second].push_back(source);
    }

    void expand(std::size_t index) {
        const std::uint32_t region = states_[index].first;
        const PlayState state{states_[index].second};
        if (dungeon_.isGoal(region)) {
            return;
        }
        const auto attempt = [&](Action action, std::uint32_t end) {
            PlayState next = state;
            const bool isAllowed = rules_.allows(state, action);
            if (isAllowed) {
                rules_.apply(next, action);
            }
            if (isAllowed || end != region) {
                meet(end, next, index);
            }
        };
        for (const auto [from, to, gate] : dungeon_.crossings) {
            if (from == region && (gate == none || rules_.isOpen(state, gate))) {
                const std::uint32_t trodden = dungeon_.regions[to].plate;
                attempt(trodden == none ? Action{Verb::Cross} : Action{Verb::Press, trodden}, to);
            }
            if (from == region && gate != none) {
                attempt({Verb::Unlock, gate}, region);
            }
        }
        for (const std::uint32_t fixture : indexesOf(dungeon_.fixtures)) {
            const PlacedFixture& placed = dungeon_.fixtures[fixture];
            if (placed.region == region && placed.isPlate(PlateMode::Hold)) {
                attempt({Verb::Lift, fixture}, region);
                for (const std::uint32_t thing : indexesOf(dungeon_.items)) {
                    attempt({Verb::Drop, fixture, thing}, region);
                }
            } else if (const auto verb = verbOf(placed.what); verb && placed.region == region) {
                attempt({*verb, fixture}, region);
            }
        }
    }

    const Dungeon& dungeon_;
    Rules rules_;
    std::vector<State> states_;
    std::map<State, std::size_t> indexes_;
    std::vector<std::vector<std::size_t>> sources_;
    std::vector<bool> wins_;
};

/// WARREN_PUZZLES asks for a longer run.
std::uint64_t puzzleCount(std::uint64_t usual) {
    const char* asked = std::getenv("WARREN_PUZZLES");
    return asked != nullptr ? std::stoull(asked) : usual;
}

Outcome quickOutcome(const Project& project) {
    return Generator(project).generate(Seed{1}, {.budget = Steps{300}});
}

Playtest afterRoute(const Outcome& outcome, const Route& route) {
    Playtest playtest(outcome.dungeon);
    const std::vector<Leg> legs = legsOf(playtest, route);
    EXPECT_EQ(legs.size(), route.size());
    for (const Leg& leg : legs) {
        for (const PlayMove move : leg.moves) {
            playtest.play(move);
        }
    }
    return playtest;
}

TEST(RandomPuzzles, TheCheckerAgreesWithANaiveSearchAndItsRoutesCanBePlayed) {
    std::map<Verdict, int> counts;
    for (std::uint64_t seed = 0; seed < puzzleCount(400); ++seed) {
        const Outcome outcome = quickOutcome(randomPuzzle(Seed{seed}));
        if (!outcome.reach) {
            continue;
        }
        SCOPED_TRACE(seed);
        const Dungeon& dungeon = *outcome.dungeon;
        const Reach& reach = *outcome.reach;
        EXPECT_EQ(afterRoute(outcome, reach.winning).isWon(), reach.verdict != Verdict::Unwinnable);
        const NaiveSearch naive(dungeon);
        if (!naive.isWhole()) {
            continue;
        }
        ASSERT_EQ(reach.verdict, naive.verdict()) << writeProject(dungeon.layout.project());
        ++counts[reach.verdict];
        for (const std::uint32_t region : indexesOf(dungeon.regions)) {
            EXPECT_TRUE(dungeon.isGoal(region) || naive.entered[region] == (reach.stages[region] != none)) << region;
        }
        if (reach.verdict == Verdict::Losable) {
            const RouteStep last = reach.fatal.back();
            const std::uint32_t end =
                last.action.verb == Verb::Press ? dungeon.fixtures[last.action.target].region : last.region;
            EXPECT_FALSE(naive.winsFrom(end, afterRoute(outcome, reach.fatal).game().state));
        }
    }
    for (const Verdict verdict : {Verdict::Safe, Verdict::Losable, Verdict::Unwinnable}) {
        EXPECT_GT(counts[verdict], 20);
    }
}

TEST(RandomPuzzles, StockingKeepsTheVerdictAndUsesOnlyFreeTiles) {
    for (std::uint64_t seed = 0; seed < puzzleCount(400) / 3; ++seed) {
        Project project = randomPuzzle(Seed{seed});
        const Outcome plain = quickOutcome(project);
        for (auto& floor : project.floors) {
            floor.edit().stocking = Stocking{2, 1, 0.5, 0.8, 0.8, 2, 0.5, 2, 1};
        }
        const Outcome stocked = quickOutcome(project);
        if (!plain.reach) {
            continue;
        }
        SCOPED_TRACE(seed);
        EXPECT_EQ(stocked.reach->verdict, plain.reach->verdict);
        const Playtest playtest = afterRoute(stocked, stocked.reach->winning);
        EXPECT_EQ(playtest.isWon(), plain.reach->verdict != Verdict::Unwinnable);
        std::set<Position> used;
        for (const PlacedFixture& fixture : stocked.dungeon->fixtures) {
            const auto [floor, room, trodden] = stocked.dungeon->regions[fixture.region];
            const TileMap& tiles = playtest.tiles(floor);
            EXPECT_TRUE(used.insert({floor, fixture.site.at}).second);
            EXPECT_EQ(tiles.at(fixture.site.at).tile, hangsOnAWall(fixture.what.kind) ? Tile::Wall : Tile::Floor);
            const PlacedRoom& placed = stocked.dungeon->roomOf(fixture.region);
            EXPECT_EQ(stocked.layout.templateOf(placed).tiles.at(asDrawn(stocked.layout, placed, fixture.site.stand())),
                      Tile::Floor);
            EXPECT_TRUE(!fixture.isStocked() || stocked.reach->stages[fixture.region] != none);
        }
    }
}

} // namespace
} // namespace warren::test
