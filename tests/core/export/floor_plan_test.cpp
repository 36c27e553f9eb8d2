#include "core/export/floor_plan.h"
#include "core/pipeline/generator.h"
#include "core/play/buckets.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

TEST(FloorPlan, OutlinesGoClockwiseRoundTheWalls) {
    RoomTemplate bent = boxTemplate("bent", {3, 3});
    bent.tiles = tilesOf({"  ###", "  #.#", "###.#", "#...#", "#####"});
    const Outcome outcome = Generator(projectOf({bent}, "a")).generate(Seed{1});
    const PlanRoom room = floorPlansOf(*outcome.dungeon).at(0).rooms.at(0);
    std::vector<Point> corners = room.outline;
    std::ranges::for_each(corners, [&](Point& corner) { corner = corner - room.bounds.topLeft(); });
    EXPECT_EQ(corners, (std::vector<Point>{{2, 0}, {5, 0}, {5, 5}, {0, 5}, {0, 2}, {2, 2}}));
}

TEST(FloorPlan, FixturesAndDoorsReferToEachOther) {
    const Outcome outcome = Generator(loadProject(sourcePath("resources/samples/test_hall.warren"))).generate(Seed{1});
    std::size_t fixtures = 0;
    std::size_t wired = 0;
    for (const FloorPlan& plan : floorPlansOf(*outcome.dungeon)) {
        fixtures += plan.fixtures.size();
        for (const std::uint32_t index : indexesOf(plan.fixtures)) {
            const PlanFixture& fixture = plan.fixtures[index];
            EXPECT_TRUE(plan.rooms[fixture.room].bounds.contains(fixture.site.at));
            EXPECT_EQ(std::ranges::count(plan.fixtures, fixture.id, &PlanFixture::id), 1);
            if (fixture.door != none) {
                ++wired;
                EXPECT_EQ(plan.doors[fixture.door].id, fixture.what.door->text());
                EXPECT_THAT(plan.doors[fixture.door].workedBy, testing::Contains(index));
            }
        }
    }
    EXPECT_EQ(fixtures, outcome.dungeon->fixtures.size());
    EXPECT_GT(wired, 0U);
}

} // namespace
} // namespace warren::test
