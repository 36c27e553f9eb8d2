#include "core/io/project_file.h"
#include "core/model/limits.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace warren::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string everyKeyText() {
    return readText(sourcePath("tests/data/every_key.warren"));
}

std::string everyKeyWith(const std::string& old, const std::string& replacement) {
    std::string text = everyKeyText();
    return text.replace(text.find(old), old.size(), replacement);
}

Project projectIn(const std::string& text) {
    auto project = readProject(text, "f.warren");
    if (!project) {
        throw std::runtime_error(project.error().message());
    }
    return std::move(*project);
}

std::string errorIn(const std::string& text) {
    const auto project = readProject(text, "f.warren");
    return project ? "no error" : project.error().message();
}

TEST(ProjectReader, EveryKeyIsWrittenBackAsItWasRead) {
    EXPECT_EQ(writeProject(projectIn(everyKeyText())), everyKeyText());
}

TEST(ProjectReader, KeysReachTheirOwnMembers) {
    const Project project = projectIn(everyKeyText());
    EXPECT_EQ(project.seed, Seed{UINT64_MAX});
    EXPECT_TRUE(project.scenes == (SceneSettings{5, 20}));
    EXPECT_TRUE(project.sockets[0].colour == (Colour{0x0a, 0x1b, 0x2c}));
    const RoomTemplate& simple = *project.templates[0];
    EXPECT_EQ((simple.tiles[{2, 1}]), Tile::Pit);
    EXPECT_EQ((simple.tiles[{5, 0}]), Tile::Nothing);
    EXPECT_TRUE(simple.doors.simple.horizontal == (WallDoors{false, 4, 5, 6}));
    EXPECT_TRUE(simple.doors.simple.vertical == (WallDoors{true, 7, 8, 9}));
    EXPECT_EQ(simple.fields.at("depth"), FieldValue(std::int64_t{-3}));
    const Floor& floor = *project.floors[0];
    EXPECT_EQ(floor.maxWidth, 80);
    EXPECT_EQ(floor.maxHeight, 60);
    EXPECT_TRUE(floor.stocking == (Stocking{1, 2, 0.5, 0.75, 0.125, 3, 0.375, 4, 5}));
    EXPECT_EQ(floor.rooms[0].pin->at, (Point{3, -4}));
    EXPECT_EQ(floor.connections[0].direction, Facing::East);
}

TEST(ProjectReader, StarsAreSortedAndCountOnce) {
    EXPECT_EQ(projectIn(everyKeyWith("[7, 18446744073709551615]", "[9, 2, 9]")).starred,
              (std::vector{Seed{2}, Seed{9}}));
}

TEST(ProjectReader, MissingKeysTakeTheirDefaults) {
    const Project project = projectIn(R"({"format": "warren-project", "version": 1, "sets": [],
        "sockets": [{"id": "one"}, {"id": "two"}],
        "templates": [{"id": "t", "tiles": ["###", "#"], "doors": {"mode": "simple"}}],
        "floors": [{"id": "f", "rooms": [], "connections": [{"from": "a", "to": "b", "corridor": null},
                                                            {"from": "a", "to": "b"}]}]})");
    EXPECT_NE(project.sockets[0].symbol, project.sockets[1].symbol);
    EXPECT_EQ(project.templates[0]->transforms, std::vector{Transform::Identity});
    EXPECT_EQ((project.templates[0]->tiles[{2, 1}]), Tile::Nothing);
    EXPECT_TRUE(project.templates[0]->doors.simple == SimpleDoors{});
    const Floor& floor = *project.floors[0];
    EXPECT_EQ(floor.minDistance, 1);
    EXPECT_FALSE(floor.connections[0].corridor);
    EXPECT_EQ(floor.connections[0].id.text(), "a-b");
    EXPECT_EQ(floor.connections[1].id.text(), "a-b_2");
}

