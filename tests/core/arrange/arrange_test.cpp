#include "core/arrange/arrange.h"

#include "core/arrange/spacing.h"
#include "core/model/random.h"
#include "tests/support/builders.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace warren::test {
namespace {

Floor floorToArrange(const std::string& graph) {
    return *projectOf({}, graph).floors[0];
}

int overlapsAmong(const std::vector<Point>& positions) {
    int count = 0;
    for (std::size_t a = 0; a < positions.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const Point apart = positions[a] - positions[b];
            count += std::abs(apart.x) < nodeSize.width && std::abs(apart.y) < nodeSize.height ? 1 : 0;
        }
    }
    return count;
}

int crossingsAmong(const Floor& floor, const std::vector<Point>& positions) {
    const auto at = [&](const RoomId& room) { return positions[*indexOf(floor.rooms, room)]; };
    const auto parts = [&](const Connection& line, const Connection& other) {
        const Point along = at(line.to) - at(line.from);
        const auto side = [&](Point p) { return 1.0 * along.x * p.y - 1.0 * along.y * p.x; };
        return side(at(other.from) - at(line.from)) * side(at(other.to) - at(line.from)) < 0;
    };
    int count = 0;
    for (const Connection& a : floor.connections) {
        for (const Connection& b : floor.connections) {
            count += a.id < b.id && parts(a, b) && parts(b, a) ? 1 : 0;
        }
    }
    return count;
}

TEST(Arrange, LoopsAndBranchesNeitherOverlapNorCross) {
    for (const char* graph : {"a", "a-b", "a-b-c-a", "a-b-c-d-a a-c b-d", "a-b-c-d-e-f-a c-g-h-i-d h-j-k j-l a-m-n m-o",
                              "h-a h-b h-c h-d h-e h-f h-g h-i h-j h-k", "a-b c-d-e-c f g"}) {
        const Floor floor = floorToArrange(graph);
        const auto positions = arrangedPositions(floor);
        EXPECT_EQ(overlapsAmong(positions), 0) << graph;
        EXPECT_EQ(crossingsAmong(floor, positions), 0) << graph;
        EXPECT_EQ(arrangedPositions(floor), positions) << graph;
    }
}

TEST(Arrange, RandomTreesDoNotCross) {
    Random random(Seed{5});
    for (int round = 0; round < 3; ++round) {
        std::string graph;
        for (int room = 1; room < 25; ++room) {
            graph += fmt::format("{}-{} ", random.below(room), room);
        }
        const Floor floor = floorToArrange(graph);
        EXPECT_EQ(crossingsAmong(floor, arrangedPositions(floor)), 0) << graph;
    }
}

TEST(Arrange, AChainRunsFromLeftToRight) {
    EXPECT_EQ(arrangedPositions(floorToArrange("a-b-c-d")), (std::vector<Point>{{0, 0}, {160, 0}, {320, 0}, {480, 0}}));
}

TEST(Arrange, AGridComesOutSquare) {
    std::string graph;
    for (int line = 0; line < 6; ++line) {
        for (int step = 1; step < 6; ++step) {
            graph += fmt::format("{0}{1}-{0}{2} {1}{0}-{2}{0} ", line, step - 1, step);
        }
    }
    for (const Point position : arrangedPositions(floorToArrange(graph))) {
        EXPECT_LE(position.x, 5 * nodePitch.width);
        EXPECT_LE(position.y, 5 * nodePitch.height);
    }
}

TEST(Arrange, FollowsCompassDirections) {
    Floor floor = floorToArrange("a-b-c");
    floor.connections[0].direction = Facing::North;
    floor.connections[1].direction = Facing::West;
    EXPECT_EQ(arrangedPositions(floor), (std::vector<Point>{{160, 120}, {160, 0}, {0, 0}}));
}

TEST(Arrange, PassesOverFaultyConnections) {
    Floor floor = floorToArrange("a-a-b-a b-gone");
    floor.rooms.pop_back();
    EXPECT_EQ(arrangedPositions(floor), (std::vector<Point>{{0, 0}, {160, 0}}));
    EXPECT_TRUE(arrangedPositions(Floor{}).empty());
}

TEST(Arrange, RoomsThatAreJoinedManyTimesAreDrawnAsIfOnce) {
    Floor floor = floorToArrange("a-b-c-d-a");
    const std::vector<Point> once = arrangedPositions(floor);
    floor.connections.resize(30'000, floor.connections[0]);
    EXPECT_EQ(arrangedPositions(floor), once);
}

TEST(Arrange, ACancelledDrawingStillHasNoOverlaps) {
    std::string graph;
    for (int room = 1; room < 300; ++room) {
        graph += fmt::format("{}-{} ", room / 9, room);
    }
    const std::atomic<bool> cancelled = true;
    EXPECT_EQ(overlapsAmong(arrangedPositions(floorToArrange(graph), {&cancelled})), 0);
}

TEST(Arrange, CompletingKeepsPositionsAndFindsFreeOnesNearby) {
    Floor floor = floorToArrange("a-b-c x y-z");
    floor.rooms[0].position = Point{1000, -500};
    floor.rooms[3].position = Point{1170, -490};
    const auto positions = arrangedPositions(floor);
    EXPECT_EQ(positions[0], (Point{1000, -500}));
    EXPECT_EQ(positions[3], (Point{1170, -490}));
    EXPECT_EQ(overlapsAmong(positions), 0);
    EXPECT_LE(std::abs(positions[1].x - 1000), 320);
    EXPECT_LE(std::abs(positions[1].y + 500), 120);
}

} // namespace
} // namespace warren::test
