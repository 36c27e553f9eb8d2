#include "core/art/built_in.h"
#include "core/art/floor_art.h"
#include "editor/map_files/template_tmx.h"
#include "tests/cli/import/import_test.h"
#include "tests/support/builders.h"
#include "tests/support/random_project.h"

namespace warren::test {
namespace {

TEST_F(Import, MakesAProjectThatGeneratesWhateverTheDoors) {
    const std::string oneDoor = R"(<objectgroup><object type="exit" x="8" y="0" width="16" height="8">
        <properties><property name="socket" value="red"/></properties></object></objectgroup>)";
    for (const std::string& more : {std::string(), oneDoor}) {
        QFile::remove(path("p.warren"));
        write("maps/cell.tmx",
              QString::fromStdString(tmxRoom(ring, more)).replace("tiles.png", "../tiles.png").toStdString());
        const Finished done = run({"import", "maps/cell.tmx", "--into", "p.warren"});
        EXPECT_EQ(done.status, 0) << done.messages;
        EXPECT_THAT(done.output, HasSubstr("Added template 'cell', 5 by 4.\n  Walls: layer 'Walls', guessed"));
        EXPECT_EQ(run({"check", "p.warren", "--json"}).json()["verdict"], "safe");
        const auto file = nlohmann::json::parse(contents("p.warren"));
        EXPECT_EQ(file["templates"][0]["source"]["file"], "maps/cell.tmx");
        EXPECT_EQ(file["tilesets"][0]["image"], "tiles.png");
    }
}

TEST_F(Import, MakesCorridorsOfSeveralLengthsButNoneThatNothingCanUse) {
    write("cell.tmx", tmxRoom({"## ####", "#     #", "       ", "       ", "#     #", "#######"}));
    ASSERT_EQ(run({"import", "cell.tmx", "--into", "p.warren"}).status, 0);
    const Project project = saved();
    std::vector<Size> sizes;
    for (const TemplateId& id : findById(project.sets, SetId("corridors"))->templates) {
        sizes.push_back(findById(project.templates, id)->tiles.size());
    }
    EXPECT_NE(findById(project.templates, TemplateId("corridor")), nullptr);
    EXPECT_THAT(sizes, testing::ElementsAre(Size{5, 4}, Size{4, 4}, Size{7, 4}));
    EXPECT_THAT(run({"check", "p.warren", "--json"}).output, testing::Not(HasSubstr("template_never_used")));
}

TEST_F(Import, MakesCorridorsInTheArtOfTheRooms) {
    const Rows ground{"2222222", "2222222", "2228222", "2222222", "2222222"};
    const Rows walls{"1333331", "4     5", "4     5", "4     5", "1666661"};
    write("cell.tmx", tmxMap(7, 5, tmxLayer("Ground", ground) + tmxLayer("Walls", walls)));
    ASSERT_EQ(run({"import", "cell.tmx", "--into", "p.warren"}).status, 0);
    const Project project = saved();
    const RoomTemplate corridor{.tiles = tilesOf({"####", "#..#", "####"})};
    const FloorArt art = templateArt(ArtKit(project), corridor, project.floors[0]->theme);
    Rows drawn(3, "????");
    for (const TileLayer& layer : art.layers) {
        for (const Point at : art.bounds.points()) {
            if (const ArtTile tile = layer.tiles[at]; !tile.empty()) {
                drawn[at.y][at.x] = static_cast<char>(tile.sheet == 1 ? '1' + 4 * tile.row + tile.column : '!');
            }
        }
    }
    EXPECT_EQ(drawn, (Rows{"1331", "4225", "1661"}));
}

TEST_F(Import, AgainUpdatesAndKeepsWhatTheDesignerSet) {
    write("cell.tmx", tmxRoom(ring));
    ASSERT_EQ(run({"import", "cell.tmx", "--into", "p.warren", "--walls", "walls", "--link"}).status, 0);
    Project project = saved();
    RoomTemplate& room = project.templates[0].edit();
    room.id = TemplateId("renamed");
    room.weight = 3;
    room.doors.simple.length = 2;
    EXPECT_TRUE(saveProject(project, path("p.warren")));

    write("cell.tmx", tmxRoom({"######", "#    #", "#    #", "######"}));
    EXPECT_THAT(run({"import", "cell.tmx", "--into", "p.warren"}).output,
                HasSubstr("Updated template 'renamed', 6 by 4"));
    const Project updated = saved();
    EXPECT_EQ(updated.templates.size(), project.templates.size());
    EXPECT_EQ(updated.tilesets, project.tilesets);
    EXPECT_EQ(updated.templates[0]->weight, 3);
    EXPECT_EQ(updated.templates[0]->doors.simple.length, 2);
    EXPECT_TRUE(updated.templates[0]->source->linked);
    EXPECT_EQ(updated.templates[0]->source->walls->layer, "walls");

    write("corridor.tmx", tmxRoom(ring));
    EXPECT_THAT(run({"import", "corridor.tmx", "--into", "p.warren", "--set", "new"}).output,
                HasSubstr("Added template 'corridor_2'"));
    EXPECT_EQ(saved().sets.back(), (TemplateSet{SetId("new"), {TemplateId("corridor_2")}}));
}

TEST_F(Import, AgainKeepsEditsAndReplacesThoseThatClashOnlyByForce) {
    const auto mapWith = [&](const Rows& rugs, int weight) {
        const std::string properties = fmt::format(
            R"(<properties><property name="weight" type="int" value="{}"/><property name="mood" value="damp"/></properties>)",
            weight);
        write("cell.tmx", tmxRoom(ring, tmxLayer("Rugs", rugs) + properties));
    };
    const QStringList importing{"import", "cell.tmx", "--into", "p.warren", "--walls", "Walls"};
    mapWith({"     ", " 3   ", "     ", "     "}, 2);
    ASSERT_EQ(run(importing).status, 0);
    Project project = saved();
    RoomTemplate& room = project.templates[0].edit();
    room.tiles[{2, 2}] = Tile::Pit;
    room.weight = 5;
    room.spots = {{1, 1}};
    room.transforms = {Transform::Rot90};
    room.fields["mood"] = std::string("dry");
    room.art.at(0).cells[{0, 0}] = {};
    room.art.insert(room.art.begin() + 1, ArtLayer{.name = "moss", .cells = room.art.at(1).cells});
    ASSERT_TRUE(saveProject(project, path("p.warren")));

    const Rows moved{"     ", "  3  ", "     ", "     "};
    mapWith(moved, 2);
    ASSERT_EQ(run(importing).status, 0);
    std::swap(room.art[2].cells[{1, 1}], room.art[2].cells[{2, 1}]);
    room.source = saved().templates[0]->source;
    EXPECT_EQ(writeProject(saved()), writeProject(project));

    mapWith(moved, 3);
    const Finished refused = run(importing);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.messages, HasSubstr("edited in template 'cell': weight. Add --force"));
    EXPECT_EQ(saved().templates[0]->weight, 5);
    ASSERT_EQ(run(importing + QStringList{"--force"}).status, 0);
    EXPECT_EQ(saved().templates[0]->weight, 3);
    EXPECT_EQ(saved().templates[0]->art, room.art);
}