TEST(ProjectReader, AnErrorNamesTheFileTheLineThePlaceAndTheCause) {
    const std::vector<std::array<std::string, 3>> faults{
        {R"("weight": 2.5)", R"("weight": 0)",
         "f.warren:26: templates[0].weight: must be a number from 0.001 to 1000, not 0"},
        {R"("min_distance": 2)", R"("min_distance": 1.5)",
         "f.warren:83: floors[0].min_distance: must be a whole number from 0 to 512, not 1.5"},
        {R"("max_width": 80)", R"("max_width": "80")",
         R"(f.warren:85: floors[0].max_width: must be a whole number from 1 to 10000000, not "80")"},
        {"#.~.##", "#.x.##",
         "f.warren:21: templates[0].tiles[1]: character 3 of this row is not '#', '.', '~' or a space"},
        {"no_immediate", "never", R"(f.warren:84: floors[0].repeat: must be allow, no_immediate or none, not "never")"},
        {"#0a1b2c", "#0a1b2g", R"(f.warren:10: sockets[0].colour: must be a colour such as "#3fb950", not "#0a1b2g")"},
        {"[3, -4]", "[3]", "f.warren:91: floors[0].rooms[0].pin.at: must be a tile such as [3, 0], not [3]"},
        {R"("id": "fuse", )", "", R"(f.warren:14: items[0]: the key "id" is missing)"},
        {"min_distance", "minDistance",
         R"(f.warren:83: floors[0].minDistance: unknown key; did you mean "min_distance"?)"},
        {"max_width", "max_height",
         R"(f.warren:86: floors[0].max_height: the key "max_height" appears twice; keep one)"},
        {R"(["b"])", R"(["b",])", "f.warren:113: the comma before ']' has nothing after it; remove it"},
        {R"(  "items")", "<<<<<<< HEAD\n  \"items\"",
         "f.warren:13: a merge conflict is still marked here; resolve it first"},
        {"2.5", "2,5", "f.warren:26: this number has a decimal comma; write a point, as in 0.5"},
        {R"("items")", "“items”",
         "f.warren:13: a character that belongs only in text stands outside it, such as a curly quote or a no-break "
         "space"},
        {"{", "\xFF\xFE{", "f.warren:1: this text is not in UTF-8; save the file again with that encoding"},
        {"warren-project", "warren-layout", R"(f.warren:2: format: must be "warren-project", not "warren-layout")"},
        {R"("version": 1)", R"("version": 2)",
         "f.warren:3: version: a newer Warren saved this file in format 2, and this one reads up to 1; update Warren"},
    };
    for (const auto& [old, replacement, message] : faults) {
        EXPECT_EQ(errorIn(everyKeyWith(old, replacement)), message);
    }
}

TEST(ProjectReader, InputPastALimitIsRefused) {
    EXPECT_THAT(errorIn(everyKeyWith("#.~.##", std::string(513, '#'))),
                HasSubstr("513 tiles wide, and the limit is 512"));
    EXPECT_THAT(errorIn(std::string(100'000, '[')), HasSubstr("nested more than 64 deep"));
    EXPECT_EQ(errorIn(std::string(limits::fileBytes + 1, ' ')), "f.warren: the file is over the limit of 64 MB");
}

TEST(ProjectReader, MoreObjectsAndListsThanTheLimitAreRefused) {
    std::string text = "[";
    for (int count = 0; count < 5'000'000; ++count) {
        text += "[],";
    }
    EXPECT_EQ(errorIn(text + "0]"), "f.warren:1: the file passes the limit of 5000000 objects and lists");
}

TEST(ProjectReader, ShortRowsCannotAskForMoreMemoryThanTheLimit) {
    const auto square = [](const std::string& firstRow) {
        std::vector<std::string> rows(limits::templateSide);
        rows.front() = firstRow;
        return rows;
    };
    std::string artRow;
    for (int x = 0; x < limits::templateSide; ++x) {
        artRow += ". ";
    }
    nlohmann::json document = nlohmann::json::parse(everyKeyText());
    document["templates"][0]["tiles"] = square(std::string(limits::templateSide, '#'));
    document["templates"] = std::vector(16, document["templates"][0]);
    EXPECT_EQ(errorIn(document.dump()), "no error");
    document["templates"][15]["art"] = {
        {{"name", "a"}, {"tilesets", nlohmann::json::array()}, {"tiles", square(artRow)}}};
    EXPECT_THAT(errorIn(document.dump()),
                HasSubstr("templates[15].art[0]: the file's short rows leave out more than the limit of 4194304"));
}

TEST(ProjectReader, UnnamedConnectionsTakeTheFirstFreeNumbers) {
    const Project project = projectIn(R"({"format": "warren-project", "version": 1, "sets": [], "templates": [],
        "floors": [{"id": "f", "rooms": [], "connections": [{"from": "a", "to": "b"}, {"from": "a", "to": "b"},
            {"from": "a", "to": "b"}, {"id": "a-b_3", "from": "a", "to": "b"}]}]})");
    EXPECT_EQ(project.floors[0]->connections[1].id.text(), "a-b_2");
    EXPECT_EQ(project.floors[0]->connections[2].id.text(), "a-b_4");
}

TEST(ProjectReader, AFileCutShortIsAnError) {
    EXPECT_EQ(errorIn(""), "f.warren:1: the file is empty");
    const std::string text = everyKeyText();
    for (std::size_t size = 0; size + 2 < text.size(); size += 37) {
        EXPECT_THAT(errorIn(text.substr(0, size)), StartsWith("f.warren:")) << size;
    }
}

TEST(ProjectReader, TextAsEditorsSaveItGivesTheSameProject) {
    std::string windows = "\xEF\xBB\xBF// A note\r\n";
    for (const char letter : everyKeyWith("no_immediate", "NoImmediate")) {
        windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    EXPECT_TRUE(projectIn(windows) == projectIn(everyKeyText()));
    EXPECT_THAT(errorIn(everyKeyWith("Hall", "Caf\xE9")), StartsWith("f.warren:91: this text is not in UTF-8"));
}

void addToEveryObject(nlohmann::json& value, int& count) {
    if (!value.is_structured()) {
        return;
    }
    for (const auto& member : value.items()) {
        if (member.key() != "fields" && member.key() != "options") {
            addToEveryObject(member.value(), count);
        }
    }
    if (value.is_object()) {
        value["from_the_future"] = {{"number", ++count}, {"list", {1.5, nullptr, "\u00e9\"\n"}}};
    }
}

TEST(ProjectReader, UnknownKeysSurviveAtEveryLevel) {
    nlohmann::json document = nlohmann::json::parse(everyKeyText());
    int count = 0;
    addToEveryObject(document, count);
    EXPECT_EQ(count, 40);
    const std::string saved = writeProject(projectIn(document.dump()));
    EXPECT_EQ(nlohmann::json::parse(saved), document);
    EXPECT_EQ(writeProject(projectIn(saved)), saved);
}

TEST(ProjectReader, AKeyWithAnotherFirstLetterIsNoMisspelling) {
    const Project project = projectIn(everyKeyWith(R"("weight": 2.5)", R"("height": 4)"));
    EXPECT_EQ(project.templates[0]->unknown.at("height"), "4");
}

TEST(ProjectReader, ClearingAKeyBesideAnUnknownOneLikeItStillOpens) {
    Project project = projectIn(everyKeyWith(R"("role": "start")", R"("role": "start", "roles": ["shop"])"));
    project.floors[0].edit().rooms[0].role = RoomRole::None;
    EXPECT_TRUE(projectIn(writeProject(project)) == project);
}

TEST(ProjectReader, AKeyIgnoredInOneDoorModeDoesNotComeAliveInAnother) {
    Project project = projectIn(everyKeyWith(R"("mode": "manual")", R"("mode": "manual", "socket": "plug")"));
    Doors& doors = project.templates[1].edit().doors;
    doors.mode = DoorMode::Simple;
    doors.lines.clear();
    EXPECT_FALSE(projectIn(writeProject(project)).templates[1]->doors.simple.socket);
}

} // namespace
} // namespace warren::test
