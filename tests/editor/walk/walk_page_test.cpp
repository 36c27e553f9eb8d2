#include "core/first_person/hotspot_boxes.h"
#include "core/scenes/scene_play.h"
#include "editor/pixels/view_pixels.h"
#include "editor/walk/walk_feature.h"
#include "editor/walk/walk_view.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"
#include "tests/support/route_clicks.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTest>

#include <gmock/gmock.h>

namespace warren::test {
namespace {

class WalkPage : public EditorTest {
protected:
    PlaySession& session() { return *workbench().service<PlaySession>(); }
    Walker& walker() { return *workbench().service<Walker>(); }
    WalkView& view() { return widget<WalkView>("walk.view"); }
    const Scenes& scenes() { return walker().world()->scenes; }

    static void waitUntil(const std::function<bool()>& holds) { ASSERT_TRUE(QTest::qWaitFor(holds, 60'000)); }
    void waitForPictures() {
        waitUntil([&] { return view().cache().isSettled(); });
    }

    void walkSample(const std::string& name) {
        open(loadProject(sourcePath("resources/samples/" + name + ".warren")));
        pressKeys("Shift+F9");
        waitUntil([&] { return walker().isReady(); });
    }

    void clickAt(QPoint at) { QTest::mouseClick(&view(), Qt::LeftButton, {}, at); }

    void hoverAt(QPoint at) {
        QMouseEvent move(QEvent::MouseMove, at, view().mapToGlobal(at), Qt::NoButton, {}, {});
        QApplication::sendEvent(&view(), &move);
    }

    /// By clicking the right-hand strip.
    void turnTo(Facing side) {
        for (int turns = 0; turns < 4 && (turns == 0 || walker().facing() != side); ++turns) {
            const QRect picture = view().areaOfSide(walker().facing());
            clickAt({picture.right() - 5, picture.center().y()});
        }
    }

    WalkView::Target targetOf(std::uint32_t hotspot) {
        const auto found = std::ranges::find(view().targets(), hotspot, &WalkView::Target::hotspot);
        if (found == view().targets().end()) {
            throw std::runtime_error("The hotspot is not on offer");
        }
        return *found;
    }

    std::vector<Click> winningClicks() {
        std::vector<Click> all;
        for (const auto& step : clicksOf(*session().playtest(), scenes(), *session().route(RouteKind::Winning))) {
            all.insert(all.end(), step.begin(), step.end());
        }
        return all;
    }

    void perform(const Click& click) {
        ASSERT_EQ(walker().sceneIndex(), click.scene);
        turnTo(walker().scene().hotspots[click.hotspot].side);
        clickAt(targetOf(click.hotspot).grip);
    }

    std::set<std::uint32_t> scenesHeld() {
        std::set<std::uint32_t> held;
        for (const std::uint32_t scene : indexesOf(scenes().scenes)) {
            if (std::ranges::any_of(allFacings,
                                    [&](Facing side) { return !view().cache().imageOf({scene, side}).isNull(); })) {
                held.insert(scene);
            }
        }
        return held;
    }

    std::set<std::uint32_t> scenesWithin(int window) {
        std::set<std::uint32_t> within;
        for (const std::uint32_t index : indexesOf(scenes().scenes)) {
            const Scene& other = scenes().scenes[index];
            if (other.location == walker().scene().location &&
                std::abs(other.number - walker().scene().number) <= window) {
                within.insert(index);
            }
        }
        return within;
    }

    void expectPictureToBeFresh() {
        waitForPictures();
        const QSize size = view().areaOfSide(walker().facing()).size();
        Picture fresh =
            walker().world()->renderer.render(cameraOf(walker().scene(), walker().facing()),
                                              viewStateOf(*session().playtest()), {size.width(), size.height()});
        EXPECT_TRUE(view().cache().imageOf({walker().sceneIndex(), walker().facing()}) ==
                    imageOf(std::move(fresh), true));
    }
};

TEST_F(WalkPage, PlaysTheCryptToAWinByClicking) {
    walkSample("crypt");
    for (const Click& click : winningClicks()) {
        ASSERT_NO_FATAL_FAILURE(perform(click));
    }
    EXPECT_EQ(session().phase(), PlaySession::Phase::Won);
    EXPECT_TRUE(view().targets().empty());
}

TEST_F(WalkPage, PlaysThreeFloorsToAWinWithTheKeys) {
    walkSample("three_floors");
    for (const Click& click : winningClicks()) {
        ASSERT_EQ(walker().sceneIndex(), click.scene);
        for (int turns = 0;
             turns < 4 && (turns == 0 || walker().facing() != walker().scene().hotspots[click.hotspot].side); ++turns) {
            pressKeys("A");
        }
        const QPoint grip = targetOf(click.hotspot).grip;
        const auto place =
            std::ranges::count_if(view().targets(), [&](const auto& other) { return other.grip.x() <= grip.x(); });
        for (int presses = 0; presses < place; ++presses) {
            pressKeys("Space");
        }
        pressKeys(click.action ? "E" : "W");
    }
    EXPECT_EQ(session().phase(), PlaySession::Phase::Won);
}

TEST_F(WalkPage, HoldsOnlyThePreloadWindowAndFollowsTheSetting) {
    walkSample("crypt");
    const std::vector<Click> clicks = winningClicks();
    for (const Click& click : std::span(clicks).first(3)) {
        perform(click);
        EXPECT_THAT(scenesHeld(), testing::IsSubsetOf(scenesWithin(3)));
    }
    waitForPictures();
    EXPECT_EQ(scenesHeld(), scenesWithin(3));

    Project narrower = project();
    narrower.scenes.preload = 1;
    document().apply("Edit", std::move(narrower));
    waitUntil([&] { return session().isOutOfDate(); });
    pressKeys("R");
    waitForPictures();
    EXPECT_EQ(scenesHeld(), scenesWithin(1));

    workbench().showPage(pages::map);
    EXPECT_TRUE(scenesHeld().empty());
}

TEST_F(WalkPage, RedoesPicturesAfterAChangeOfStateOrSize) {
    Project crypt = loadProject(sourcePath("resources/samples/crypt.warren"));
    crypt.scenes.preload = 1;
    open(crypt);
    pressKeys("Shift+F9");
    waitUntil([&] { return walker().isReady(); });
    const std::vector<Click> clicks = winningClicks();
    const auto taking =
        std::ranges::find_if(clicks, [](const Click& each) { return each.action && each.action->verb == Verb::Take; });
    ASSERT_NE(taking, clicks.end());
    std::for_each(clicks.begin(), taking, [&](const Click& click) { perform(click); });
    turnTo(walker().scene().hotspots[taking->hotspot].side);
    waitForPictures();
    const QImage before = view().cache().imageOf({walker().sceneIndex(), walker().facing()});
    hoverAt(targetOf(taking->hotspot).grip);
    EXPECT_THAT(view().label().toStdString(), testing::StartsWith("Take '"));
    EXPECT_EQ(view().cursor().shape(), Qt::PointingHandCursor);

    clickAt(targetOf(taking->hotspot).grip);
    expectPictureToBeFresh();
    EXPECT_TRUE(view().cache().imageOf({walker().sceneIndex(), walker().facing()}) != before);

    const QSize wide = view().size();
    window().resize(1100, 600);
    waitUntil([&] { return view().size() != wide; });
    expectPictureToBeFresh();
}

TEST_F(WalkPage, SharesItsGameWithThePlaytestAndTakesBackAWholeClick) {
    walkSample("crypt");
    const Click first = winningClicks().front();
    turnTo(walker().scene().hotspots[first.hotspot].side);
    const Game before = session().playtest()->game();
    clickAt(targetOf(first.hotspot).grip);
    const Game after = session().playtest()->game();
    const std::uint32_t scene = walker().sceneIndex();
    ASSERT_NE(after, before);

    pressKeys("F9");
    EXPECT_EQ(session().playtest()->game(), after);
    pressKeys("Shift+F9");
    EXPECT_EQ(session().playtest()->game(), after);
    EXPECT_EQ(walker().sceneIndex(), scene);
    pressKeys("Z");
    EXPECT_EQ(session().playtest()->game(), before);
    pressKeys("Esc");
    EXPECT_EQ(workbench().currentPage()->id, pages::map);
}

TEST_F(WalkPage, LaysTheSidesOutLikeAnOpenedBoxWhoseHotspotsWork) {
    walkSample("crypt");
    pressKeys("B");
    const QRect front = view().areaOfSide(Facing::North);
    EXPECT_EQ(view().areaOfSide(Facing::East), front.translated(front.width(), front.height()));
    EXPECT_EQ(view().areaOfSide(Facing::South), front.translated(0, 2 * front.height()));
    EXPECT_EQ(view().areaOfSide(Facing::West), front.translated(-front.width(), front.height()));

    const Click first = winningClicks().front();
    Playtest expected = *session().playtest();
    play(expected, scenes(), first);
    const WalkView::Target target = targetOf(first.hotspot);
    EXPECT_TRUE(view().areaOfSide(target.side).contains(target.area));
    clickAt(target.grip);
    EXPECT_EQ(session().playtest()->game(), expected.game());
}

TEST_F(WalkPage, BeginsFacingAWayOnAndSaysWhereToTurnAtAWall) {
    Project row = projectOf({boxTemplate("box", {7, 7})}, "S-A A-G");
    row.floors[0].edit().rooms.front().role = RoomRole::Start;
    row.floors[0].edit().rooms.back().role = RoomRole::Goal;
    open(row);
    pressKeys("Shift+F9");
    waitUntil([&] { return walker().isReady(); });
    EXPECT_EQ(view().targets().size(), 1U);
    EXPECT_FALSE(session().canTakeBack());
    pressKeys("A");
    pressKeys("W");
    EXPECT_EQ(session().message().message, "There is no way on in view. Turn right (D).");
    pressKeys("E");
    EXPECT_EQ(session().message().message, "There is nothing to use in view.");

    pressKeys("R");
    EXPECT_EQ(session().message().message, "Find the way to 'G'.");
    pressKeys("W");
    EXPECT_NE(walker().sceneIndex(), scenes().start);
    EXPECT_EQ(session().message().message, "");
}

TEST_F(WalkPage, CountsTilesAsAWatchedRouteDoesAndNoTurns) {
    // The rooms lie in a straight line, so the viewpoints are on the shortest way.
    Project row =
        projectOf({withManualDoors(boxTemplate("box", {7, 7}), {{{0, 3}, {0, 3}}, {{6, 3}, {6, 3}}})}, "S-A A-G");
    row.floors[0].edit().rooms.front().role = RoomRole::Start;
    row.floors[0].edit().rooms.back().role = RoomRole::Goal;
    open(row);
    pressKeys("Shift+F9");
    waitUntil([&] { return walker().isReady(); });
    session().replay().setPace({});
    pressKeys("1");
    waitUntil([&] { return session().phase() == PlaySession::Phase::Won; });
    EXPECT_EQ(session().steps(), 10);

    pressKeys("R");
    pressKeys("W");
    EXPECT_EQ(session().steps(), 6);
    pressKeys("W");
    EXPECT_EQ(session().phase(), PlaySession::Phase::Won);
    EXPECT_EQ(session().steps(), 10);

    // Off the viewpoint, a turn takes the party there.
    pressKeys("R");
    session().play({PlayMove::Kind::Walk, Facing::North});
    pressKeys("A");
    EXPECT_EQ(session().playtest()->game().party.at, walker().scene().viewpoint);
    EXPECT_EQ(session().steps(), 1);
}

TEST_F(WalkPage, ADoorThatShowsInATurnStripTakesClicksThere) {
    // With a door in each corner, one lies where two sides meet.
    const RoomTemplate hall = withManualDoors(boxTemplate("hall", {9, 7}),
                                              {{{1, 0}, {1, 0}}, {{7, 0}, {7, 0}}, {{1, 6}, {1, 6}}, {{7, 6}, {7, 6}}});
    Project cross = projectOf({hall}, "S-A S-B S-C S-G");
    cross.floors[0].edit().rooms.front().role = RoomRole::Start;
    cross.floors[0].edit().rooms.back().role = RoomRole::Goal;
    open(cross);
    pressKeys("Shift+F9");
    waitUntil([&] { return walker().isReady(); });
    turnTo(Facing::East);
    const std::vector<Hotspot>& doors = walker().scene().hotspots;
    const auto spilt = std::ranges::find_if(view().targets(),
                                            [&](const auto& each) { return doors[each.hotspot].side != Facing::East; });
    ASSERT_NE(spilt, view().targets().end());
    const std::uint32_t beyond = doors[spilt->hotspot].target;
    clickAt({spilt->area.right(), spilt->grip.y()});
    EXPECT_EQ(walker().sceneIndex(), beyond);
}

TEST_F(WalkPage, LoadsAGameFacingAsItWasSaved) {
    walkSample("crypt");
    pressKeys("S");
    const Game saved = session().playtest()->game();
    ASSERT_TRUE(session().save(scratchPath("game.json")));
    pressKeys("R");
    ASSERT_TRUE(session().load(scratchPath("game.json")));
    EXPECT_EQ(session().playtest()->game(), saved);
}

TEST_F(WalkPage, WaitsForAGameAndTakesNoMovesWithoutOne) {
    Project crypt = loadProject(sourcePath("resources/samples/crypt.warren"));
    for (Room& room : crypt.floors[0].edit().rooms) {
        room.role = RoomRole::None;
    }
    open(crypt);
    pressKeys("Shift+F9");
    waitUntil([&] { return session().whyNotPlayable().contains("a start room"); });
    clickAt(view().rect().center());
    EXPECT_FALSE(walker().isReady());
    EXPECT_FALSE(workbench().actions().find("walk.forward")->isEnabled());
}

} // namespace
} // namespace warren::test
