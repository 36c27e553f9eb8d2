#include "tests/cli/import/import_test.h"

namespace warren::test {
namespace {

using CellFacts = std::tuple<Point, int, Transform>;

std::vector<CellFacts> factsOf(const SourceLayer& layer) {
    std::vector<CellFacts> facts;
    facts.reserve(layer.art.size());
    for (const SourceCell& cell : layer.art) {
        facts.emplace_back(cell.at, cell.tile, cell.transform);
    }
    return facts;
}

std::string twoByTwo(const std::string& data) {
    return tmxMap(2, 2, R"(<layer name="L" width="2" height="2">)" + data + "</layer>");
}

std::string base64Data(const std::string& compression, const std::string& text) {
    return fmt::format("<data encoding=\"base64\" compression=\"{}\">\n {}\n</data>", compression, text);
}

/// The cells 1, 0, 2 flipped left to right, and 8 turned clockwise.
const std::map<std::string, std::string> packedCells{{"", "AQAAAAAAAAACAACACAAAoA=="},
                                                     {"zlib", "eJxjZIAAJgaGBg4GhgUAA3ABLA=="},
                                                     {"gzip", "H4sIAAAAAAACA2NkgAAmBoYGDgaGBQAs5nKiEAAAAA=="},
                                                     {"zstd", "KLUv/QRYgQAAAQAAAAAAAAACAACACAAAoIfuJ3g="}};
const std::vector<CellFacts> unpackedCells{
    {{0, 0}, 0, Transform::Identity}, {{0, 1}, 1, Transform::FlipX}, {{1, 1}, 7, Transform::Rot90}};

TEST_F(Import, ReadsEveryEncodingAlike) {
    std::vector<std::string> forms{
        R"(<data encoding="csv">1,0,
        2147483650,2684354568</data>)",
        R"(<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="2684354568"/></data>)"};
    const auto json = [](const std::string& data) {
        return R"({"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8,
            "tilesets": [{"firstgid": 1, "image": "tiles.png", "tilewidth": 8, "tileheight": 8}],
            "layers": [{"type": "tilelayer", "width": 2, "height": 2, )" +
               data + "}]}";
    };
    for (const auto& [compression, text] : packedCells) {
        forms.push_back(base64Data(compression, text));
        const std::string data =
            fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")", compression, text);
        EXPECT_EQ(factsOf(mapOf(json(data), "map.tmj").levels[0].layers[0]), unpackedCells) << compression;
    }
    for (const std::string& form : forms) {
        EXPECT_EQ(factsOf(mapOf(twoByTwo(form)).levels[0].layers[0]), unpackedCells) << form;
    }
    EXPECT_EQ(factsOf(mapOf(json(R"("data": [1.0, 0, 2147483650, 2684354568])"), "map.tmj").levels[0].layers[0]),
              unpackedCells);
}

TEST_F(Import, TakesBoundsFromChunksAndAddsUpGroups) {
    const SourceLevel level =
        mapOf(
            std::string(
                R"(<map orientation="orthogonal" infinite="1" width="90" height="90" tilewidth="8" tileheight="8">)") +
            tmxTileset + R"(
        <group name="G" offsetx="8" opacity="0.5" visible="0"><layer name="L" offsetx="9" opacity="0.5"><data encoding="csv">
        <chunk x="-4" y="-2" width="2" height="1">0,3</chunk><chunk x="4" y="0" width="2" height="1">4,0</chunk>
        </data></layer></group></map>)")
            .levels[0];
    const SourceLayer& layer = level.layers.at(0);
    EXPECT_EQ(level.bounds, (Box{-1, -2, 6, 0}));
    EXPECT_EQ(layer.name, "G/L");
    EXPECT_EQ(layer.opacity, 0.25);
    EXPECT_FALSE(layer.isVisible);
    EXPECT_EQ(layer.art.at(0).shift, (Point{1, 0}));
}

TEST_F(Import, FollowsPathsFromTheFileThatNamesThem) {
    writeImage("sets/art/sheet.png", {21, 11});
    writeImage("sets/tree.png", {8, 16});
    write("sets/a.tsx", R"(<tileset name="a" tilewidth="8" tileheight="8" margin="1" spacing="2">
        <image source="art/sheet.png" trans="ff00ff"/></tileset>)");
    write("sets/b.tsj", R"({"name": "b", "tiles": [{"id": 5, "image": "tree.png"}]})");
    const ImportedRoom room =
        imported(tmxMap(3, 3, tmxLayer("Floor", {"222", "282", "222"}),
                        R"(<tileset firstgid="1" source="sets/a.tsx"/><tileset firstgid="3" source="sets\b.tsj"/>)"));
    EXPECT_EQ(room.tilesets,
              (std::vector<Tileset>{
                  {TilesetId("a"), path("sets/art/sheet.png").toStdString(), 8, 8, 1, 2, Colour{255, 0, 255}},
                  {TilesetId("b"), path("sets/tree.png").toStdString(), 8, 16, 0, 0, {}, 8, 8}}));
    EXPECT_EQ(room.room.art.at(0).cells.at({0, 0}), (ArtCell{TilesetId("a"), {1, 0}}));
    EXPECT_EQ(room.room.art.at(0).cells.at({1, 1}), (ArtCell{TilesetId("b"), {0, 0}}));
}

TEST_F(Import, ObjectsInheritFromTheirTemplateAndTile) {
    write("t/a.tsx", R"(<tileset name="a" tilewidth="8" tileheight="8"><image source="../tiles.png"/>
        <tile id="2" class="door"><properties><property name="role" value="exit"/><property name="socket" value="a"/></properties></tile></tileset>)");
    write("t/door.tx", R"(<template><tileset firstgid="1" source="a.tsx"/><object gid="3" width="16" height="8">
        <properties><property name="socket" value="b"/></properties></object></template>)");
    const SourceLevel level = mapOf(tmxRoom(ring, R"(<objectgroup><object template="t/door.tx" x="8" y="8">
        <properties><property name="note">two
lines</property></properties></object><object x="8" y="8" width="16" height="8" rotation="90"/></objectgroup>)"))
                                  .levels[0];
    EXPECT_EQ(level.objects.at(0).types.at(0), "door");
    EXPECT_EQ(level.objects.at(0).cells, (Box{1, 0, 2, 0}));
    EXPECT_EQ(level.objects.at(0).properties, (Fields{{"role", "exit"}, {"socket", "b"}, {"note", "two\nlines"}}));
    EXPECT_EQ(level.objects.at(1).cells, (Box{0, 1, 0, 2}));
}

TEST_F(Import, NamesTheFileAndTheCauseOfAFault) {
    writeImage("wide.png", {limits::sheetSide + 1, 1});
    write("text.png", "no picture");
    const auto withImage = [](const std::string& name) {
        return tmxMap(1, 1, "", R"(<tileset firstgid="1" name="s"><image source=")" + name + R"("/></tileset>)");
    };
    std::string nested;
    for (int depth = 0; depth < 100; ++depth) {
        nested += "<group>";
    }
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"(<map orientation="hexagonal"/>)", "the map is hexagonal"},
        {"<tileset/>", "this is a tileset, not a map"},
        {"<map>\n<layer></map>", "map.tmx:2: this is not well-formed XML"},
        {tmxMap(1, 1, nested), "nested more than 64 deep"},
        {withImage("gone.png"), "gone.png is missing"},
        {withImage("text.png"), "text.png cannot be read"},
        {withImage("wide.png"), "the limit is 16384 a side"},
        {tmxMap(1, 1, "", R"(<tileset firstgid="1" source="gone.tsx"/>)"), "gone.tsx is missing"},
        {tmxRoom({"19"}), "layer 'Walls': tile id 9 at (1, 0) is not in tileset 'stone', which has 8 tiles"},
        {tmxMap(1, 1, tmxLayer("L", {"1"}), ""), "tile id 1 at (0, 0) belongs to no tileset"},
        {twoByTwo(R"(<data encoding="csv">1,1,1</data>)"), "its data has 3 cells, but 2 by 2 needs 4"},
        {twoByTwo(R"(<data encoding="csv">1,-1,1,1</data>)"), "\"-1\", which is no tile id"},
        {twoByTwo(base64Data("", "AQAAAA==")), "its data has 1 cells"},
        {twoByTwo(base64Data("", "!!")), "not base64"},
        {twoByTwo(base64Data("lzma", "AQAAAA==")), "\"lzma\""},
        {twoByTwo(base64Data("zstd", "AQAAAA==")), "zstd data is damaged"},
        {twoByTwo(base64Data("zlib", qCompress(QByteArray(1 << 20, '\0')).mid(4).toBase64().toStdString())),
         "too many cells"},
        {tmxMap(1, 1, R"(<layer name="L" width="90000" height="90000"/>)"), "the limit is 1048576 cells"}};
    for (const auto& [text, cause] : faults) {
        EXPECT_THAT(errorOf(text), testing::AllOf(HasSubstr("map.tmx"), HasSubstr(cause)));
    }
}

