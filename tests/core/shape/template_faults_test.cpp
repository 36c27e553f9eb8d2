#include "core/shape/template_faults.h"

#include "tests/support/builders.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

std::vector<std::pair<std::string, std::vector<Point>>> markedFaults(const RoomTemplate& room) {
    std::vector<std::pair<std::string, std::vector<Point>>> found;
    for (const Problem& fault : templateFaults(room, shapeOf(room))) {
        found.emplace_back(fault.code, fault.marks.at(0).tiles);
    }
    return found;
}

auto faultsOfRows(const std::vector<std::string>& rows) {
    return markedFaults({TemplateId("room"), tilesOf(rows)});
}

auto onlyFault(const std::string& code, const std::vector<Point>& tiles) {
    return ElementsAre(Pair(code, testing::UnorderedElementsAreArray(tiles)));
}

TEST(TemplateFaults, SoundRoomsHaveNone) {
    EXPECT_THAT(faultsOfRows({"###", "#.#", "#.###", "#.~.#", "#####"}), testing::IsEmpty());
    EXPECT_THAT(faultsOfRows({"#######", "#.....#", "#.###.#", "#.# #.#", "#.###.#", "#.....#", "#######"}),
                testing::IsEmpty());
    EXPECT_THAT(faultsOfRows({"##", "##", "##"}), testing::IsEmpty());
}

TEST(TemplateFaults, NoTiles) {
    EXPECT_THAT(faultsOfRows({}), onlyFault("empty_template", {}));
}

TEST(TemplateFaults, NoTransforms) {
    RoomTemplate room = boxTemplate("box", {3, 3});
    room.transforms.clear();
    EXPECT_THAT(markedFaults(room), onlyFault("no_transforms", {}));
}

TEST(TemplateFaults, TheSmallerPartIsTheIsland) {
    EXPECT_THAT(faultsOfRows({"## ###", "## #.#", "   ###"}), onlyFault("island", Box{0, 0, 1, 1}.points()));
}

TEST(TemplateFaults, AnIslandIsMarkedBesideOtherFaults) {
    EXPECT_THAT(faultsOfRows({"## ###", "## #.##", "   ###"}),
                ElementsAre(Pair("thin_part", ElementsAre(Point{6, 1})), Pair("island", testing::SizeIs(4))));
}

TEST(TemplateFaults, AThinBridgeIsNotAlsoAnIsland) {
    EXPECT_THAT(faultsOfRows({"### ###", "#.###.#", "### ###"}), onlyFault("thin_part", {{3, 1}}));
}

TEST(TemplateFaults, PartsThatShareOrTouchAtACorner) {
    EXPECT_THAT(faultsOfRows({"###", "#.#", "#####", "  #.#", "  ###"}), onlyFault("corner_touch", {{2, 2}}));
    EXPECT_THAT(faultsOfRows({"###", "#.#", "###", "   ##", "   ##"}), onlyFault("corner_touch", {{2, 2}, {3, 3}}));
}

TEST(TemplateFaults, EachGapInTheOutlineIsMarkedOnce) {
    EXPECT_THAT(faultsOfRows({".##", "#..", "###"}), onlyFault("open_outline", {{0, 0}, {2, 1}}));
}

TEST(TemplateFaults, ADoorOnACornerOrInsideOrAslant) {
    for (const Box tiles : {Box{0, 0, 1, 0}, Box{2, 2, 2, 2}, Box{1, 0, 2, 1}}) {
        EXPECT_THAT(markedFaults(withManualDoors(boxTemplate("box", {5, 5}), {{tiles.topLeft(), tiles.bottomRight()}})),
                    onlyFault("door_off_outline", tiles.points()));
    }
}

TEST(TemplateFaults, ADoorOntoAPit) {
    const RoomTemplate room{TemplateId("room"), tilesOf({"####", "#~.#", "####"})};
    EXPECT_THAT(markedFaults(withManualDoors(room, {{{1, 0}, {1, 0}}})), onlyFault("door_leads_nowhere", {{1, 0}}));
}

TEST(TemplateFaults, ALineShorterThanItsDoor) {
    RoomTemplate room = boxTemplate("box", {5, 5});
    room.doors = {.mode = DoorMode::Hybrid, .lines = {{{0, 0}, {1, 0}, 2}}};
    EXPECT_THAT(markedFaults(room), onlyFault("door_longer_than_line", {{0, 0}, {1, 0}}));
}

TEST(TemplateFaults, NoPlaceForADoorIsAWarning) {
    RoomTemplate room = boxTemplate("box", {4, 4});
    room.doors.simple.length = 3;
    EXPECT_THAT(markedFaults(room), onlyFault("no_doors", {}));
    EXPECT_FALSE(hasErrors(templateFaults(room, shapeOf(room))));
}

} // namespace
} // namespace warren::test
