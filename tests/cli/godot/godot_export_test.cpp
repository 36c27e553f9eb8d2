#include "core/art/floor_art.h"
#include "core/export/floor_plan.h"
#include "core/model/keywords.h"
#include "core/pipeline/generator.h"
#include "core/playtest/playtest.h"
#include "tests/cli/cli_test.h"
#include "tests/cli/godot/scene_reader.h"
#include "tests/support/builders.h"

#include <QDirIterator>
#include <QImage>
#include <QRegularExpression>

#include <fmt/format.h>

namespace warren::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct GodotCell {
    int source = 0;
    Point tile;
    int alternative = 0;
};

std::map<Point, GodotCell> cellsIn(const SceneSection& layer) {
    const std::vector<double> bytes = layer.numbers("tile_map_data");
    EXPECT_EQ(bytes.size() % 12, 2U);
    std::map<Point, GodotCell> cells;
    for (std::size_t start = 2; start + 12 <= bytes.size(); start += 12) {
        const auto word = [&](std::size_t index) -> int {
            return static_cast<std::int16_t>(
                static_cast<int>(bytes[start + 2 * index] + 256 * bytes[start + 2 * index + 1]));
        };
        cells[{word(0), word(1)}] = {word(2), {word(3), word(4)}, word(5)};
    }
    return cells;
}

Point pointIn(const SceneSection& node, const std::string& key) {
    const std::vector<double> numbers = node.numbers(key);
    return {static_cast<int>(numbers.at(0)), static_cast<int>(numbers.at(1))};
}

Project twoRooms() {
    Project project = projectOf({boxTemplate("box", {7, 7})}, "a-b");
    project.floors[0].edit().rooms[0].role = RoomRole::Start;
    project.floors[0].edit().rooms[1].role = RoomRole::Goal;
    return project;
}

class GodotExport : public Cli {
protected:
    static Project sample(const std::string& name) {
        return test::loadProject(sourcePath("resources/samples/" + name + ".warren"));
    }

    /// Into the folder "game".
    Finished exportOf(const Project& project, const QStringList& options = {}) {
        EXPECT_TRUE(saveProject(project, path("p.warren")));
        dungeon = Generator(project).generate(Seed{3}).dungeon;
        QStringList arguments{"export", "p.warren", "--seed", "3", "--format", "godot", "-o", "game"};
        for (const QString& option : options) {
            arguments << "--option" << option;
        }
        return run(arguments);
    }

    SceneFile scene(const std::string& name) const {
        return SceneFile(contents(QString::fromStdString("game/warren/" + name)));
    }

