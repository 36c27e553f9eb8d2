#include "editor/host/files.h"

#include "editor/playtest/play_canvas.h"
#include "editor/playtest/play_layers.h"
#include "editor/playtest/play_prompts.h"
#include "editor/playtest/playtest_feature.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/files.h"

#include <QPainter>
#include <QTest>

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::HasSubstr;
using Phase = PlaySession::Phase;

class PlayPage : public EditorTest {
protected:
    PlaySession& session() { return *workbench().service<PlaySession>(); }
    const Playtest& playtest() { return *session().playtest(); }
    Canvas& canvas() { return widget<Canvas>("play.canvas"); }

    void play(Project played) {
        open(std::move(played));
        settle();
        pressKeys("F9");
    }

    void edit(const std::function<void(Project&)>& change) {
        Project changed = project();
        change(changed);
        document().apply("Edit", std::move(changed));
        settle();
    }

    void pressKeysFor(PlayMove move, bool usesArrows) {
        const auto way = static_cast<qsizetype>(move.facing);
        const QString key =
            (usesArrows ? QStringList{"Up", "Right", "Down", "Left"} : QStringList{"W", "D", "S", "A"})[way];
        for (int tries = 0; move.kind == PlayMove::Kind::Drop && session().itemToDrop() != move.item && tries < 9;
             ++tries) {
            pressKeys("C");
        }
        pressKeys(QStringList{key, "Shift+" + key, "E", "F", "Q", "T"}[static_cast<qsizetype>(move.kind)]);
    }

    void follow(const Route& route, bool usesArrows = false) {
        for (const Leg& leg : legsOf(playtest(), route)) {
            std::ranges::for_each(leg.moves, [&](PlayMove move) { pressKeysFor(move, usesArrows); });
        }
    }

    Route winningRoute() { return *session().route(RouteKind::Winning); }

    void watchToTheEnd(const QString& key) {
        session().replay().setPace({});
        pressKeys(key);
        ASSERT_EQ(session().phase(), Phase::Watching);
        ASSERT_TRUE(QTest::qWaitFor([&] { return !session().replay().isRunning(); }));
    }

    /// The pixels of a tile, with the whole floor in view and nothing over it.
    QImage pictureOfTile(Point tile, ArtView* art = nullptr) {
        constexpr int side = 32;
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        paintFloor(painter, session().generated().scenes[0], {image.rect(), QPointF(-tile.x, -tile.y) * side, side},
                   MapPalette::dark(), {playLayer(playtest(), session().hasFog(), {-1000, -1000}, art)});
        return image;
    }

    const PlacedFixture& fixtureOf(FixtureKind kind) {
        return *std::ranges::find(playtest().dungeon().fixtures, kind,
                                  [](const PlacedFixture& fixture) { return fixture.what.kind; });
    }
};

int pixelsOfHue(const QImage& image, int least, int most) {
    int count = 0;
    for (int index = 0; index < image.width() * image.height(); ++index) {
        const QColor colour = image.pixelColor(index % image.width(), index / image.width());
        count +=
            colour.saturation() > 130 && colour.value() > 130 && colour.hue() >= least && colour.hue() <= most ? 1 : 0;
    }
    return count;
}

TEST_F(PlayPage, TheCheckersRouteWinsAsKeyPresses) {
    std::vector<Project> projects;
    for (const char* name : {"once_plate", "hold_plate_and_crate", "spare_key_behind_wrong_door", "stocked_floor",
                             "one_way_before_the_lock", "hidden_lever_is_required"}) {
        projects.push_back(loadCase(name));
    }
    projects.push_back(loadProject(sourcePath("tests/data/puzzles/key_below_opens_a_door_above.warren")));
    projects.push_back(loadProject(sourcePath("resources/samples/test_hall.warren")));
    for (bool usesArrows = false; const Project& each : projects) {
        SCOPED_TRACE(each.name);
        play(each);
        follow(winningRoute(), std::exchange(usesArrows, !usesArrows));
        ASSERT_EQ(session().phase(), Phase::Won);
        EXPECT_TRUE(endingOf(session()).value().isWin);
        EXPECT_FALSE(document().isModified());
    }
}

