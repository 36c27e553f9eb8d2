#include "core/solver/surroundings.h"
#include "tests/support/faulty_floors.h"

#include <gtest/gtest.h>

namespace warren::test {
namespace {

/// A board strewn with rooms that may overlap, which is all the same to what is tested against them.
class StrewnBoard {
public:
    StrewnBoard(std::uint32_t rooms, int minDistance, Point middle, Random& random)
        : kit_(std::make_shared<const Catalogue>(projectWith(rooms, minDistance)), {}),
          plan_(Puzzle(kit_, *kit_.project().floors[0]), Spread::Balanced), board_(plan_),
          area_(Box::at(middle).grown(20 + static_cast<int>(rooms) / 2)) {
        for (std::uint32_t room = 0; room < rooms; ++room) {
            const Variant& variant = drawVariant(random);
            board_.place(room, variant, drawPoint(random));
        }
        for (std::uint32_t room = 0; room < rooms; room += 3) {
            board_.lift(room);
        }
    }

    const Board& board() const { return board_; }
    Box area() const { return area_; }
    const Variant& drawVariant(Random& random) const { return plan_.poolOf(0).draw(random); }
    Point drawPoint(Random& random) const {
        const int x = random.between(area_.left, area_.right);
        return {x, random.between(area_.top, area_.bottom)};
    }
    bool isFree(const Variant& body, Point at) const {
        for (std::uint32_t room = 0; room < plan_.puzzle.graph.roomCount(); ++room) {
            if (board_.isPlaced(room) &&
                collide(body, at, *board_[room].variant, board_[room].at, board_.minDistance())) {
                return false;
            }
        }
        return true;
    }

private:
    static Project projectWith(std::uint32_t rooms, int minDistance) {
        RoomTemplate bent = boxTemplate("bent", {1, 1});
        bent.tiles = tilesOf({"####", "#..#", "#..#####", "#......#", "########"});
        bent.transforms = {Transform::Identity, Transform::Rot90, Transform::FlipY};
        Project project = projectOf({boxTemplate("box", {4, 7}), bent}, chainOf(static_cast<int>(rooms)));
        project.floors[0].edit().minDistance = minDistance;
        return project;
    }

    Kit kit_;
    Plan plan_;
    Board board_;
    Box area_;
};

TEST(Surroundings, AgreeWithTestingEachRoomOnSmallLargeAndDistantFloors) {
    Random random(Seed{8});
    for (const auto& [rooms, middle] : {std::pair{20U, Point{}}, {150U, Point{}}, {20U, Point{-9'000'000, 8'180}}}) {
        for (const int minDistance : {0, 1, 3}) {
            const StrewnBoard strewn(rooms, minDistance, middle, random);
            Surroundings surroundings(strewn.board());
            surroundings.survey(strewn.area().grown(30));
            surroundings.setTolls([](std::uint32_t) { return 1; });
            int slidClear = 0;
            for (int trial = 0; trial < 400; ++trial) {
                const Variant& body = strewn.drawVariant(random);
                const Point start = strewn.drawPoint(random);
                const Point step = trial % 2 == 0 ? Point{1, 0} : Point{0, 1};
                const Point first = start - step * random.below(12);
                const Box positions = Box::spanning(first, start + step * random.below(12));
                const bool wasFree = strewn.isFree(body, start);
                EXPECT_EQ(surroundings.tollAt(body, start) == 0, wasFree);

                Point at = start;
                const bool isClear = surroundings.slideClear(body, positions, at);
                EXPECT_TRUE(positions.contains(at));
                EXPECT_TRUE(!isClear || strewn.isFree(body, at));
                EXPECT_TRUE(!wasFree || (isClear && at == start));
                slidClear += isClear && !wasFree ? 1 : 0;
            }
            EXPECT_GT(slidClear, 5) << rooms << " rooms, " << minDistance << " apart";
        }
    }
}

} // namespace
} // namespace warren::test
