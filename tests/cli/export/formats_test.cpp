#include "core/art/built_in.h"
#include "core/art/key_marks.h"
#include "core/export/floor_plan.h"
#include "core/pipeline/generator.h"
#include "core/play/buckets.h"
#include "editor/pixels/art_painter.h"
#include "editor/pixels/image_encoding.h"
#include "tests/cli/cli_test.h"
#include "tests/support/builders.h"

#include <QPainter>

#include <set>

namespace warren::test {
namespace {

using nlohmann::json;

constexpr auto awkwardName = "../\"<a&b>\\ 地下\n'";

/// Each format is read back, by Tiled itself where it can be, and held against Warren's own picture.
class ExportFormats : public Cli {
protected:
    /// Two floors with awkward names, and art in every transform from a plain sheet and from one with tall tiles.
    Project awkwardProject() const {
        QImage sheet(70, 70, QImage::Format_ARGB32);
        for (const Point p : Box::of({70, 70}).points()) {
            sheet.setPixel(p.x, p.y, qRgba(p.x * 3, p.y * 3, p.x * p.y % 256, (p.x + p.y) % 7 == 0 ? 0 : 255));
        }
        EXPECT_TRUE(sheet.save(path("sheet.png")));
        const Tileset spaced{TilesetId(awkwardName), path("sheet.png").toStdString(), 16, 16, 1, 2};
        const Tileset tall{TilesetId("collision"), spaced.image, 16, 24, 0, 0, {}, 16, 16, {2, -1}};
        RoomTemplate drawn = boxTemplate(awkwardName, {8, 7});
        drawn.transforms.assign(allTransforms.begin(), allTransforms.end());
        drawn.fields = {{awkwardName, std::string("bell\a")}, {"template", 2.5}, {"big", std::int64_t{1} << 40}};
        drawn.art = {{"rooms", ArtRole::Over, 1, Grid<ArtCell>({8, 7})},
                     {awkwardName, ArtRole::Above, 1, Grid<ArtCell>({8, 7})}};
        drawn.art[0].cells[{1, 1}] = {spaced.id, {1, 2}};
        drawn.art[0].cells[{2, 1}] = {builtInTileset().id, {3, 1}, Transform::Rot90};
        drawn.art[1].cells[{3, 3}] = {tall.id, {1, 1}};
        Project project = projectOf({drawn}, "a-b-c-d-e-f-g-h-i-j-k-l");
        project.name = awkwardName;
        project.tilesets = {spaced, tall};
        project.themes = {
            ArtTheme{.id = ThemeId("turned"), .tiles = {{Motif::Loot, {}, tall.id, {0, 1}, Transform::Transpose}}}};
        Floor& floor = project.floors[0].edit();
        floor.id = FloorId(awkwardName);
        floor.theme = project.themes[0]->id;
        floor.stocking = Stocking{.keyDoors = 2, .loot = 3};
        floor.rooms.front().role = RoomRole::Start;
        floor.rooms.back().role = RoomRole::Goal;
        project.floors.push_back(project.floors[0]);
        project.floors[1].edit().id = FloorId("A_B_地下");
        return project;
    }

    void exportTo(const Project& project, const QStringList& arguments) {
        ASSERT_TRUE(saveProject(project, path("p.warren")));
        const Finished finished = run(QStringList{"export", "p.warren", "-o", "out", "--format"} + arguments);
        ASSERT_EQ(finished.status, 0) << finished.messages;
        dungeon = Generator(project).generate(project.seed).dungeon;
        plans = floorPlansOf(*dungeon);
    }

    QImage ownPicture(std::uint32_t floor, bool withSprites) const {
        const ArtKit kit = kitFor(*dungeon);
        return ArtPainter(loadSheets(kit))
            .paint(floorArt(kit, *dungeon->layout.catalogue, dungeon->layout.floors[floor]),
                   withSprites ? spritesOf(kit, *dungeon, floor) : std::vector<Sprite>());
    }

    void runTiledTool(const QString& program, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("LC_ALL", "C.UTF-8");
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
            environment.insert(name, path("."));
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(path("."));
        process.start(program, arguments);
        const Finished finished = finish(process);
        ASSERT_EQ(finished.status, 0) << finished.messages;
    }

    QString mapFile(std::uint32_t floor, const QString& format) const {
        return "out/" + QString::fromStdString(plans[floor].fileName) + '.' + format;
    }

    json asTiledReadsIt(const QString& file) const {
        runTiledTool(WARREN_TILED, {"--embed-tilesets", "--export-map", "json", path(file), path("out/read.json")});
        // Tiled 1.8 leaves control characters unescaped in the JSON that it writes.
        return json::parse(readFile(path("out/read.json")).value().replace('\a', "\\u0007").toStdString());
    }

