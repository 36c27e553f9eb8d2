#include "core/scenes/scene_play.h"
#include "tests/core/play/puzzles.h"
#include "tests/core/scenes/scene_samples.h"
#include "tests/support/builders.h"

#include <gtest/gtest.h>

#include <cmath>

namespace warren::test {
namespace {

/// Creeps along the line to the middle of the target, and shares no code with the planner.
void expectInSight(const TileMap& map, const Scene& scene, const Hotspot& hotspot) {
    const Point out = hotspot.face ? stepTowards(*hotspot.face) : Point{};
    const double x = (hotspot.tiles.left + hotspot.tiles.right + out.x) / 2.0 - scene.viewpoint.x;
    const double y = (hotspot.tiles.top + hotspot.tiles.bottom + out.y) / 2.0 - scene.viewpoint.y;
    const Point forwards = stepTowards(hotspot.side);
    const double ahead = x * forwards.x + y * forwards.y;
    EXPECT_LE(std::abs(x * forwards.y - y * forwards.x), ahead);
    EXPECT_LE(ahead, hotspot.fixture == none ? 10 : 7);
    for (int step = 0; step < 97; ++step) {
        const Point passed{static_cast<int>(std::lround(x * step / 97)), static_cast<int>(std::lround(y * step / 97))};
        const TileMap::Cell cell = map.at(scene.viewpoint + passed);
        ASSERT_TRUE(cell.tile == Tile::Floor || cell.tile == Tile::Pit) << scene.name;
        ASSERT_TRUE(cell.door == none || cell.door == map.at(scene.viewpoint).door) << scene.name;
    }
}

void expectEverythingInSight(const NamedOutcome& sample) {
    SCOPED_TRACE(sample.name);
    const Dungeon& dungeon = *sample.outcome.dungeon;
    const Scenes scenes = scenesOf(dungeon);
    std::vector<int> fixtures(dungeon.fixtures.size());
    for (const std::uint32_t floor : indexesOf(dungeon.floors)) {
        const TileMap map(dungeon, floor);
        std::set<std::pair<std::uint32_t, std::uint32_t>> doorsSeen;
        for (const Scene& scene : std::ranges::equal_range(scenes.scenes, floor, {}, &Scene::floor)) {
            EXPECT_EQ(map.at(scene.viewpoint).tile, Tile::Floor);
            for (const Hotspot& hotspot : scene.hotspots) {
                expectInSight(map, scene, hotspot);
                doorsSeen.emplace(hotspot.door, scene.room);
                if (hotspot.fixture != none) {
                    ++fixtures[hotspot.fixture];
                }
            }
        }
        const FloorLayout& layout = dungeon.layout.floors[floor];
        for (const std::uint32_t door : indexesOf(layout.doors)) {
            for (const std::uint32_t room : {layout.doors[door].fromRoom, layout.doors[door].toRoom}) {
                EXPECT_TRUE(layout.rooms[room].isCorridor || doorsSeen.contains({door, room})) << door;
            }
        }
    }
    EXPECT_EQ(fixtures, std::vector(fixtures.size(), 1));
}

Scenes scenesOfProject(const Project& project, Seed seed = Seed{1}) {
    const Outcome outcome = Generator(project).generate(seed);
    return outcome.dungeon ? scenesOf(*outcome.dungeon) : Scenes{};
}

TEST(Viewpoints, EveryDoorAndFixtureIsInClearSight) {
    std::ranges::for_each(outcomesOfFiles(), expectEverythingInSight);
    const std::vector<NamedOutcome> puzzles = outcomesOfPuzzles(150);
    EXPECT_GT(puzzles.size(), 70);
    std::ranges::for_each(puzzles, expectEverythingInSight);
}

TEST(Viewpoints, APlainRoomHasOneWhereverItsDoorsAre) {
    const Project project =
        projectOf({boxTemplate("box", {9, 9}), boxTemplate("hall", {12, 7})}, "a-b a-c a-d a-e e-f");
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        EXPECT_EQ(scenesOfProject(project, Seed{seed}).scenes.size(), 6) << seed;
    }
}

TEST(Viewpoints, ABentOrLongRoomHasMore) {
    const auto countIn = [](const RoomTemplate& drawn, Point first, Point second) {
        Project project = projectOf({boxTemplate("box", {5, 5})}, "a-b-c");
        project.templates.emplace_back(withManualDoors(drawn, {{first, first}, {second, second}}));
        project.sets.push_back({SetId("odd"), {drawn.id}});
        project.floors[0].edit().rooms[1].set = SetId("odd");
        return std::ranges::count(scenesOfProject(project).scenes, 1U, &Scene::room);
    };
    EXPECT_GE(countIn({TemplateId("bent"),
                       tilesOf({"#########", "#..###..#", "#..###..#", "#..###..#", "#.......#", "#########"})},
                      {0, 1}, {8, 1}),
              2);
    EXPECT_EQ(countIn(boxTemplate("long", {19, 5}), {0, 2}, {18, 2}), 1);
    EXPECT_GE(countIn(boxTemplate("longer", {40, 5}), {0, 2}, {39, 2}), 4);
}

TEST(Viewpoints, ACorridorHasASceneOnlyIfItsDoorCanStopTheParty) {
    const RoomTemplate passage = withManualDoors(boxTemplate("passage", {6, 3}), {{{0, 1}, {0, 1}}, {{5, 1}, {5, 1}}});
    EXPECT_EQ(scenesOfProject(withCorridors(Puzzle("S-G").project, {passage})).scenes.size(), 2);
    EXPECT_EQ(scenesOfProject(withCorridors(Puzzle("S-G").door("S-G", DoorKind::Key, "red").project, {passage}))
                  .scenes.size(),
              3);
}

TEST(Viewpoints, ACrowdedRoomStillShowsEverything) {
    Project project = projectOf({boxTemplate("cell", {5, 4})}, "a-b");
    project.floors[0].edit().rooms[0].fixtures.assign(6, {FixtureKind::Loot});
    expectEverythingInSight({"crowded", Generator(project).generate(Seed{1})});
}

TEST(Viewpoints, CancellingGivesNoScenes) {
    const std::atomic<bool> cancelled = true;
    EXPECT_TRUE(scenesOf(*Puzzle("S-G").outcome().dungeon, {&cancelled}) == Scenes{});
}

} // namespace
} // namespace warren::test