TEST_F(PlayPage, WatchesTheWinningRouteAndTheFatalOne) {
    play(loadCase("key_spent_on_wrong_door"));
    watchToTheEnd("1");
    EXPECT_EQ(session().phase(), Phase::Won);
    watchToTheEnd("2");
    EXPECT_THAT(endingOf(session()).value().detail.toStdString(), HasSubstr("unlock 'SA' with 'small_key'"));
    pressKeys("Z");
    EXPECT_EQ(session().phase(), Phase::Playing);
    EXPECT_EQ(playtest().inventory().size(), 1U);
}

TEST_F(PlayPage, OffersOnlyTheRoutesThatExist) {
    play(loadCase("hold_plate_alone"));
    EXPECT_FALSE(workbench().actions().find("play.watchWin")->isEnabled());
    play(loadCase("once_plate"));
    EXPECT_TRUE(workbench().actions().find("play.watchWin")->isEnabled());
    EXPECT_FALSE(workbench().actions().find("play.watchLoss")->isEnabled());
}

TEST_F(PlayPage, EscTakesOverFromARouteAndThenLeavesAndTheGameWaits) {
    open(loadCase("once_plate"));
    settle();
    showPage(pages::graph);
    pressKeys("F9");
    pressKeys("1");
    EXPECT_THAT(playBanner(session()).toStdString(), HasSubstr("Winning route, step 1 of 2"));
    pressKeys("Esc");
    EXPECT_EQ(session().phase(), Phase::Playing);
    pressKeys("W");
    pressKeys("Esc");
    EXPECT_EQ(workbench().currentPage()->id, pages::graph);
    pressKeys("F9");
    EXPECT_EQ(session().steps(), 1);
    pressKeys("R");
    EXPECT_EQ(session().steps(), 0);
}

TEST_F(PlayPage, TheCameraFollowsAndShiftTurnsOnTheSpot) {
    play(loadCase("once_plate"));
    const Point start = playtest().game().party.at;
    EXPECT_EQ(canvas().view().centre, centreOf(start));
    pressKeys("Shift+Left");
    EXPECT_EQ(playtest().game().facing, Facing::West);
    pressKeys("Up");
    EXPECT_TRUE(QTest::qWaitFor([&] { return canvas().view().centre == centreOf(start + Point{0, -1}); }));
}

TEST_F(PlayPage, APlateIsBlueAndThenGreenAndASavedGameKeepsItDown) {
    play(loadCase("once_plate"));
    const Point plate = fixtureOf(FixtureKind::Plate).site.at;
    const auto isBlueNotGreen = [&] {
        const QImage image = pictureOfTile(plate);
        EXPECT_GT(pixelsOfHue(image, 90, 240), 20);
        return pixelsOfHue(image, 190, 240) > pixelsOfHue(image, 90, 170);
    };
    EXPECT_TRUE(isBlueNotGreen());
    follow({winningRoute().front()});
    pressKeys("W");
    const Game saved = playtest().game();
    answer({scratchPath("a.warren-game"), scratchPath("a.warren-game")});
    trigger("play.save");
    pressKeys("R");
    EXPECT_TRUE(isBlueNotGreen());
    trigger("play.load");
    EXPECT_TRUE(playtest().game() == saved);
    EXPECT_FALSE(isBlueNotGreen());
}

TEST_F(PlayPage, AHiddenSwitchIsDrawnOnlyOnceFound) {
    Project without = loadCase("hidden_lever_is_required");
    play(without);
    const Point wall = fixtureOf(FixtureKind::Switch).site.at;
    const QImage hidden = pictureOfTile(wall);
    follow({winningRoute().front()});
    EXPECT_NE(pictureOfTile(wall), hidden);
    std::ranges::for_each(without.floors[0].edit().rooms, [](Room& room) { room.fixtures.clear(); });
    play(without);
    EXPECT_EQ(pictureOfTile(wall), hidden);
}

