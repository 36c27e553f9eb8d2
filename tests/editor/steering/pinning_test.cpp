#include "tests/editor/steering/steering_test.h"
#include "tests/support/builders.h"

#include <QMenu>

namespace warren::test {
namespace {

class MapSteering : public SteeringTest {
protected:
    MapSteering() {
        openAndSettle(projectOf({boxTemplate("square", {9, 9}), boxTemplate("long", {13, 7})}, "a-b-c-d"));
        showPage(pages::map);
    }

    std::vector<PlacedRoom> placed() { return map().scene()->floor().rooms; }
    QPointF middleOf(std::size_t room) { return areaOf(map().scene()->rooms()[room].bounds).center(); }
    const std::optional<Pin>& pinOf(std::size_t room) { return project().floors[0]->rooms[room].pin; }
    void command(const QString& keys) {
        pressKeys(keys);
        settle();
    }
};

TEST_F(MapSteering, PinsAreSetFromTheMapAndTakenOffAgain) {
    const auto whole = placed();
    const PlacedRoom before = whole[1];
    click(map(), middleOf(1));
    command("P");
    EXPECT_EQ(placed(), whole);
    EXPECT_EQ(pinOf(1).value().at, before.origin);
    command("Shift+F5");
    EXPECT_EQ(placed()[1], before);
    command("Shift+P");
    EXPECT_EQ(pinOf(1).value().templateId, project().templates[before.templateIndex]->id);
    EXPECT_FALSE(pinOf(1).value().at.has_value());
    command("U");
    EXPECT_FALSE(pinOf(1).has_value());
}

TEST_F(MapSteering, RerollingTheRestIsOneStepThatKeepsTheSelection) {
    const auto before = placed();
    click(map(), middleOf(0));
    command("Shift+R");
    EXPECT_EQ(placed()[0], before[0]);
    EXPECT_NE(project().seed, Seed{1});
    command("Ctrl+Z");
    EXPECT_EQ(placed(), before);
    EXPECT_FALSE(pinOf(0).has_value());
}

TEST_F(MapSteering, RerollingFromTheContextMenuMovesOnlyTheRoomUnderThePointer) {
    const auto before = placed();
    click(map(), middleOf(3), {.button = Qt::RightButton});
    auto* menu = map().findChild<QMenu*>();
    ASSERT_NE(menu, nullptr);
    EXPECT_TRUE(menu->actions().contains(workbench().actions().find("map.rerollSelection")));
    menu->close();
    trigger("map.rerollSelection");
    settle();
    auto after = placed();
    EXPECT_NE(std::exchange(after[3], before[3]), before[3]);
    EXPECT_EQ(after, before);
    trigger("map.clearRerolls");
    settle();
    EXPECT_EQ(placed(), before);
}

TEST_F(MapSteering, TheBoundsAreDrawnAroundTheFloor) {
    Project bounded = project();
    bounded.floors[0].edit().maxWidth = 41;
    openAndSettle(bounded);
    const Box limits = limitsAround(*map().scene());
    EXPECT_EQ(limits.width(), 41);
    EXPECT_TRUE(limits.contains(map().scene()->bounds()));
    EXPECT_TRUE(map().visibleArea().contains(areaOf(limits)));
}

TEST_F(MapSteering, APartialFloorReplacesTheLastGoodOneAndShowsWhereItStuck) {
    const auto losesLastRooms = [](const Generator& generator, Seed seed, const Control& control) {
        Outcome outcome = generator.layOut(seed, control);
        if (seed == Seed{2}) {
            outcome.status = LayoutStatus::NotFound;
            outcome.layout.floors[0].rooms.resize(2);
            outcome.layout.floors[0].doors.resize(1);
            outcome.problems = {{.code = "not_found", .subjects = {Subject::of(FloorId("main"), RoomId("d"))}}};
        }
        return outcome;
    };
    GenerationController failing(nullptr, {}, losesLastRooms);
    const MapCanvas canvas(workbench(), failing, MapSize::Page);
    Project seeded = project();
    for (const Seed seed : {Seed{1}, Seed{2}}) {
        seeded.seed = seed;
        failing.setProject(seeded);
        waitUntil([&] { return failing.state() == GenerationController::State::Idle; });
    }
    EXPECT_EQ(canvas.scene()->rooms().size(), 2U);
    EXPECT_TRUE(canvas.stuckRooms() == (StuckRooms{{1, {"d"}}}));
    EXPECT_TRUE(stuckRoomsOf(*canvas.scene(), {Subject::of(FloorId("main"), RoomId("a"))}) == (StuckRooms{{1, {"c"}}}));
}

} // namespace
} // namespace warren::test