TEST_F(Import, OpeningsSuitTheSetsDoorsAndNeverReplaceSimpleOnes) {
    const Rows open{"#  ##", "#   #", "#   #", "#####"};
    write("first.tmx", tmxRoom(ring));
    write("second.tmx", tmxRoom(open));
    ASSERT_EQ(run({"import", "first.tmx", "second.tmx", "--into", "p.warren"}).status, 0);
    EXPECT_EQ(saved().templates[1]->doors, (Doors{.mode = DoorMode::Hybrid, .lines = {{{1, 0}, {2, 0}, 1}}}));
    write("first.tmx", tmxRoom(open));
    ASSERT_EQ(run({"import", "first.tmx", "--into", "p.warren"}).status, 0);
    EXPECT_EQ(saved().templates[0]->doors, Doors{});
}

TEST_F(Import, AgainMovesEditsWithTheInsideOfARoomThatGrowsLeftOrUp) {
    struct Growth {
        Rows before;
        Rows after;
        Point shift;
    };
    const Rows pillared{"######", "#    #", "# #  #", "#    #", "######"};
    const std::vector<Growth> growths{
        {pillared, {"########", "#      #", "#      #", "#   #  #", "#      #", "########"}, {2, 1}},
        {pillared, {"########", "#      #", "# #    #", "#      #", "#      #", "########"}, {0, 0}},
        {pillared, {"########", "#      #", "#  #   #", "#      #", "########"}, {1, 0}},
        {{"#######", "#     #", "#  #  #", "#     #", "#######"}, pillared, {-1, 0}},
        {{" #####", " #   #", " #   #", " #   #", " #####"},
         {"######", "#    #", "#    #", "#    #", "######"},
         {1, 0}}};
    for (const auto& [before, after, shift] : growths) {
        Project project = addRooms({}, {imported(tmxRoom(before))}).value().project;
        RoomTemplate& room = project.templates[0].edit();
        const ArtCell rug{TilesetId("stone"), {2, 1}};
        room.art.push_back({.name = "rug", .cells = Grid<ArtCell>(room.tiles.size())});
        room.art.back().cells[{3, 3}] = rug;
        room.spots = {{2, 1}};
        const AddedRooms again = addRooms(project, {imported(tmxRoom(after))}).value();
        EXPECT_EQ(again.losses(), "");
        EXPECT_EQ(again.project.templates[0]->art.back().cells.at(Point{3, 3} + shift), rug) << after[2];
        EXPECT_EQ(again.project.templates[0]->spots, (std::vector{Point{2, 1} + shift}));
    }
}