TEST_F(PlayPage, FogHidesRoomsUntilTheyAreEntered) {
    play(loadCase("hold_plate_and_crate"));
    const Point crate = fixtureOf(FixtureKind::Item).site.at;
    const auto isDark = [&] { return pictureOfTile(crate).pixelColor(16, 16) == Qt::black; };
    EXPECT_FALSE(isDark());
    pressKeys("V");
    EXPECT_TRUE(isDark());
    follow({winningRoute().front()});
    EXPECT_FALSE(isDark());
}

TEST_F(PlayPage, ArtFollowsTheGameAndTheFog) {
    play(loadCase("hold_plate_and_crate"));
    const QImage schematic = canvas().grab().toImage();
    trigger("play.art");
    EXPECT_NE(canvas().grab().toImage(), schematic);
    SheetCache sheets;
    ArtView art(playtest().dungeon(), 0, sheets);
    const Point crate = fixtureOf(FixtureKind::Item).site.at;
    const Point door = playtest().dungeon().doorOf(fixtureOf(FixtureKind::Plate).gate).tiles.topLeft();
    const QImage lying = pictureOfTile(crate, &art);
    const QImage shut = pictureOfTile(door, &art);
    pressKeys("V");
    EXPECT_EQ(pictureOfTile(crate, &art).pixelColor(16, 16), Qt::black);
    pressKeys("V");
    follow(winningRoute());
    EXPECT_NE(pictureOfTile(crate, &art), lying);
    EXPECT_NE(pictureOfTile(door, &art), shut);
}

TEST_F(PlayPage, RefusesAGameOfAnotherDungeonAndKeepsTheOneInHand) {
    play(loadCase("once_plate"));
    const QString path = scratchPath("a.warren-game");
    answer({path});
    trigger("play.save");
    edit([](Project& changed) { changed.seed = Seed{99}; });
    pressKeys("W");
    answer({path, "OK"});
    trigger("play.load");
    EXPECT_THAT(lastQuestion(), HasSubstr("another dungeon"));
    ASSERT_TRUE(writeFile(path, "{}"));
    answer({path, "OK"});
    trigger("play.load");
    EXPECT_THAT(lastQuestion(), HasSubstr("not a saved game"));
    answer({scratchPath("no/such/folder.warren-game"), "OK"});
    trigger("play.save");
    EXPECT_THAT(lastQuestion(), HasSubstr("was not saved"));
    EXPECT_EQ(session().steps(), 1);
}

TEST_F(PlayPage, AnEditReplacesAnUntouchedGameAndWaitsForOneUnderWay) {
    play(loadCase("once_plate"));
    edit([](Project& changed) { changed.seed = Seed{5}; });
    EXPECT_EQ(session().generated().seed, Seed{5});
    pressKeys("W");
    edit([](Project& changed) { changed.seed = Seed{6}; });
    EXPECT_EQ(session().generated().seed, Seed{5});
    EXPECT_THAT(playBanner(session()).toStdString(), HasSubstr("Press R"));
    document().undo();
    settle();
    EXPECT_FALSE(session().isOutOfDate());
    document().redo();
    settle();
    pressKeys("R");
    EXPECT_EQ(session().generated().seed, Seed{6});
}

TEST_F(PlayPage, SaysWhyThereIsNothingToPlay) {
    play(loadCase("once_plate"));
    edit([](Project& changed) { changed.floors[0].edit().rooms[0].role = RoomRole::None; });
    EXPECT_EQ(session().phase(), Phase::NoGame);
    EXPECT_THAT(session().whyNotPlayable().toStdString(), HasSubstr("floor 'main' needs a start room."));
    pressKeys("W");
    document().undo();
    settle();
    EXPECT_EQ(session().phase(), Phase::Playing);
    play(loadCase("not_planar"));
    EXPECT_THAT(session().whyNotPlayable().toStdString(), HasSubstr("does not generate"));
}

} // namespace
} // namespace warren::test