constexpr auto ldtkProject = R"({"defs": {
    "layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "wall"}, {"value": 2, "identifier": "lava"}, {"value": 3, "identifier": "rug"}]}],
    "tilesets": [{"uid": 7, "identifier": "Stone", "relPath": "tiles.png", "tileGridSize": 8}, {"uid": 8, "relPath": "unused.png"}]},
    "levels": [], "worlds": [{"levels": [{"identifier": "Cell", "externalRelPath": "levels/cell.ldtkl", "layerInstances": null}]}]})";
constexpr auto ldtkLevel = R"({"iid": "c1", "pxWid": 40, "pxHei": 32,
    "fieldInstances": [{"__identifier": "damp", "__type": "Float", "__value": 2}],
    "layerInstances": [
      {"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": [
        {"__identifier": "Exit", "px": [20, 32], "__pivot": [0.5, 1], "width": 8, "height": 8,
         "fieldInstances": [{"__identifier": "Socket", "__value": "Red"}]}]},
      {"__identifier": "Terrain", "__type": "IntGrid", "__gridSize": 8, "__cWid": 5, "__cHei": 4, "layerDefUid": 1, "__tilesetDefUid": 7,
       "intGridCsv": [1,1,1,1,1, 1,2,0,3,1, 1,0,0,0,1, 1,1,1,1,1],
       "autoLayerTiles": [{"px": [8, 0], "t": 5, "f": 1}, {"px": [8, 0], "t": 2, "f": 3}]}]})";