TEST_F(Import, LeavesTheProjectAloneWhenAMapIsBad) {
    write("good.tmx", tmxRoom(ring));
    write("bad.tmx", tmxRoom({"9"}));
    const Finished refused = run({"import", "good.tmx", "bad.tmx", "--into", "p.warren"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.messages, HasSubstr("bad.tmx: layer 'Walls': tile id 9"));
    EXPECT_FALSE(QFile::exists(path("p.warren")));
    write("p.warren", "{ not a project");
    EXPECT_EQ(run({"import", "good.tmx", "--into", "p.warren"}).status, 2);
    EXPECT_EQ(contents("p.warren"), "{ not a project");
}

/// Templates with everything that a template can have.
class RoundTrip : public Import {
protected:
    Project richProject() const {
        const SocketId red("r<\"&d");
        RoomTemplate simple{TemplateId("sim ple/é"),
                            tilesOf({"  ######", "###....#", "#.~.##.#", "#...# ##", "######  ", "        "}),
                            {Transform::Rot90, Transform::Antitranspose, Transform::Identity},
                            0.125};
        simple.doors.simple = {2, 3, red, WallDoors{false, 1, 2, 3}, WallDoors{}};
        simple.spots = {{3, 1}, {1, 2}};
        simple.keepClear = {{1, 3}};
        simple.fields = {{"lit", true},
                         {"depth", std::int64_t{1} << 40U},
                         {"gold", std::int64_t{-3}},
                         {"damp", 0.1},
                         {"whole", 2.0},
                         {"note", " a <b>\n\"c\" "},
                         {"bell", "\a"},
                         {"weight", "heavy"},
                         {"empty", ""}};
        simple.unknown = {{"mine", "[1,2]"}};

        RoomTemplate manual = withManualDoors(
            boxTemplate("manual", {8, 5}),
            {{{3, 0}, {1, 0}, 1, red, DoorRole::Entrance}, {{7, 3}, {7, 2}, 1, {}, DoorRole::Exit}, {{2, 2}, {2, 2}}});
        manual.art = {{"ground", ArtRole::Replace, 1, Grid<ArtCell>({8, 5})},
                      {"doors", ArtRole::Above, 0.3, Grid<ArtCell>({8, 5})},
                      {"ground", ArtRole::Over, 1, Grid<ArtCell>({8, 5})}};
        for (int x = 0; x < 8; ++x) {
            const Transform turn = allTransforms[static_cast<std::size_t>(x)];
            manual.art[0].cells[{x, 1}] = {TilesetId("stone"), {x % 3, 0}, turn};
            manual.art[1].cells[{x, 4}] = {builtInTileset().id, {x, 1}, turn};
        }
        RoomTemplate hybrid = boxTemplate("hybrid", {7, 7});
        hybrid.doors = {.mode = DoorMode::Hybrid,
                        .lines = {{{0, 0}, {6, 0}, 2, red, DoorRole::Exit}, {{0, 1}, {0, 3}, 1}}};

        Project project = projectOf({simple, manual, hybrid, withManualDoors(boxTemplate("shut", {3, 3}), {})}, "a-b");
        project.sockets = {{red, {1, 2, 3}, SocketSymbol::Skull}};
        project.tilesets = {
            {TilesetId("stone"), path("tiles.png").toStdString(), 8, 12, 1, 2, Colour{9, 8, 7}, 4, {}, {-1, 2}}};
        return project;
    }

    Project backInto(const Project& project) const {
        const auto map = readMap(path("out.tmx"));
        EXPECT_TRUE(map) << map.error().message();
        return addRooms(project, {roomOf(map.value(), map->levels.at(0)).value()}).value().project;
    }
};

TEST_F(RoundTrip, LeavesEveryTemplateUnchanged) {
    std::vector<Project> projects{richProject(), warren::loadProject(crypt()).value()};
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        projects.push_back(randomProject(Seed{seed}));
    }
    for (const Project& project : projects) {
        for (const Shared<RoomTemplate>& room : project.templates) {
            SCOPED_TRACE(room->id.text());
            ASSERT_TRUE(saveTemplateTmx(project, *room, path("out.tmx")));
            EXPECT_EQ(writeProject(backInto(project)), writeProject(project));

            Project elsewhere = backInto({.name = "Another"});
            elsewhere.templates.at(0).edit().source.reset();
            EXPECT_EQ(elsewhere.templates[0], room);
            for (const Socket& socket : elsewhere.sockets) {
                EXPECT_THAT(project.sockets, Contains(socket));
            }
        }
    }
}

