#include "core/playtest/saved_game.h"
#include "tests/core/play/puzzles.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::HasSubstr;

/// The party starts at [4, 4] of room S. Capitals walk and small letters face; then use, pick up, drop and lure.
std::string press(Playtest& playtest, std::string_view keys) {
    std::string message;
    for (const char key : keys) {
        const std::size_t index = std::string_view("NESWneswupdl").find(key);
        using enum PlayMove::Kind;
        const std::array kinds{Use, PickUp, Drop, Lure};
        message = playtest.play({index < 4   ? Walk
                                 : index < 8 ? Face
                                             : kinds.at(index - 8),
                                 allFacings[index % 4]})
                      .message;
    }
    return message;
}

Puzzle shutHall() {
    Puzzle puzzle("S-G");
    puzzle.door("S-G", DoorKind::Shut).project.floors[0].edit().connections[0].direction = Facing::South;
    return puzzle;
}

TEST(Playtest, AHoldPlateHoldsItsDoorOnlyWhileWeighed) {
    Playtest playtest(shutHall()
                          .put("S", pinned(plate(PlateMode::Hold, "S-G"), {4, 3}))
                          .put("S", pinned(item("crate"), {4, 2}))
                          .outcome()
                          .dungeon);
    EXPECT_EQ(press(playtest, "Nd"), "The plate needs a heavy item.");
    EXPECT_TRUE(playtest.isOpen(0));
    EXPECT_EQ(press(playtest, "N"), "The plate rises, and 'S-G' shuts. The item 'crate' lies here.");
    press(playtest, "p");
    EXPECT_FALSE(playtest.isOpen(0));
    EXPECT_EQ(playtest.inventory().size(), 1U);
    press(playtest, "SdS");
    EXPECT_TRUE(playtest.isOpen(0));
    press(playtest, "NpS");
    EXPECT_FALSE(playtest.isOpen(0));
}

TEST(Playtest, ThePartyCannotStepFromAHoldPlateThroughItsDoor) {
    Puzzle puzzle = shutHall();
    const Outcome bare = puzzle.outcome();
    const PlacedDoor& door = bare.dungeon->doorOf(0);
    const Point before = door.tiles.topLeft() - stepTowards(door.facing);
    Playtest playtest(
        puzzle.put("S", pinned(plate(PlateMode::Hold, "S-G"), before - bare.layout.floors[0].rooms[0].origin))
            .outcome()
            .dungeon);
    Game game = playtest.game();
    game.party.at = before;
    playtest.resume(game);
    EXPECT_TRUE(playtest.isOpen(0));
    EXPECT_FALSE(playtest.play({PlayMove::Kind::Walk, door.facing}).isDone);
}

TEST(Playtest, ALuredWalkerWeighsAPlateEvenAfterLoadingAndAFlyerDoesNot) {
    for (const bool flying : {false, true}) {
        const Outcome outcome = shutHall()
                                    .put("S", pinned(plate(PlateMode::Hold, "S-G"), {5, 4}))
                                    .put("S", pinned({.kind = FixtureKind::Monster, .flying = flying}, {2, 4}))
                                    .outcome();
        Playtest playtest(outcome.dungeon);
        press(playtest, "lEElN");
        EXPECT_EQ(playtest.game().monsters[0].at, outcome.dungeon->fixtures[0].site.at);
        Playtest loaded(outcome.dungeon);
        loaded.resume(loadGame(loaded, saveGame(playtest)).value());
        EXPECT_EQ(loaded.isOpen(0), !flying);
    }
}

TEST(Playtest, ASocketSaysWhatItNeedsAndKeepsIt) {
    Playtest playtest(shutHall()
                          .put("S", pinned(socketFor("fuse", "S-G"), {4, 0}))
                          .put("S", pinned(item("fuse"), {4, 2}))
                          .outcome()
                          .dungeon);
    EXPECT_EQ(press(playtest, "NNNu"), "The socket is empty. It is shaped for one 'fuse'.");
    press(playtest, "SpNu");
    EXPECT_TRUE(playtest.isOpen(0));
    EXPECT_TRUE(playtest.inventory().empty());
}

TEST(Playtest, AHiddenSwitchIsFoundByFacingItFromNearEnough) {
    Fixture hidden = pinned(lever("S-G"), {4, 0});
    hidden.hidden = true;
    Puzzle puzzle = shutHall().put("S", hidden);
    Playtest playtest(puzzle.outcome().dungeon);
    press(playtest, "NNENW");
    EXPECT_FALSE(playtest.isShown(0));
    EXPECT_EQ(press(playtest, "n"), "You find a hidden lever.");
    press(playtest, "u");
    EXPECT_TRUE(playtest.isOpen(0));

    puzzle.project.tileMetres = 1;
    Playtest smaller(puzzle.outcome().dungeon);
    EXPECT_EQ(press(smaller, "N"), "");
    EXPECT_EQ(press(smaller, "N"), "You find a hidden lever.");
    EXPECT_TRUE(loadGame(smaller, saveGame(smaller)).value().foundSwitches.contains(0));
}

TEST(Playtest, ASavedGameComesBackWholeAndOnlyInItsOwnDungeon) {
    const Puzzle puzzle = shutHall().put("S", pinned(plate(PlateMode::Once, "S-G"), {4, 3}));
    Playtest playtest(puzzle.outcome().dungeon);
    press(playtest, "NN");
    EXPECT_TRUE(playtest.isDown(0));
    EXPECT_TRUE(playtest.hasSeen(0, 0));
    EXPECT_FALSE(playtest.hasSeen(0, 1));
    const std::string text = saveGame(playtest);
    EXPECT_TRUE(loadGame(playtest, text).value() == playtest.game());
    EXPECT_THAT(loadGame(Playtest(puzzle.outcome(Seed{2}).dungeon), text).error(), HasSubstr("another dungeon"));
    Puzzle redrawn = puzzle;
    redrawn.project.templates[0].edit().tiles[{2, 2}] = Tile::Pit;
    EXPECT_THAT(loadGame(Playtest(redrawn.outcome().dungeon), text).error(), HasSubstr("another dungeon"));
    for (const std::string& damaged :
         {text.substr(0, 50), std::string("[]"), std::string(text).insert(text.find("\"state\":[") + 9, "1")}) {
        EXPECT_THAT(loadGame(playtest, damaged).error(), HasSubstr("damaged"));
    }
}

} // namespace
} // namespace warren::test
