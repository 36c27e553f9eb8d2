#include "core/art/floor_art.h"
#include "core/io/layout_file.h"
#include "core/pipeline/generator.h"
#include "core/play/buckets.h"
#include "tests/c_api/handles.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace warren::test {
namespace {

using Json = nlohmann::json;

template <class Enum>
std::string wordOf(auto value) {
    return std::string(keywordOf(static_cast<Enum>(value)));
}

Json pairOf(WarrenPoint point) {
    return {point.x, point.y};
}

void expectRoom(const WarrenFloor& floor, std::uint32_t index, const Json& file) {
    const WarrenRoom& room = floor.rooms[index];
    EXPECT_EQ(room.id, file.value("id", ""));
    EXPECT_EQ(room.template_id, file.value("template", ""));
    EXPECT_EQ(wordOf<Transform>(room.transform), file.value("transform", ""));
    EXPECT_EQ(pairOf(room.origin), Json({file["x"], file["y"]}));
    EXPECT_EQ(wordOf<RoomRole>(room.role), file.value("role", "none"));
    EXPECT_EQ(room.corridor, file.contains("between"));
    std::vector<std::uint32_t> doors;
    for (std::uint32_t door = 0; door < floor.door_count; ++door) {
        if (floor.doors[door].from_room == index || floor.doors[door].to_room == index) {
            doors.push_back(door);
        }
    }
    EXPECT_EQ(std::vector(room.doors, room.doors + room.door_count), doors);
}

void expectDoor(const WarrenFloor& floor, const WarrenDoor& door, const Json& file) {
    EXPECT_EQ(Json::array({floor.rooms[door.from_room].id, floor.rooms[door.to_room].id}), file["rooms"]);
    EXPECT_EQ(pairOf({door.tiles.x, door.tiles.y}), file["from"]);
    EXPECT_EQ(pairOf({door.tiles.x + door.tiles.width - 1, door.tiles.y + door.tiles.height - 1}), file["to"]);
    EXPECT_EQ(door.gate ? door.connection : "", file.value("connection", ""));
    EXPECT_EQ(wordOf<DoorKind>(door.kind), file.value("door", "plain"));
    EXPECT_EQ(door.key != nullptr ? door.key->id : "", file.value("key", ""));
    EXPECT_EQ(door.one_way, file.value("one_way", false));
}

void expectFixture(const WarrenFloor& floor, const WarrenFixture& fixture, const Json& file) {
    EXPECT_EQ(wordOf<FixtureKind>(fixture.kind), file.value("kind", ""));
    EXPECT_EQ(floor.rooms[fixture.room].id, file.value("room", ""));
    EXPECT_EQ(pairOf(fixture.at), file["at"]);
    EXPECT_EQ(fixture.facing == WARREN_NO_FACING ? "" : wordOf<Facing>(fixture.facing), file.value("facing", ""));
    EXPECT_EQ(fixture.door == WARREN_NONE ? "" : floor.doors[fixture.door].id, file.value("door", ""));
    EXPECT_EQ(fixture.item != nullptr ? fixture.item->id : "", file.value("item", ""));
    EXPECT_EQ(wordOf<PlateMode>(fixture.mode), file.value("mode", "once"));
    EXPECT_EQ(wordOf<SwitchStyle>(fixture.style), file.value("style", "lever"));
    EXPECT_EQ(wordOf<FixtureEffect>(fixture.effect), file.value("effect", "open"));
    EXPECT_EQ(fixture.hidden, file.value("hidden", false));
    EXPECT_EQ(fixture.flying, file.value("flying", false));
    EXPECT_EQ(fixture.stocked ? "stocking" : "designer", file.value("placed_by", ""));
}

void expectFloor(const WarrenFloor& floor, const Json& file) {
    EXPECT_EQ(floor.id, file.value("id", ""));
    EXPECT_EQ(floor.entry.room == WARREN_NONE ? Json() : pairOf(floor.entry.at), file.value("entry", Json()));
    EXPECT_EQ(floor.stairs.room == WARREN_NONE ? Json() : pairOf(floor.stairs.at), file.value("stairs", Json()));
    ASSERT_EQ(floor.room_count, file["rooms"].size());
    ASSERT_EQ(floor.door_count, file["doors"].size());
    ASSERT_EQ(floor.fixture_count, file["fixtures"].size());
    for (const std::uint32_t index : indexesOf(file["rooms"])) {
        expectRoom(floor, index, file["rooms"][index]);
    }
    for (const std::uint32_t index : indexesOf(file["doors"])) {
        expectDoor(floor, floor.doors[index], file["doors"][index]);
    }
    for (const std::uint32_t index : indexesOf(file["fixtures"])) {
        expectFixture(floor, floor.fixtures[index], file["fixtures"][index]);
    }
}

void expectExportedTiles(const WarrenDungeon* dungeon, std::uint32_t index, const Layout& layout) {
    const FloorArt art = floorArt(ArtKit(layout.project()), *layout.catalogue, layout.floors[index]);
    const WarrenFloor& floor = *warren_floor(dungeon, index);
    const auto boxOf = [](WarrenBox box) { return Box::of({box.width, box.height}) + Point{box.x, box.y}; };
    ASSERT_EQ(boxOf(floor.bounds), art.bounds);
    for (const Point tile : art.bounds.grown(1).points()) {
        const WarrenCell cell = warren_cell(dungeon, index, tile.x, tile.y);
        ASSERT_EQ(static_cast<Tile>(cell.tile), art.kinds.at(tile - art.bounds.topLeft()));
        ASSERT_EQ(cell.room != WARREN_NONE && boxOf(floor.rooms[cell.room].bounds).contains(tile),
                  cell.tile != WARREN_TILE_NOTHING);
    }
    for (std::uint32_t door = 0; door < floor.door_count; ++door) {
        EXPECT_EQ(warren_cell(dungeon, index, floor.doors[door].tiles.x, floor.doors[door].tiles.y).door, door);
        EXPECT_EQ(static_cast<Facing>(floor.doors[door].facing), layout.floors[index].doors[door].facing);
    }
}

TEST(CApi, GivesTheLayoutFileAndTheExportedTilesOfEverySampleAndCase) {
    int compared = 0;
    for (const char* folder : {"resources/samples", "tests/data/cases", "tests/data/puzzles"}) {
        for (const auto& entry : std::filesystem::directory_iterator(sourcePath(folder))) {
            if (entry.path().extension() != ".warren") {
                continue;
            }
            SCOPED_TRACE(entry.path());
            const std::uint64_t seed = UINT64_MAX - 6;
            const Outcome outcome = Generator(loadProject(entry.path())).generate(Seed{seed});
            WarrenError error;
            // The project is freed before anything is read.
            const DungeonHandle dungeon = generated(loaded(readText(entry.path())), seed, &error);
            if (outcome.status != LayoutStatus::Found) {
                EXPECT_EQ(dungeon, nullptr);
                EXPECT_EQ(error.status, WARREN_IMPOSSIBLE);
                EXPECT_THAT(error.message, testing::StartsWith(outcome.problems.at(0).message));
                continue;
            }
            ASSERT_EQ(error.status, WARREN_OK) << error.message;
            const std::string text = writeLayout(*outcome.dungeon, outcome.reach);
            EXPECT_EQ(warren_layout_json(dungeon.get(), nullptr), text);
            const Json file = Json::parse(text);
            EXPECT_EQ(warren_verdict_name(warren_verdict(dungeon.get())),
                      file.value("/reach/verdict"_json_pointer, ""));
            ASSERT_EQ(warren_floor_count(dungeon.get()), file["floors"].size());
            for (const std::uint32_t floor : indexesOf(file["floors"])) {
                expectFloor(*warren_floor(dungeon.get(), floor), file["floors"][floor]);
                expectExportedTiles(dungeon.get(), floor, outcome.layout);
            }
            ++compared;
        }
    }
    EXPECT_GE(compared, 30);
}

TEST(CApi, SaysWhyADungeonCanBeLost) {
    const Project project = loadCase("key_spent_on_wrong_door");
    const DungeonHandle dungeon = generated(loaded(project), 1);
    EXPECT_EQ(warren_verdict(dungeon.get()), WARREN_VERDICT_LOSABLE);
    EXPECT_THAT(warren_remarks(dungeon.get()),
                testing::HasSubstr(Generator(project).generate(Seed{1}).reach->problems.at(0).message));
}

TEST(CApi, PassesOnTheSeedFieldsAndItems) {
    Project project = projectOf({boxTemplate("box", {6, 6})}, "a-b");
    project.seed = Seed{77};
    project.items = {{ItemId("clé"), true, false}};
    project.templates[0].edit().fields = {{"dark", true}, {"music", std::string("hum")}};
    Floor& graph = project.floors[0].edit();
    graph.rooms[0].fields = {{"depth", std::int64_t{-3}}, {"music", std::string("drip")}};
    graph.connections[0].fields = {{"slope", 0.5}};
    graph.connections[0].door = DoorKind::Key;
    graph.connections[0].key = ItemId("clé");
    const ProjectHandle handle = loaded(project);
    EXPECT_EQ(warren_project_seed(handle.get()), 77U);
    const DungeonHandle dungeon = generated(handle, 1);
    ASSERT_NE(dungeon, nullptr);
    const WarrenFloor& floor = *warren_floor(dungeon.get(), 0);

    using testing::ElementsAre, testing::FieldsAre, testing::StrEq;
    EXPECT_THAT(std::vector(floor.rooms[0].fields, floor.rooms[0].fields + floor.rooms[0].field_count),
                ElementsAre(FieldsAre(StrEq("dark"), WARREN_FIELD_BOOL, 1, 0.0, StrEq("")),
                            FieldsAre(StrEq("depth"), WARREN_FIELD_INTEGER, -3, -3.0, StrEq("")),
                            FieldsAre(StrEq("music"), WARREN_FIELD_TEXT, 0, 0.0, StrEq("drip"))));
    ASSERT_EQ(floor.doors[0].field_count, 1U);
    EXPECT_THAT(floor.doors[0].fields[0], FieldsAre(StrEq("slope"), WARREN_FIELD_REAL, 0, 0.5, StrEq("")));
    EXPECT_THAT(floor.doors[0].key, testing::Pointee(FieldsAre(StrEq("clé"), true, false)));
}

} // namespace
} // namespace warren::test