TEST_F(RoundTrip, SurvivesBeingSavedByTiled) {
    const Project project = richProject();
    for (const std::size_t index : {0U, 1U}) {
        ASSERT_TRUE(saveTemplateTmx(project, *project.templates[index], path("out.tmx")));
        QProcess process;
        process.setEnvironment({"QT_QPA_PLATFORM=offscreen", "HOME=" + path("")});
        process.start(WARREN_TILED, {"--export-map", "tmx", path("out.tmx"), path("out.tmx")});
        ASSERT_EQ(finish(process).status, 0);
        ASSERT_THAT(contents("out.tmx"), HasSubstr("tiledversion"));
        EXPECT_EQ(writeProject(backInto(project)), writeProject(project));
    }
}

TEST_F(RoundTrip, WorksFromTheCommandLineAndReplacesNothingUnasked) {
    EXPECT_TRUE(saveProject(richProject(), path("p.warren")));
    const std::string before = contents("p.warren");
    const QStringList exporting{"export-template", "p.warren", "--template", "manual", "-o", "out.tmx"};
    ASSERT_EQ(run(exporting).status, 0);
    EXPECT_THAT(run(exporting).messages, HasSubstr("--force"));
    EXPECT_THAT(run({"import", "out.tmx", "--into", "p.warren"}).output, HasSubstr("Updated template 'manual'"));
    EXPECT_EQ(contents("p.warren"), before);

    QFile::copy(path("out.tmx"), path("variant.tmx"));
    EXPECT_THAT(run({"import", "variant.tmx", "--into", "p.warren"}).output, HasSubstr("Added template 'variant'"));
}

TEST_F(RoundTrip, KeepsAnEditMadeSinceTheExportUnlessForced) {
    Project project = richProject();
    EXPECT_TRUE(saveProject(project, path("p.warren")));
    const std::string exported = contents("p.warren");
    ASSERT_EQ(run({"export-template", "p.warren", "--template", "manual", "-o", "out.tmx"}).status, 0);
    project.templates[indexOf(project.templates, TemplateId("manual")).value()].edit().weight = 77;
    EXPECT_TRUE(saveProject(project, path("p.warren")));
    const std::string edited = contents("p.warren");

    EXPECT_THAT(run({"import", "out.tmx", "--into", "p.warren"}).messages, HasSubstr("--force"));
    EXPECT_EQ(contents("p.warren"), edited);
    EXPECT_EQ(run({"import", "out.tmx", "--into", "p.warren", "--force"}).status, 0);
    EXPECT_EQ(contents("p.warren"), exported);
}

} // namespace
} // namespace warren::test
