#include "core/scenes/scene_play.h"
#include "tests/core/play/puzzles.h"
#include "tests/core/scenes/scene_samples.h"
#include "tests/support/route_clicks.h"

#include <gtest/gtest.h>

#include <map>

namespace warren::test {
namespace {

/// Plays a click, and checks that its hotspot foretold all that happened: a game made of scenes knows no more.
ClickResult playForetold(Playtest& playtest, const Scenes& scenes, const Click& click) {
    const Hotspot& hotspot = scenes.scenes[click.scene].hotspots[click.hotspot];
    const Rules& rules = playtest.rules();
    PlayState state = playtest.game().state;
    const auto attempt = [&](Action action) {
        if (rules.allows(state, action)) {
            rules.apply(state, action);
        }
    };
    const auto press = [&](std::uint32_t plate) { attempt({Verb::Press, plate}); };
    std::ranges::for_each(hotspot.platesBefore, press);
    const bool leadsOn =
        !click.action && hotspot.target != none && (hotspot.gate == none || rules.isOpen(state, hotspot.gate));
    if (leadsOn) {
        std::ranges::for_each(hotspot.platesBeyond, press);
    } else if (click.action) {
        attempt(*click.action);
    }
    const ClickResult result = play(playtest, scenes, click);
    const std::uint32_t end = leadsOn ? hotspot.target : click.scene;
    EXPECT_EQ(playtest.isWon(), scenes.scenes[end].isGoal);
    if (!playtest.isWon()) {
        EXPECT_TRUE(playtest.game().state == state);
        EXPECT_TRUE(playtest.game().party == (Position{scenes.scenes[end].floor, scenes.scenes[end].viewpoint}));
        EXPECT_EQ(playtest.game().facing, leadsOn ? hotspot.arrival : hotspot.side);
    }
    return result;
}

Playtest afterClicks(const Outcome& outcome, const Scenes& scenes, const Route& route) {
    Playtest playtest(outcome.dungeon);
    EXPECT_EQ(sceneOfParty(playtest, scenes), scenes.start);
    const auto steps = clicksOf(playtest, scenes, route);
    EXPECT_EQ(steps.size(), route.size());
    for (const std::vector<Click>& clicks : steps) {
        for (const Click& click : clicks) {
            EXPECT_TRUE(playForetold(playtest, scenes, click).isDone);
        }
    }
    return playtest;
}

std::vector<Click> everyClick(const Playtest& playtest, const Scenes& scenes) {
    const std::uint32_t scene = sceneOfParty(playtest, scenes);
    std::vector<Click> clicks;
    for (const std::uint32_t index : indexesOf(scenes.scenes[scene].hotspots)) {
        if (scenes.scenes[scene].hotspots[index].kind == HotspotKind::Look) {
            continue;
        }
        // The crate is the one heavy item of the puzzles.
        clicks.push_back(clickOn(playtest, scenes, scene, index, 3));
    }
    return clicks;
}

/// The verdict of trying every click in every state, or `Unknown` if there are many.
Verdict verdictOfClicks(const Playtest& first, const Scenes& scenes) {
    std::vector<Playtest> states{first};
    std::map<std::pair<Position, std::vector<std::uint32_t>>, std::size_t> known;
    std::vector<std::pair<std::size_t, std::size_t>> moves;
    for (std::size_t next = 0; next < states.size(); ++next) {
        if (states.size() > 60) {
            return Verdict::Unknown;
        }
        for (const Click& click : states[next].isWon() ? std::vector<Click>{} : everyClick(states[next], scenes)) {
            Playtest after = states[next];
            playForetold(after, scenes, click);
            const auto [entry, isNew] =
                known.try_emplace({after.game().party, after.game().state.cells}, states.size());
            moves.emplace_back(next, entry->second);
            if (isNew) {
                states.push_back(after);
            }
        }
    }
    std::vector<bool> wins;
    std::ranges::transform(states, std::back_inserter(wins), &Playtest::isWon);
    for (std::size_t round = 0; round < states.size(); ++round) {
        for (const auto& [from, to] : moves) {
            wins[from] = wins[from] || wins[to];
        }
    }
    return !wins[0]                                          ? Verdict::Unwinnable
           : std::count(wins.begin(), wins.end(), false) > 0 ? Verdict::Losable
                                                             : Verdict::Safe;
}

TEST(ScenePlay, OpensFacingAnOpenDoorOrElseAShutOneButNeverASecret) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        for (const DoorKind kind : {DoorKind::Secret, DoorKind::Shut}) {
            Puzzle puzzle("S-A S-B S-G");
            puzzle.door("S-A", DoorKind::Secret).door("S-B", kind);
            const DoorKind wanted = kind == DoorKind::Secret ? DoorKind::Shut : DoorKind::Plain;
            const auto dungeon = puzzle.door("S-G", wanted).outcome(Seed{seed}).dungeon;
            const Scenes scenes = scenesOf(*dungeon);
            EXPECT_TRUE(std::ranges::any_of(scenes.scenes[scenes.start].hotspots, [&](const Hotspot& each) {
                return each.side == scenes.opening && each.gate != none && dungeon->gates[each.gate].kind == wanted;
            })) << seed;
        }
    }
}