    void expectSamePixels(const QImage& theirs, const QImage& ours) const {
        ASSERT_EQ(theirs.size(), ours.size());
        EXPECT_EQ(std::ranges::count_if(Box::of({ours.width(), ours.height()}).points(),
                                        [&](Point p) { return theirs.pixel(p.x, p.y) != ours.pixel(p.x, p.y); }),
                  0);
    }

    void expectTiledDrawsTheSame(const Project& project, const QStringList& arguments) {
        ASSERT_NO_FATAL_FAILURE(exportTo(project, arguments));
        for (const std::uint32_t floor : indexesOf(plans)) {
            runTiledTool(WARREN_TMXRASTERIZER, {"--no-smoothing", mapFile(floor, arguments[0]), "tiled.png"});
            expectSamePixels(QImage(path("tiled.png")), ownPicture(floor, true));
        }
    }

    QImage drawLdtkLevel(const json& level) const {
        QImage image(level["pxWid"].get<int>(), level["pxHei"].get<int>(), QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (auto layer = level["layerInstances"].rbegin(); layer != level["layerInstances"].rend(); ++layer) {
            if ((*layer)["__type"] != "Tiles") {
                continue;
            }
            const QImage sheet(path("out/" + QString::fromStdString((*layer)["__tilesetRelPath"])));
            painter.setOpacity((*layer)["__opacity"]);
            for (const json& tile : (*layer)["gridTiles"]) {
                const QPoint at(tile["px"][0], tile["px"][1]);
                const QPoint from(tile["src"][0], tile["src"][1]);
                EXPECT_EQ(tile["t"], from.y() / 16 * (sheet.width() / 16) + from.x() / 16);
                EXPECT_EQ(tile["d"][0], at.y() / 16 * (image.width() / 16) + at.x() / 16);
                const int flips = tile["f"];
                painter.drawImage(at, sheet.copy({from, QSize(16, 16)})
                                          .mirrored((flips & 1) != 0, (flips & 2) != 0)
                                          .convertToFormat(QImage::Format_ARGB32_Premultiplied));
            }
        }
        painter.end();
        return image;
    }

    std::shared_ptr<const Dungeon> dungeon;
    std::vector<FloorPlan> plans;
};

const json& entryWith(const json& list, const char* key, const json& value) {
    return list.at(static_cast<std::size_t>(
        std::find_if(list.begin(), list.end(), [&](const json& entry) { return entry.value(key, json()) == value; }) -
        list.begin()));
}

TEST_F(ExportFormats, TiledDrawsTheSamplesAsWarrenDoes) {
    expectTiledDrawsTheSame(warren::loadProject(crypt()).value(), {"tmx"});
    expectTiledDrawsTheSame(warren::loadProject(source("resources/samples/three_floors.warren")).value(), {"tmj"});
}

TEST_F(ExportFormats, TiledDrawsTurnedAndOversizedArtAsWarrenDoes) {
    const Project project = awkwardProject();
    expectTiledDrawsTheSame(project, {"tmx", "--option", "encoding=zlib", "--option", "embed_tilesets=true"});
    expectTiledDrawsTheSame(project, {"tmj", "--option", "encoding=zlib", "--option", "embed_tilesets=false"});
}

TEST_F(ExportFormats, TiledReadsNamesReferencesAndCollision) {
    for (const QString format : {"tmx", "tmj"}) {
        ASSERT_NO_FATAL_FAILURE(exportTo(awkwardProject(), {format}));
        const json map = asTiledReadsIt(mapFile(0, format));
        const auto objectsOf = [&](const char* layer) { return entryWith(map["layers"], "name", layer).at("objects"); };
        const auto valueOf = [](const json& owner, const char* name) {
            return entryWith(owner["properties"], "name", name)["value"];
        };
        const json rooms = objectsOf("rooms");
        EXPECT_EQ(valueOf(map, "floor"), awkwardName);
        EXPECT_EQ(valueOf(rooms[0], "template"), awkwardName);
        EXPECT_EQ(valueOf(rooms[0], "template_2"), 2.5);
        EXPECT_EQ(valueOf(rooms[0], "big"), "1099511627776");
        EXPECT_EQ(valueOf(rooms[0], awkwardName), format == "tmx" ? "bell␇" : "bell\a");
        const json door = entryWith(objectsOf("doors"), "name", "b-c");
        EXPECT_EQ(entryWith(rooms, "id", valueOf(door, "to_room"))["name"], "c");
        EXPECT_EQ(valueOf(entryWith(objectsOf("fixtures"), "type", "stairs_down"), "leads_to"),
                  "A_B_地下_2." + format.toStdString());

        const json& shapes = map["tilesets"].back();
        EXPECT_EQ(entryWith(shapes["tiles"], "type", "wall")["objectgroup"]["objects"][0]["width"], 16);
        const json cells = entryWith(map["layers"], "name", "collision")["data"];
        const auto cellAt = [&](Point tile) {
            const Point within = tile - plans[0].bounds.topLeft();
            return cells.at(static_cast<std::size_t>(std::int64_t{within.y} * plans[0].bounds.width() + within.x));
        };
        EXPECT_EQ(cellAt(plans[0].rooms[0].bounds.topLeft()), shapes["firstgid"]);
        EXPECT_EQ(cellAt(plans[0].doors[0].tiles.topLeft()), 0);
    }
}

TEST_F(ExportFormats, LdtkTilesDrawAsWarrenDoesAndReferencesResolve) {
    ASSERT_NO_FATAL_FAILURE(exportTo(awkwardProject(), {"ldtk"}));
    const json project = json::parse(contents("out/a_b_地下.ldtk"));
    std::set<json> entities;
    std::set<json> references;
    for (const std::uint32_t floor : indexesOf(plans)) {
        const json& level = project["levels"].at(floor);
        expectSamePixels(drawLdtkLevel(level), ownPicture(floor, false));
        for (const json& layer : level["layerInstances"]) {
            for (const json& entity : layer["entityInstances"]) {
                const json place{{"entityIid", entity["iid"]},
                                 {"layerIid", layer["iid"]},
                                 {"levelIid", level["iid"]},
                                 {"worldIid", project["dummyWorldIid"]}};
                EXPECT_TRUE(entities.insert(place).second);
                const json& fields = entryWith(project["defs"]["entities"], "uid", entity["defUid"])["fieldDefs"];
                for (const json& field : entity["fieldInstances"]) {
                    EXPECT_EQ(entryWith(fields, "uid", field["defUid"])["__type"], field["__type"]);
                    if (field["__type"] == "EntityRef") {
                        EXPECT_EQ(field["realEditorValues"][0]["params"][0], field["__value"]["entityIid"]);
                        references.insert(field["__value"]);
                    }
                }
            }
        }
    }
    EXPECT_GT(references.size(), 24U);
    EXPECT_TRUE(std::ranges::includes(entities, references));
}

TEST_F(ExportFormats, AMissingImageIsAnErrorOfTheProject) {
    ASSERT_TRUE(saveProject(awkwardProject(), path("p.warren")));
    QFile::remove(path("sheet.png"));
    for (const char* format : {"json", "tmx", "ldtk"}) {
        const Finished finished = run({"export", "p.warren", "--format", format, "-o", "out"});
        EXPECT_EQ(finished.status, 1);
        EXPECT_THAT(finished.messages, testing::HasSubstr("is missing"));
    }
    EXPECT_EQ(
        entryWith(run({"check", "p.warren", "--json"}).json()["problems"], "code", "unreadable_image")["severity"],
        "warning");
    EXPECT_FALSE(QFileInfo::exists(path("out")));
    EXPECT_EQ(run({"export", "p.warren", "--format", "json", "-o", "out", "--option", "art=false"}).status, 0);
}

TEST_F(ExportFormats, NoTwoKeysLookAlikeAndEachMatchesItsDoor) {
    Project project = awkwardProject();
    project.themes[0].edit().tiles.push_back({Motif::Key, {}, project.tilesets[1].id, {1, 1}, Transform::FlipX});
    for (auto& floor : project.floors) {
        floor.edit().stocking->keyDoors = 5;
    }
    expectTiledDrawsTheSame(project, {"tmx"});
    const ArtKit kit = kitFor(*dungeon);
    ArtPainter painter(loadSheets(kit));
    std::map<std::uint32_t, std::vector<Sprite>> byKey;
    for (const std::uint32_t floor : indexesOf(plans)) {
        for (const Sprite& sprite : spritesOf(kit, *dungeon, floor)) {
            if (sprite.motif == Motif::Key || sprite.motif == Motif::KeyDoor) {
                byKey[sprite.item].push_back(sprite);
            }
        }
    }
    ASSERT_GT(byKey.size(), 8U) << "there must be more keys than colours";
    std::set<std::string> pictures;
    for (const auto& [key, sprites] : byKey) {
        EXPECT_EQ(sprites.size(), 2U);
        for (const Sprite& sprite : sprites) {
            EXPECT_TRUE(pictures.insert(pngOf(painter.imageOf(sprite.tile))).second) << key;
        }
    }

    ASSERT_NO_FATAL_FAILURE(exportTo(project, {"json"}));
    const json floor = json::parse(contents("out/a_b_地下.json"))["floors"][0];
    const json door = entryWith(floor["doors"], "key", "key_2");
    const json key = entryWith(floor["fixtures"], "item", "key_2");
    EXPECT_EQ(door.at("colour"), key.at("colour"));
    EXPECT_NE(door.at("colour"), entryWith(floor["doors"], "key", "key_1").at("colour"));
    EXPECT_NE(key.at("tile"), entryWith(floor["fixtures"], "item", "key_1").at("tile"));
}

} // namespace
} // namespace warren::test