    std::map<QString, std::string> gameFiles() const {
        std::map<QString, std::string> files;
        for (QDirIterator walk(path("game"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             walk.hasNext();) {
            const QString name = QDir(path("game")).relativeFilePath(walk.next());
            files[name] = contents("game/" + name);
        }
        return files;
    }

    void put(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        ASSERT_TRUE(writeFile(path(name), bytes));
    }

    /// Every scene parses, and whatever a scene or a script names is there.
    void expectWhole() const {
        static const QRegularExpression named(R"re((?:preload\(|extends )"([^"]+)")re");
        const auto files = gameFiles();
        for (const auto& [name, bytes] : files) {
            QStringList needs;
            if (name.endsWith(".tscn") || name.endsWith(".tres")) {
                const SceneFile file(bytes);
                for (const SceneSection& section : file.sections()) {
                    if (section.tag == "ext_resource") {
                        needs << QString::fromStdString(section.attributes.at("path"));
                    }
                }
            } else if (name.endsWith(".gd")) {
                for (const QRegularExpressionMatch& match : named.globalMatch(QString::fromStdString(bytes))) {
                    needs << match.captured(1);
                }
            }
            for (const QString& need : needs) {
                const QString target = need.startsWith("res://") ? need.mid(6) : QDir::cleanPath(name + "/../" + need);
                EXPECT_TRUE(files.contains(target)) << name.toStdString() << " needs " << need.toStdString();
            }
        }
    }

    /// A script with those that it extends.
    std::string wholeScript(const QString& name) const {
        static const QRegularExpression base("^extends \"(.+)\"");
        const std::string text = contents(name);
        const QString parent = base.match(QString::fromStdString(text)).captured(1);
        return parent.isEmpty() ? text : text + wholeScript(QDir::cleanPath(name + "/../" + parent));
    }

    /// Godot passes over a property that no script declares.
    void expectDeclared(const SceneSection& node, const QString& script) const {
        const std::string text = wholeScript("game/warren/" + script);
        for (const auto& [key, value] : node.properties) {
            if (key != "position" && key != "script" && key != "texture_filter" && !key.starts_with("metadata/")) {
                EXPECT_THAT(text, testing::ContainsRegex("@export.* var " + key + "[ :]")) << script.toStdString();
            }
        }
    }

    std::shared_ptr<const Dungeon> dungeon;
};

TEST_F(GodotExport, AnEmptyFolderBecomesAProjectThatStartsTheGame) {
    const Finished finished = exportOf(sample("three_floors"));
    ASSERT_EQ(finished.status, 0) << finished.messages;
    EXPECT_THAT(contents("game/project.godot"), HasSubstr("run/main_scene=\"res://warren/game/play.tscn\""));
    expectWhole();
    const SceneFile whole = scene("dungeon.tscn");
    expectDeclared(whole.node("."), "dungeon.gd");
    EXPECT_EQ(whole.node(".").properties.at("floors"),
              R"(Array[PackedScene]([ExtResource("2"), ExtResource("3"), ExtResource("4")]))");
    EXPECT_EQ(whole.resource("ExtResource(\"3\")").attributes.at("path"), "floors/cellars.tscn");

    const SceneFile cellars = scene("floors/cellars.tscn");
    expectDeclared(cellars.node("."), "floor.gd");
    EXPECT_EQ(pointIn(cellars.node("."), "entry"), dungeon->floors[1].entry->at);
    EXPECT_EQ(pointIn(cellars.node("."), "exit"), dungeon->floors[1].stairs->at);
    EXPECT_EQ(pointIn(cellars.node("Fixtures/StairsDown"), "position"),
              (dungeon->floors[1].stairs->at * 16 + Point{8, 8}));
    EXPECT_EQ(cellars.node("Fixtures/StairsUp").properties.at("step"), "-1");
    EXPECT_FALSE(cellars.node(".").properties.contains("goal_cells"));
    EXPECT_FALSE(scene("floors/keep.tscn").hasNode("Fixtures/StairsUp"));
    EXPECT_FALSE(scene("floors/catacombs.tscn").hasNode("Fixtures/StairsDown"));
}

TEST_F(GodotExport, CollisionAndTheGoalAreThePlaytests) {
    ASSERT_EQ(exportOf(sample("test_hall"), {"pit_layer=3"}).status, 0);
    const SceneFile hall = scene("floors/hall.tscn");
    const SceneFile tileSet = scene("tile_set.tres");
    const SceneSection& set = tileSet.sections().back();
    const SceneSection& source = tileSet.resource(set.properties.at("sources/0"));
    const auto ground = cellsIn(hall.node("Ground"));
    const Playtest playtest(dungeon);
    std::vector<double> goal;
    for (const Point at : floorPlansOf(*dungeon)[0].bounds.grown(1).points()) {
        const auto cell = ground.find(at);
        const std::string kind =
            cell == ground.end() ? "" : source.text(fmt::format("{}:0/0/custom_data_0", cell->second.tile.x));
        ASSERT_EQ(kind,
                  (std::array{"", "wall", "floor", "pit"}[static_cast<std::size_t>(playtest.tiles(0).at(at).tile)]));
        if (playtest.isGoal({0, at})) {
            goal.insert(goal.end(), {1.0 * at.x, 1.0 * at.y});
        }
    }
    EXPECT_EQ(hall.node(".").numbers("goal_cells"), goal);
    EXPECT_THAT(source.numbers("0:0/0/physics_layer_0/polygon_0/points"), ElementsAre(-8, -8, 8, -8, 8, 8, -8, 8));
    EXPECT_THAT(source.numbers("2:0/0/physics_layer_1/polygon_0/points"), ElementsAre(-8, -8, 8, -8, 8, 8, -8, 8));
    EXPECT_EQ(set.properties.at("physics_layer_1/collision_layer"), "4");
    EXPECT_EQ(scene("game/play.tscn").node("Party").properties.at("collision_mask"), "5");
}

TEST_F(GodotExport, DoorsAndFixturesCarryTheirSettingsAndWiring) {
    ASSERT_EQ(exportOf(sample("test_hall")).status, 0);
    const SceneFile hall = scene("floors/hall.tscn");
    const FloorPlan plan = floorPlansOf(*dungeon)[0];
    ASSERT_EQ(hall.childrenOf("Fixtures").size(), plan.fixtures.size());
    for (const PlanFixture& fixture : plan.fixtures) {
        const SceneSection& node = hall.node("Fixtures/" + fixture.id);
        const std::string kind(keywordOf(fixture.what.kind));
        EXPECT_EQ(hall.resource(node.attributes.at("instance")).attributes.at("path"), "../fixtures/" + kind + ".tscn");
        EXPECT_EQ(pointIn(node, "position"), (fixture.site.at * 16 + Point{8, 8}));
        expectDeclared(node, QString::fromStdString("fixtures/" + kind + ".gd"));
        if (fixture.what.door) {
            EXPECT_EQ(node.properties.at("door"), "NodePath(\"../../Doors/" + fixture.what.door->text() + "\")");
        }
        if (fixture.site.facing) {
            EXPECT_EQ(fixture.site.at + pointIn(node, "facing"), fixture.site.stand());
        }
    }
    ASSERT_EQ(hall.childrenOf("Doors").size(), dungeon->gates.size());
    for (const std::uint32_t gate : indexesOf(dungeon->gates)) {
        const SceneSection& node = hall.node("Doors/" + dungeon->connectionOf(gate).id.text());
        const PlacedDoor& door = dungeon->doorOf(gate);
        EXPECT_EQ(pointIn(node, "position") - pointIn(node, "size") * 8, door.tiles.topLeft() * 16);
        EXPECT_EQ(pointIn(node, "facing"), stepTowards(door.facing));
        EXPECT_EQ(node.text("kind"), keywordOf(dungeon->gates[gate].kind));
        expectDeclared(node, "fixtures/door.gd");
    }
    EXPECT_EQ(hall.node("Doors/Keys-Vault").text("key"), "small key");
    EXPECT_EQ(hall.node("Doors/Landing-Exit").properties.at("one_way"), "true");
    EXPECT_EQ(hall.node("Fixtures/Plates_plate").text("mode"), "hold");
    EXPECT_EQ(hall.node("Fixtures/Plates_monster_2").properties.at("flying"), "true");
    EXPECT_EQ(hall.node("Fixtures/Sockets_item_socket_2").text("item"), "cog");
    EXPECT_EQ(hall.node("Fixtures/Sockets_item_socket_2").text("effect"), "lock");
    EXPECT_EQ(hall.node("Fixtures/Switches_switch_3").properties.at("is_hidden"), "true");
    const SceneFile whole = scene("dungeon.tscn");
    EXPECT_EQ(whole.node(".").properties.at("heavy_items"), "PackedStringArray(\"crate\")");
    EXPECT_EQ(whole.node(".").properties.at("consumed_items"), "PackedStringArray(\"small key\")");
}

TEST_F(GodotExport, TurnedArtUsesFlipBitsOrAnAlternativeThatHangsRight) {
    QImage picture(32, 32, QImage::Format_ARGB32);
    picture.fill(Qt::red);
    ASSERT_TRUE(picture.save(path("art.png")));
    Project project = twoRooms();
    const std::string image = path("art.png").toStdString();
    project.tilesets = {{.id = TilesetId("flat"), .image = image},
                        {.id = TilesetId("tall"), .image = image, .tileHeight = 32, .gridHeight = 16}};
    ArtLayer layer{"roof", ArtRole::Above, 0.5, Grid<ArtCell>({7, 7})};
    layer.cells[{2, 2}] = {TilesetId("flat"), {1, 1}, Transform::Rot90};
    layer.cells[{3, 2}] = {TilesetId("tall"), {1, 0}, Transform::Rot90};
    project.templates[0].edit().art = {layer};
    ASSERT_EQ(exportOf(project).status, 0);
    expectWhole();

    const SceneSection roof = scene("floors/main.tscn").node("Art/roof");
    EXPECT_THAT(roof.numbers("modulate"), ElementsAre(1, 1, 1, 0.5));
    EXPECT_EQ(roof.properties.at("z_index"), "10");
    const Point origin = dungeon->layout.floors[0].rooms[0].origin;
    const GodotCell flat = cellsIn(roof).at(origin + Point{2, 2});
    const GodotCell tall = cellsIn(roof).at(origin + Point{3, 2});
    EXPECT_EQ(flat.tile, (Point{1, 1}));
    EXPECT_EQ(flat.alternative, 16'384 + 4'096);
    const SceneFile tileSet = scene("tile_set.tres");
    const SceneSection& source =
        tileSet.resource(tileSet.sections().back().properties.at(fmt::format("sources/{}", tall.source)));
    const std::string key = fmt::format("1:0/{}", tall.alternative);
    EXPECT_EQ(source.text("resource_name"), "tall");
    EXPECT_EQ(pointIn(source, "1:0/0/texture_origin"), (Point{0, 8}));
    EXPECT_EQ(pointIn(source, key + "/texture_origin"), (Point{-8, 0}));
    EXPECT_EQ(source.properties.at(key + "/transpose"), "true");
    EXPECT_EQ(source.properties.at(key + "/flip_h"), "true");
}

TEST_F(GodotExport, NamesStayTextAndInsideTheFolder) {
    const std::string odd = "../\"x\"\\ %@:\n[node name=\"y\"]\nscript = 墓";
    Project project = twoRooms();
    project.name = odd;
    project.items = {{ItemId(odd), true, true}};
    Floor& floor = project.floors[0].edit();
    floor.id = FloorId(odd);
    floor.rooms[0].id = floor.connections[0].from = RoomId(odd);
    floor.rooms[1].id = floor.connections[0].to = RoomId(odd + '.');
    floor.rooms[0].fields = {{odd, odd}, {"whole", 2.0}};
    floor.connections[0].id = ConnectionId(odd);
    floor.connections[0].door = DoorKind::Key;
    floor.connections[0].key = ItemId(odd);
    floor.rooms[0].fixtures = {{.item = ItemId(odd)}, {.kind = FixtureKind::Plate, .door = ConnectionId(odd)}};
    ASSERT_EQ(exportOf(project).status, 0);
    expectWhole();

    const SceneFile file = scene("floors/x_node_name_y_script_墓.tscn");
    EXPECT_EQ(file.node(".").text("id"), odd);
    EXPECT_EQ(file.childrenOf("Rooms").at(1).text("metadata/id"), odd + '.');
    const std::string fields = file.childrenOf("Rooms").at(0).properties.at("metadata/fields");
    EXPECT_EQ(nlohmann::json::parse(fields).at(odd), odd);
    EXPECT_THAT(fields, HasSubstr("\"whole\": 2.0"));
    EXPECT_EQ(file.node("Doors/x_node_name_y_script_墓").text("key"), odd);
    EXPECT_EQ(file.childrenOf("Fixtures").at(0).text("item"), odd);
    EXPECT_EQ(file.childrenOf("Fixtures").at(1).properties.at("door"),
              "NodePath(\"../../Doors/x_node_name_y_script_墓\")");
    EXPECT_THAT(contents("game/project.godot"), testing::Not(HasSubstr("\nscript")));
    for (const auto& [name, bytes] : gameFiles()) {
        if (name.endsWith(".gd")) {
            EXPECT_EQ(bytes, readText(sourcePath("plugins/godot/runtime/" + name.section('/', 1).toStdString())));
        }
    }
}

TEST_F(GodotExport, AnExistingProjectGainsOneFolderThatNeedsNoSettings) {
    put("game/project.godot", "config_version=5\n");
    put("game/hero.gd", "extends Node\n");
    const auto before = gameFiles();
    ASSERT_EQ(exportOf(twoRooms(), {"folder=levels/crypt"}).status, 0);
    expectWhole();
    auto after = gameFiles();
    for (const auto& [name, bytes] : after) {
        for (const char* global : {"class_name", "is_action", "res://", "/root/"}) {
            EXPECT_THAT(bytes, testing::Not(HasSubstr(global))) << name.toStdString();
        }
    }
    EXPECT_GT(std::erase_if(after, [](const auto& file) { return file.first.startsWith("levels/crypt/"); }), 20U);
    EXPECT_EQ(after, before);
}

TEST_F(GodotExport, AFolderThatHoldsOtherThingsIsNotMadeAProject) {
    put("game/other.tscn", "[gd_scene format=3]\n");
    EXPECT_THAT(exportOf(twoRooms()).messages, HasSubstr("no project.godot was written"));
    EXPECT_FALSE(gameFiles().contains("project.godot"));
}

TEST_F(GodotExport, ExportingAgainKeepsTheDesignersProjectSettings) {
    ASSERT_EQ(exportOf(twoRooms()).status, 0);
    put("game/project.godot", "config_version=5\n");
    const auto before = gameFiles();
    ASSERT_EQ(exportOf(twoRooms()).status, 0);
    EXPECT_EQ(gameFiles(), before);
}

TEST_F(GodotExport, ADesignersSceneTakesTheSettingsAndNoSprites) {
    put("game/project.godot", "config_version=5\n");
    put("game/my plate.tscn", "[gd_scene format=3]\n");
    const Finished finished =
        exportOf(sample("test_hall"), {"plate_scene=res://my plate.tscn", "door_scene=res://gone.tscn"});
    ASSERT_EQ(finished.status, 0);
    EXPECT_THAT(finished.messages, HasSubstr("has no res://gone.tscn"));
    EXPECT_THAT(finished.messages, testing::Not(HasSubstr("my plate")));
    const SceneFile hall = scene("floors/hall.tscn");
    const SceneSection& plate = hall.node("Fixtures/Entry_plate");
    EXPECT_EQ(hall.resource(plate.attributes.at("instance")).attributes.at("path"), "res://my plate.tscn");
    EXPECT_EQ(plate.text("mode"), "once");
    EXPECT_TRUE(hall.childrenOf("Fixtures/Entry_plate").empty());
    EXPECT_TRUE(hall.hasNode("Fixtures/Entry_trap/Used"));
}

TEST_F(GodotExport, ABadPathIsRefusedAndNothingIsWritten) {
    for (const QString option :
         {"folder=../out", "folder=", "plate_scene=plate.tscn", "door_scene=res://../door.tscn"}) {
        const Finished finished = exportOf(twoRooms(), {option});
        EXPECT_NE(finished.status, 0);
        EXPECT_THAT(finished.messages, HasSubstr("'" + option.section('=', 0, 0).toStdString() + "'"));
        EXPECT_FALSE(QFileInfo::exists(path("game")) || QFileInfo::exists(path("out")));
    }
}

TEST_F(GodotExport, AFloorBeyondSixteenBitsIsRefused) {
    Project project = twoRooms();
    project.floors[0].edit().rooms[0].pin = Pin{project.templates[0]->id, Transform::Identity, Point{40'000, 0}};
    EXPECT_THAT(exportOf(project).messages, HasSubstr("which Godot cannot store"));
}

TEST_F(GodotExport, WithNoStartThePartyStillStandsOnFloor) {
    EXPECT_THAT(exportOf(projectOf({boxTemplate("box", {7, 7})}, "a-b")).messages, HasSubstr("cannot be won"));
    const Point entry = pointIn(scene("floors/main.tscn").node("."), "entry");
    EXPECT_EQ(TileMap(*dungeon, 0).at(entry).tile, Tile::Floor);
}

} // namespace
} // namespace warren::test