TEST(ScenePlay, TheWinningRouteWinsFromHotspotToHotspot) {
    int won = 0;
    for (const auto& samples : {outcomesOfFiles(), outcomesOfPuzzles(150)}) {
        for (const auto& [name, outcome] : samples) {
            if (outcome.reach && !outcome.reach->winning.empty()) {
                SCOPED_TRACE(name);
                EXPECT_TRUE(afterClicks(outcome, scenesOf(*outcome.dungeon), outcome.reach->winning).isWon());
                ++won;
            }
        }
    }
    EXPECT_GT(won, 60);
}

TEST(ScenePlay, ClicksGiveTheCheckersVerdictAndTheFatalRouteStrands) {
    std::map<Verdict, int> counts;
    for (const auto& [name, outcome] : outcomesOfPuzzles(150)) {
        SCOPED_TRACE(name);
        const Scenes scenes = scenesOf(*outcome.dungeon);
        const Verdict verdict = verdictOfClicks(Playtest(outcome.dungeon), scenes);
        ++counts[verdict];
        EXPECT_TRUE(verdict == Verdict::Unknown || verdict == outcome.reach->verdict);
        if (outcome.reach->verdict == Verdict::Losable) {
            const Verdict after = verdictOfClicks(afterClicks(outcome, scenes, outcome.reach->fatal), scenes);
            EXPECT_TRUE(after == Verdict::Unwinnable || (after == Verdict::Unknown && verdict == Verdict::Unknown));
        }
    }
    for (const Verdict verdict : {Verdict::Safe, Verdict::Losable, Verdict::Unwinnable}) {
        EXPECT_GT(counts[verdict], 3);
    }
}

TEST(ScenePlay, AFatalRouteOpensTheOneWayDoorThatItNames) {
    Puzzle puzzle("S-b S-c c-b S-G");
    const Outcome outcome =
        puzzle.door("S-b", DoorKind::Shut).oneWay("S-b").oneWay("c-b").put("S", lever("S-b")).outcome();
    const Scenes scenes = scenesOf(*outcome.dungeon);
    ASSERT_EQ(outcome.reach->verdict, Verdict::Losable);
    EXPECT_EQ(verdictOfClicks(afterClicks(outcome, scenes, outcome.reach->fatal), scenes), Verdict::Unwinnable);
}

TEST(ScenePlay, AHiddenSwitchIsOfferedOnceItsSideIsFaced) {
    Fixture hidden = lever("S-G");
    hidden.hidden = true;
    const Outcome outcome = Puzzle("S-G").door("S-G", DoorKind::Shut).put("S", pinned(hidden, {3, 0})).outcome();
    const Scenes scenes = scenesOf(*outcome.dungeon);
    Playtest playtest(outcome.dungeon);
    const std::vector<Click> clicks = clicksOf(playtest, scenes, outcome.reach->winning).at(0);
    const Scene& scene = scenes.scenes[clicks.back().scene];
    const Hotspot& hotspot = scene.hotspots[clicks.back().hotspot];
    Game game = playtest.game();
    game.party.at = scene.viewpoint;
    playtest.resume(game);
    playtest.play({PlayMove::Kind::Face, opposite(hotspot.side)});
    EXPECT_FALSE(isOffered(playtest, hotspot));
    playtest.play({PlayMove::Kind::Face, hotspot.side});
    EXPECT_TRUE(isOffered(playtest, hotspot));
}

TEST(ScenePlay, ALockedDoorSaysWhyAndAClickWorksFromAnyTile) {
    const Outcome outcome = Puzzle("S-G").door("S-G", DoorKind::Key, "red").outcome();
    const Scenes scenes = scenesOf(*outcome.dungeon);
    for (const Point tile : outcome.dungeon->tilesOf(outcome.dungeon->floors[0].entry->region)) {
        Playtest playtest(outcome.dungeon);
        Game game = playtest.game();
        game.party.at = tile;
        playtest.resume(game);
        const ClickResult result = playForetold(playtest, scenes, clickOn(playtest, scenes, scenes.start, 0));
        EXPECT_FALSE(result.isDone);
        EXPECT_EQ(result.message, "The door is locked. It needs 'red'.");
    }
}

} // namespace
} // namespace warren::test
