#include "core/model/random.h"
#include "core/shape/template_faults.h"
#include "tests/cli/import/import_test.h"

namespace warren::test {
namespace {

std::string doorObject(const std::string& attributes, Box cells, const std::string& properties = "") {
    return fmt::format(
        R"(<objectgroup><object {} x="{}" y="{}" width="{}" height="{}"><properties>{}</properties></object></objectgroup>)",
        attributes, cells.left * 8, cells.top * 8, cells.width() * 8, cells.height() * 8, properties);
}

TEST_F(Import, GuessesTheWallsAndSaysWhy) {
    const Rows pillared{"#####", "#   #", "# # #", "#   #", "#####"};
    const std::string ground = tmxLayer("A", Rows(5, "....."));
    const std::string solidTileset =
        R"(<tileset firstgid="1" name="s" tilewidth="8" tileheight="8"><image source="tiles.png"/>
        <tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile></tileset>)";
    const Rows room{"#####", "#...#", "#.#.#", "#...#", "#####"};
    const std::vector<std::pair<std::string, std::string>> maps{
        {tmxMap(5, 5, ground + tmxLayer("OuterWalls", pillared)), "layer 'OuterWalls', guessed because of its name"},
        {tmxMap(5, 5, ground + tmxLayer("collision", pillared, R"(visible="0")")), "layer 'collision'"},
        {tmxMap(5, 5, ground + tmxLayer("B", pillared)), "layer 'B', guessed because it runs round"},
        {tmxMap(5, 5, tmxLayer("A", room)), "layer 'A', value 1, guessed"},
        {tmxMap(5, 5, tmxLayer("Walls", room)), "layer 'Walls', value 1, guessed"},
        {tmxMap(5, 5, tmxLayer("A", room), solidTileset), "the solid tiles"}};
    for (const auto& [text, report] : maps) {
        const ImportedRoom result = imported(text);
        EXPECT_EQ(rowsOf(result.room.tiles), room) << report;
        EXPECT_THAT(result.report.front(), HasSubstr(report));
        EXPECT_EQ(result.room.doors, Doors{});
    }
    EXPECT_EQ(rowsOf(imported(maps[0].first, WallChoice{}).room.tiles)[2], "#...#");
    EXPECT_THAT(whyNoRoom(maps[0].first, WallChoice{WallsFrom::Layer, "X"}), HasSubstr("only 'A' and 'OuterWalls'"));
}

TEST_F(Import, SolidTilesOnOtherLayersAreWallsToo) {
    const std::string tileset =
        R"(<tileset firstgid="1" name="s" tilewidth="8" tileheight="8"><image source="tiles.png"/>
        <tile id="2"><objectgroup><object width="8" height="8"/></objectgroup></tile></tileset>)";
    const Rows crateAndDoor{"   3   ", "       ", "  3 4  ", "       ", "       "};
    const auto mapWith = [&](const std::string& walls, const std::string& other, const Rows& rows) {
        const Rows open{"### ###", "#     #", "#     #", "#     #", "#######"};
        return tmxMap(7, 5, tmxLayer(walls, open) + tmxLayer(other, rows), tileset);
    };
    const ImportedRoom guessed = imported(mapWith("Walls", "Decor", crateAndDoor));
    EXPECT_EQ(rowsOf(guessed.room.tiles)[2], "#.#...#");
    EXPECT_EQ(guessed.room.doors.lines.size(), 1U);
    EXPECT_THAT(guessed.report, Contains("Took 1 solid tile of other layers as wall."));

    const ImportedRoom chosen =
        imported(mapWith("Walls", "Decor", crateAndDoor), WallChoice{WallsFrom::Layer, "Walls"});
    EXPECT_THAT(chosen.report, Contains("Took 1 solid tile of other layers as floor."));
    for (const std::string& text :
         {mapWith("Collision", "Decor", crateAndDoor), mapWith("Walls", "Canopy", crateAndDoor),
          mapWith("Walls", "Ground", Rows(5, "3333333"))}) {
        EXPECT_EQ(rowsOf(imported(text).room.tiles)[2], "#.....#");
    }
}