TEST_F(Import, ReadsAnLdtkLevelFromItsOwnFile) {
    EXPECT_THAT(errorOf(ldtkProject, "w.ldtk"), HasSubstr("cell.ldtkl is missing"));
    EXPECT_THAT(errorOf(ldtkLevel, "levels/cell.ldtkl"), HasSubstr("import the project's .ldtk file"));
    const SourceMap map = mapOf(ldtkProject, "w.ldtk");
    const RoomTemplate room = roomOf(map, map.levels.at(0)).value().room;
    EXPECT_EQ(room.id, TemplateId("Cell"));
    EXPECT_EQ(room.source->level, "c1");
    EXPECT_EQ(rowsOf(room.tiles), (Rows{"#####", "#~..#", "#...#", "#####"}));
    EXPECT_EQ(room.doors.lines, (std::vector<DoorLine>{{{2, 3}, {2, 3}, 1, SocketId("Red"), DoorRole::Exit}}));
    EXPECT_EQ(room.fields, (Fields{{"damp", 2.0}}));
    EXPECT_EQ(room.art.at(0).cells.at({1, 0}), (ArtCell{TilesetId("Stone"), {1, 1}, Transform::FlipX}));
    EXPECT_EQ(room.art.at(1).cells.at({1, 0}), (ArtCell{TilesetId("Stone"), {2, 0}, Transform::Rot180}));

    const WallChoice withRug{WallsFrom::Layer, "terrain", {3, 1}};
    EXPECT_EQ(rowsOf(roomOf(map, map.levels[0], withRug)->room.tiles)[1], "#~.##");
    write("levels/cell.ldtkl", QString(ldtkLevel).replace("\"t\": 5", "\"t\": 8").toStdString());
    EXPECT_THAT(errorOf(ldtkProject, "w.ldtk"), HasSubstr("level 'Cell', layer 'Terrain': tile id 8 at (1, 0)"));
}

} // namespace
} // namespace warren::test
