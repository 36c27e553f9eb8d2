#include "core/io/layout_file.h"
#include "core/pipeline/generator.h"
#include "tests/support/builders.h"
#include "tests/support/faulty_floors.h"
#include "tests/support/files.h"
#include "tests/support/grown_graph.h"
#include "tests/support/rule_checker.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <future>
#include <set>

namespace warren::test {
namespace {

std::vector<RoomTemplate> threeBoxes() {
    return {boxTemplate("small", {7, 7}), boxTemplate("wide", {13, 7}), boxTemplate("large", {11, 11})};
}

/// The layouts of the first seeds, each of which must be found and keep every rule.
std::vector<Layout> layoutsOf(const Project& project, std::uint64_t count) {
    const Generator generator(project);
    std::vector<Layout> layouts;
    for (std::uint64_t seed = 1; seed <= count; ++seed) {
        Outcome outcome = generator.layOut(Seed{seed});
        EXPECT_EQ(outcome.status, LayoutStatus::Found) << "seed " << seed;
        EXPECT_THAT(brokenRules(outcome.layout), testing::IsEmpty()) << "seed " << seed;
        layouts.push_back(std::move(outcome.layout));
    }
    return layouts;
}

double meanExtent(const std::vector<Layout>& layouts) {
    double sum = 0;
    for (const Layout& layout : layouts) {
        const Box bounds = boundsOf(*layout.catalogue, layout.floors.at(0));
        sum += bounds.width() + bounds.height();
    }
    return sum / static_cast<double>(layouts.size());
}

TEST(Generator, EachSeedGivesADifferentFloor) {
    std::set<std::string> floors;
    for (Layout layout : layoutsOf(projectOf(threeBoxes(), "a-b-c-d-a c-e-f"), 50)) {
        layout.seed = Seed{};
        floors.insert(writeLayout(layout));
    }
    EXPECT_EQ(floors.size(), 50U);
}

TEST(Generator, TemplatesComeUpByTheirWeightsWhateverTheirTransforms) {
    std::vector<RoomTemplate> templates = threeBoxes();
    templates[0].weight = 2;
    templates[1].transforms.assign(allTransforms.begin(), allTransforms.end());
    std::array<int, 3> uses{};
    std::set<Transform> transforms;
    for (const Layout& layout : layoutsOf(projectOf(templates, "a-b"), 500)) {
        for (const PlacedRoom& room : layout.floors[0].rooms) {
            ++uses.at(room.templateIndex);
            transforms.insert(room.transform);
        }
    }
    EXPECT_NEAR(uses[0], 500, 50);
    EXPECT_NEAR(uses[1], 250, 45);
    EXPECT_EQ(transforms.size(), 8U);
}

TEST(Generator, CorridorsComeUpByTheirWeights) {
    RoomTemplate common = withManualDoors(boxTemplate("common", {4, 3}), {{{0, 1}, {0, 1}}, {{3, 1}, {3, 1}}});
    common.weight = 3;
    const RoomTemplate rare = withManualDoors(boxTemplate("rare", {2, 3}), {{{0, 1}, {0, 1}}, {{1, 1}, {1, 1}}});
    int rareUses = 0;
    for (const Layout& layout : layoutsOf(withCorridors(projectOf(threeBoxes(), "a-b"), {common, rare}), 400)) {
        rareUses += layout.templateOf(layout.floors[0].rooms.back()).id == rare.id ? 1 : 0;
    }
    EXPECT_NEAR(rareUses, 100, 30);
}

TEST(Generator, UsesEveryTemplateOnceWhenThereAreJustEnough) {
    std::vector<RoomTemplate> templates;
    templates.reserve(12);
    for (int index = 0; index < 12; ++index) {
        templates.push_back(boxTemplate(fmt::format("t{}", index), {6 + index % 4, 6 + index / 4}));
    }
    Project project = projectOf(templates, chainOf(12) + "-r6");
    project.floors[0].edit().repeat = RepeatMode::None;
    EXPECT_EQ(layoutsOf(project, 20).size(), 20U);
}

TEST(Generator, KeepsWithinBoundsAndFollowsDirections) {
    Project project = projectOf(threeBoxes(), chainOf(10) + " r3-up r6-down");
    Floor& floor = project.floors[0].edit();
    floor.maxHeight = 24;
    for (std::size_t index = 0; index < 9; ++index) {
        floor.connections[index].direction = Facing::East;
    }
    floor.connections[9].direction = Facing::North;
    for (const Layout& layout : layoutsOf(project, 30)) {
        EXPECT_LT(layout.floors[0].rooms[0].origin.x + 50, layout.floors[0].rooms[9].origin.x);
    }
}

TEST(Generator, JoinsRoomsThatArePinnedFarApart) {
    Project project = projectOf(threeBoxes(), chainOf(12));
    Floor& floor = project.floors[0].edit();
    floor.rooms.front().pin = Pin{TemplateId("small"), Transform::Identity, Point{-500, 40}};
    floor.rooms.back().pin = Pin{TemplateId("large"), Transform::Identity, Point{-420, 70}};
    EXPECT_EQ(layoutsOf(project, 20).size(), 20U);
}

TEST(Generator, SpreadOrdersTheSizeOfFloors) {
    Project project = projectOf(threeBoxes(), chainOf(14) + " r3-a-b r7-c-d");
    const double balanced = meanExtent(layoutsOf(project, 30));
    project.floors[0].edit().spread = Spread::Compact;
    EXPECT_LT(meanExtent(layoutsOf(project, 30)), 0.9 * balanced);
    project.floors[0].edit().spread = Spread::Sprawling;
    EXPECT_GT(meanExtent(layoutsOf(project, 30)), 1.1 * balanced);
}

/// A square lattice of rooms, which needs a sketch.
std::string latticeOf(int side) {
    std::string chains;
    for (const Point room : Box::of({side, side}).points()) {
        for (const Point next : {room + Point{1, 0}, room + Point{0, 1}}) {
            if (next.x < side && next.y < side && (next.y == room.y || room.x % 2 == 0)) {
                chains += fmt::format(" r{}_{}-r{}_{}", room.x, room.y, next.x, next.y);
            }
        }
    }
    return chains;
}

Project grownProject(std::uint32_t rooms, std::uint32_t loops) {
    const RoomGraph graph = grownGraph(rooms, loops, Seed{1});
    std::string chains;
    for (const auto edge : graph.edges()) {
        chains += fmt::format(" r{}-r{}", edge.from, edge.to);
    }
    return projectOf(threeBoxes(), chains);
}

TEST(Generator, SolvesLargeCrowdedFloorsInAFewStepsForEachRoom) {
    for (const std::uint32_t loops : {0U, 150U}) {
        const Outcome outcome = Generator(grownProject(2000, loops)).layOut(Seed{1}, {.budget = Steps{40'000}});
        EXPECT_EQ(outcome.status, LayoutStatus::Found) << loops << " loops";
        EXPECT_THAT(brokenRules(outcome.layout), testing::IsEmpty());
    }
}

std::uint64_t hashOfSeeds(const Generator& generator) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        for (const char letter : writeLayout(generator.layOut(Seed{seed}).layout)) {
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
        }
    }
    return hash;
}

/// These hold for every compiler and standard library. A change to the search changes them, and users' floors too.
TEST(Generator, GivesThePinnedBytesOnAnyThreadAndAfterAnyEarlierRun) {
    const std::vector<std::pair<Project, std::uint64_t>> pinned{
        {loadCase("hybrid_doors"), 0x32d4239f1ebcc0c8U}, {loadCase("with_transition_corridor"), 0x236235520125d37bU},
        {loadCase("rigid_grid"), 0xacdcdaec4e07033dU},   {projectOf(threeBoxes(), latticeOf(5)), 0x5fbae163713b3b2fU},
        {grownProject(200, 12), 0xff50cc663999a90fU},
    };
    for (const auto& [project, hash] : pinned) {
        const Generator generator(project);
        EXPECT_EQ(hashOfSeeds(generator), hash) << project.name << fmt::format(" {:#x}", hashOfSeeds(generator));
        std::array<std::future<std::uint64_t>, 4> workers;
        for (auto& worker : workers) {
            worker = std::async(std::launch::async, [&] { return hashOfSeeds(generator); });
        }
        for (auto& worker : workers) {
            EXPECT_EQ(worker.get(), hash);
        }
    }
}

TEST(Generator, ReportsProgressAndStopsWhenCancelled) {
    const Generator generator(projectOf(threeBoxes(), chainOf(1500)));
    std::atomic<bool> cancelled = false;
    std::vector<Progress> reports;
    const auto onProgress = [&](const Progress& progress) {
        reports.push_back(progress);
        cancelled = true;
    };
    EXPECT_EQ(generator.layOut(Seed{1}, {&cancelled, onProgress}).status, LayoutStatus::Cancelled);
    ASSERT_EQ(reports.size(), 1U);
    EXPECT_EQ(reports[0].roomCount, 1500U);
    EXPECT_GT(reports[0].roomsPlaced, 0U);
}

TEST(Generator, AHardSeedEndsAlikeOnAnyNumberOfThreads) {
    Project project = projectOf(threeBoxes(), latticeOf(4));
    project.floors[0].edit().maxWidth = 33;
    project.floors[0].edit().maxHeight = 33;
    const Generator generator(project);
    std::set<LayoutStatus> endings;
    for (std::uint64_t seed = 1; seed <= 60 && endings.size() < 2; ++seed) {
        if (generator.layOut(Seed{seed}, {.budget = Steps{1600}, .seeksProof = false}).status == LayoutStatus::Found) {
            continue;
        }
        const Outcome alone = generator.layOut(Seed{seed}, {.budget = Steps{3001}, .seeksProof = false});
        const Outcome shared = generator.layOut(Seed{seed}, {.budget = Steps{3001}, .seeksProof = false, .threads = 4});
        EXPECT_EQ(shared.status, alone.status);
        EXPECT_EQ(shared.layout.floors, alone.layout.floors);
        EXPECT_EQ(shared.problems, alone.problems);
        endings.insert(alone.status);
    }
    // Else the floor has become too easy or too hard to tell anything.
    EXPECT_THAT(endings, testing::ElementsAre(LayoutStatus::Found, LayoutStatus::NotFound));
}

TEST(Generator, UsesABendThatFitsOnlyAtACorner) {
    RoomTemplate bend = withManualDoors(boxTemplate("bend", {3, 3}), {{{1, 2}, {1, 2}}, {{2, 1}, {2, 1}}});
    RoomTemplate wide = boxTemplate("wide", {9, 9});
    wide.doors.simple.margin = 3;
    for (const char* graph : {"a-b", "b-a"}) {
        Project project = withCorridors(projectOf({wide, boxTemplate("narrow", {5, 5})}, graph), {bend});
        Floor& floor = project.floors[0].edit();
        floor.rooms[indexOf(floor.rooms, RoomId("a")).value()].pin = Pin{TemplateId("wide")};
        for (const Layout& layout : layoutsOf(project, 10)) {
            EXPECT_THAT(layout.floors.at(0).rooms, testing::Contains(testing::Field(&PlacedRoom::templateIndex, 1U)));
        }
    }
}

TEST(Generator, JoinsRoomsThatArePinnedFarFromTheOrigin) {
    Project project = projectOf(threeBoxes(), chainOf(12) + "-r0");
    for (const Point at : {Point{8'170, 0}, Point{-9'999'000, 9'999'000}}) {
        project.floors[0].edit().rooms.front().pin = Pin{TemplateId("small"), Transform::Identity, at};
        EXPECT_EQ(layoutsOf(project, 10).back().floors.at(0).rooms.at(0).origin, at);
    }
}

TEST(Generator, ASpentBudgetGivesAReasonAndThePartialFloor) {
    const Outcome outcome = Generator(projectOf(threeBoxes(), chainOf(20))).layOut(Seed{1}, {.budget = Steps{5}});
    EXPECT_EQ(outcome.status, LayoutStatus::NotFound);
    EXPECT_TRUE(hasErrors(outcome.problems));
    EXPECT_EQ(outcome.layout.floors.at(0).rooms.size(), 5U);
}

} // namespace
} // namespace warren::test