TEST_F(Import, ShutsDoorwaysAndLeavesOutWhatIsBeyondTheWalls) {
    const ImportedRoom result =
        imported(tmxRoom({"           ", " 3#  ##   #", " #    #    ", " #    #### ", " #       # ", " ######### "}));
    EXPECT_EQ(rowsOf(result.room.tiles), (Rows{"######   ", "#....#   ", "#....####", "#.......#", "#########"}));
    EXPECT_EQ(result.room.art.at(0).cells.at({2, 0}), (ArtCell{TilesetId("stone"), {0, 0}}));
    EXPECT_THAT(result.report, Contains("Walled up 2 open tiles of the outline."));
    EXPECT_THAT(result.report, Contains("Left out 1 cell outside the room."));
}

TEST_F(Import, KeepsTheFloorOfARoomDrawnWithoutCorners) {
    EXPECT_EQ(rowsOf(imported(tmxRoom({" ### ", "#   #", "#   #", " ### "})).room.tiles), ringRoom);
}

TEST_F(Import, FindsPitsAndCourtyards) {
    const Rows walls{"#########", "#       #", "#  ###  #", "#  # #  #", "#  ###  #", "#       #", "#########"};
    Rows floor(7, ".........");
    floor[3][4] = ' ';
    Rows water(7, "         ");
    water[1][1] = '3';
    const Rows rows =
        rowsOf(imported(tmxMap(9, 7, tmxLayer("Floor", floor) + tmxLayer("Water", water) + tmxLayer("Walls", walls)))
                   .room.tiles);
    EXPECT_EQ(rows[1], "#~......#");
    EXPECT_EQ(rows[3], "#..# #..#");
}

TEST_F(Import, MovesDoorsToTheOutline) {
    const Rows thick{"########", "########", "##    ##", "##    ##", "##    ##", "##    ##", "##    ##", "########"};
    const ImportedRoom result = imported(tmxRoom(
        thick, doorObject(R"(type="Door")", {2, 1, 3, 1}, R"(<property name="Socket" value="red"/>)") +
                   doorObject(R"(class="entrance")", {-1, 3, -1, 3}) + doorObject(R"(name="door 2")", {3, 7, 3, 7}) +
                   doorObject(R"(type="door")", {4, 4, 4, 4}) + doorObject(R"(type="door_key")", {7, 3, 7, 3})));
    EXPECT_EQ(result.room.doors, (Doors{.mode = DoorMode::Manual,
                                        .lines = {{{2, 0}, {3, 0}, 1, SocketId("red")},
                                                  {{0, 3}, {0, 3}, 1, {}, DoorRole::Entrance},
                                                  {{3, 7}, {3, 7}}}}));
    EXPECT_THAT(result.report, Contains(HasSubstr("1 door not on a straight part of the outer wall: (4, 4)")));
    EXPECT_EQ(addRooms({}, {result})->project.sockets.at(0).id, SocketId("red"));

    const auto withProperty = [](const std::string& property) {
        return tmxRoom(ring, doorObject(R"(type="door")", {0, 0, 4, 0}, property));
    };
    EXPECT_EQ(imported(withProperty(R"(<property name="length" type="int" value="2"/>)")).room.doors,
              (Doors{.mode = DoorMode::Hybrid, .lines = {{{1, 0}, {3, 0}, 2}}}));
    EXPECT_THAT(whyNoRoom(withProperty(R"(<property name="role" value="up"/>)")), HasSubstr("the role \"up\""));
    EXPECT_EQ(lineTilesOf(imported(tmxRoom(ring, tmxLayer("Doors", {" 33  ", "     ", "    3", "     "}))).room),
              (std::vector<Box>{{1, 0, 2, 0}, {4, 2, 4, 2}}));
}

TEST_F(Import, LeavesOutADoorFarFromTheRoom) {
    const ImportedRoom result =
        imported(tmxRoom(ring, doorObject(R"(type="door")", {2, 0, 2, 0}) +
                                   doorObject(R"(type="door")", {-1'250'000, 5'000'000, -1'250'000, 5'000'000})));
    EXPECT_EQ(lineTilesOf(result.room), (std::vector<Box>{{2, 0, 2, 0}}));
    EXPECT_THAT(result.report, Contains(HasSubstr("not on a straight part of the outer wall: (-1250000, 5000000)")));
}

