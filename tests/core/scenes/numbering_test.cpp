#include "core/model/random.h"
#include "core/numbering/partition.h"
#include "core/pipeline/generator.h"
#include "core/scenes/locations.h"
#include "core/scenes/scene_names.h"
#include "tests/support/builders.h"

#include <gtest/gtest.h>

#include <map>

namespace warren::test {
namespace {

/// Mostly a tree, with long branches. Sometimes it is in pieces.
MoveGraph randomMoves(Random& random, std::uint32_t count) {
    std::vector<MoveGraph::Move> moves;
    for (std::uint32_t node = 1; node < count; ++node) {
        for (int joins = random.chance(0.02) ? 0 : 1 + static_cast<int>(random.chance(0.06)); joins > 0; --joins) {
            const std::uint32_t other = random.chance(0.5) ? node - 1 : random.below(node);
            moves.insert(moves.end(), {{node, other}, {other, node}});
        }
    }
    return {count, moves};
}

TEST(Numbering, LeavesAFifthAsManyMovesOutsideAsBreadthFirstNumbering) {
    Random random(Seed{1});
    int outside = 0;
    int breadthFirst = 0;
    for (std::uint32_t count = 0; count < 50; ++count) {
        const MoveGraph graph = randomMoves(random, count);
        const std::vector<std::uint32_t> order = preloadOrder(graph, 3);
        const std::vector<std::uint32_t> plain = forestOf(graph, 0, Traversal::BreadthFirst).order;
        ASSERT_TRUE(std::ranges::is_permutation(order, plain));
        outside += movesOutside(graph, order, 3);
        breadthFirst += movesOutside(graph, plain, 3);
    }
    EXPECT_LE(outside * 5, breadthFirst);
}

TEST(Numbering, FindsTheBestOrderOfARingAndAStar) {
    std::vector<MoveGraph::Move> ring;
    std::vector<MoveGraph::Move> star;
    for (std::uint32_t node = 0; node < 10; ++node) {
        ring.push_back({node, (node + 1) % 10});
        star.push_back({4, node});
    }
    const auto outside = [](const MoveGraph& graph, int window) {
        return movesOutside(graph, preloadOrder(graph, window), window);
    };
    EXPECT_EQ(outside({10, ring}, 1), 1);
    EXPECT_EQ(outside({10, ring}, 2), 0);
    EXPECT_EQ(outside({10, star}, 3), 3);
    EXPECT_EQ(outside({10, star}, 1000), 0);
}

TEST(Numbering, APartitionKeepsItsLimitAndCutsAtTheBridge) {
    const MoveGraph twoRings(8, {{0, 2}, {2, 4}, {4, 6}, {6, 0}, {1, 3}, {3, 5}, {5, 7}, {7, 1}, {4, 5}});
    EXPECT_EQ(partitionOf(twoRings, std::vector(8, 1), 6), (std::vector<std::uint32_t>{0, 1, 0, 1, 0, 1, 0, 1}));
    Random random(Seed{2});
    for (std::uint32_t count = 1; count < 60; count += 3) {
        std::vector<int> sizes(count);
        std::ranges::generate(sizes, [&] { return random.between(1, 3); });
        const int limit = random.between(3, 20);
        const std::vector<std::uint32_t> parts = partitionOf(randomMoves(random, count), sizes, limit);
        std::map<std::uint32_t, int> loads;
        for (const std::uint32_t node : indexesOf(parts)) {
            EXPECT_LE(loads[parts[node]] += sizes[node], limit);
        }
        EXPECT_EQ(loads.size(), loads.rbegin()->first + 1);
    }
}

TEST(SceneNames, AreLettersAndThenOneNumberWhateverTheRoomIsCalled) {
    EXPECT_EQ(sceneName("Great Hall", 12), "great_hall12");
    EXPECT_EQ(sceneName("f1_room 2b", 3), "f_room_b3");
    EXPECT_EQ(sceneName("\xc3\x89"
                        "curie \xc5\x81\xc3\xb3"
                        "d\xc5\xba e\xcc\x81t",
                        1),
              "ecurie_lodz_et1");
    EXPECT_EQ(sceneName("../x\".tscn", 1), "x_tscn1");
    EXPECT_EQ(sceneName("room_4", 3, Digits::Spelt), "room_four3");
    EXPECT_EQ(sceneName("COM", 1), "com_1");
    EXPECT_EQ(sceneName(std::string(300, 'a'), 1), std::string(32, 'a') + '1');
    for (const char* name : {"", "42", "_-_", "\xe5\x9c\xb0\xe7\x89\xa2", "\xc3"}) {
        EXPECT_EQ(sceneName(name, 7), "room7");
    }
    EXPECT_EQ(locationName("Level 2"), "level_two");
    EXPECT_EQ(locationName("Aux"), "aux_floor");
    EXPECT_EQ(withLetters("crypt", 26), "crypt_aa");
}

TEST(Locations, AreUniqueAndNumberedFromOneAndSplitWhenLarge) {
    Project project = projectOf({boxTemplate("box", {7, 7})}, "a-b-c-d-e-f");
    for (const char* id : {"MAIN", "main_a"}) {
        project.floors.emplace_back(Floor(*project.floors[0])).edit().id = FloorId(id);
    }
    const auto namesWith = [&](int perLocation) {
        project.scenes.perLocation = perLocation;
        const Scenes scenes = scenesOf(*Generator(project).generate(Seed{1}).dungeon);
        std::vector<std::string> names;
        for (const Location& location : scenes.locations) {
            names.push_back(location.name + ' ' + std::to_string(location.scenes.size()));
            for (const std::uint32_t place : indexesOf(location.scenes)) {
                const Scene& scene = scenes.scenes[location.scenes[place]];
                EXPECT_EQ(scene.name.substr(1), std::to_string(place + 1));
                EXPECT_EQ(&scenes.locations[scene.location], &location);
            }
        }
        return names;
    };
    EXPECT_EQ(namesWith(0), (std::vector<std::string>{"main 6", "main_b 6", "main_a 6"}));
    EXPECT_EQ(namesWith(5),
              (std::vector<std::string>{"main_a 3", "main_b 3", "main_c 3", "main_d 3", "main_a_a 3", "main_a_b 3"}));
}

} // namespace
} // namespace warren::test