TEST_F(Import, SaysWhyAMapIsNoRoom) {
    EXPECT_THAT(whyNoRoom(tmxMap(4, 4, "")), HasSubstr("no tile layer"));
    EXPECT_THAT(whyNoRoom(tmxRoom({"  "})), HasSubstr("all empty"));
    EXPECT_THAT(whyNoRoom(tmxRoom({"####", "####"})), HasSubstr("span 4 by 2 cells"));
    EXPECT_THAT(whyNoRoom(tmxRoom({std::string(513, '#')})), HasSubstr("at most 512 a side"));
    EXPECT_THAT(whyNoRoom(tmxRoom(ringRoom), WallChoice{WallsFrom::Layer, "Walls"}), HasSubstr("leave it no floor"));
}

TEST_F(Import, AnyScribbleGivesASoundTemplateOrAReason) {
    Random random(Seed{6});
    int rooms = 0;
    for (int round = 0; round < 60; ++round) {
        const auto scribble = [&](char tile) {
            const int density = random.between(2, 8);
            Rows rows(10, std::string(12, ' '));
            for (std::string& row : rows) {
                std::ranges::generate(row, [&] { return random.below(10) < density ? tile : ' '; });
            }
            return rows;
        };
        const std::string floor = tmxLayer("Floor", scribble('.'));
        const SourceMap map = mapOf(tmxMap(12, 10, floor + tmxLayer("Walls", scribble('#'))));
        if (const RoomResult result = roomOf(map, map.levels[0])) {
            EXPECT_THAT(templateFaults(result->room, shapeOf(result->room)), testing::IsEmpty()) << round;
            ++rooms;
        }
    }
    EXPECT_GT(rooms, 45);
}

TEST_F(Import, TakesOpeningsForDoorsAndWallsThemUpLikeTheWallThatFacesTheSameWay) {
    const Rows rows{"1555551", "3     4", "3      ", "3      ", "3     4", "3     4", "166 661"};
    const ImportedRoom result = imported(tmxRoom(rows));
    EXPECT_EQ(result.room.doors, (Doors{.mode = DoorMode::Manual, .lines = {{{6, 2}, {6, 3}}, {{3, 6}, {3, 6}}}}));
    EXPECT_THAT(result.report, Contains("Doors: 2 openings in the outer wall."));
    EXPECT_EQ(result.room.art.at(0).cells.at({6, 2}).tile, (Point{3, 0}));
    EXPECT_EQ(result.room.art.at(0).cells.at({3, 6}).tile, (Point{1, 1}));
    EXPECT_EQ(imported(tmxRoom(rows, doorObject(R"(type="door")", {2, 0, 2, 0}))).room.doors.lines.size(), 1U);
}

TEST_F(Import, WallsUpAnOpeningWithoutTheTorchBesideIt) {
    Rows torch(4, "         ");
    torch[0][1] = '8';
    const RoomTemplate room =
        imported(tmxRoom({"####  ###", "#       #", "#       #", "#########"}, tmxLayer("Decor", torch))).room;
    EXPECT_FALSE(room.art.at(0).cells.at({4, 0}).empty());
    EXPECT_TRUE(room.art.at(1).cells.at({4, 0}).empty());
}

TEST_F(Import, SaysThatHiddenLayersAndAnimationAreLeftOut) {
    const std::string tileset =
        R"(<tileset firstgid="1" name="stone" tilewidth="8" tileheight="8"><image source="tiles.png"/>
        <tile id="0"><animation><frame tileid="1" duration="90"/></animation></tile></tileset>)";
    const ImportedRoom result =
        imported(tmxMap(5, 4, tmxLayer("Walls", ring) + tmxLayer("Notes", ring, R"(visible="0")"), tileset));
    EXPECT_THAT(result.report, Contains("Layer 'Notes' is hidden, and is left out of the art."));
    EXPECT_THAT(result.report, Contains("The animated tiles of tileset 'stone' stand still."));
}

} // namespace
} // namespace warren::test
