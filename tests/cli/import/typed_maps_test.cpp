#include "tests/cli/import/import_test.h"

namespace warren::test {
namespace {

struct Retyping {
    const char* ending;
    const char* old;
    const char* replacement;
    const char* message = "";
};

/// The maps of tests/data/maps, as people save or type them.
class TypedMaps : public Import {
protected:
    static std::string textOf(const Retyping& change) {
        const QString clean = readFile(source("tests/data/maps/room.") + change.ending).value();
        EXPECT_TRUE(clean.contains(change.old)) << change.old;
        return QString(clean).replace(change.old, change.replacement).toStdString();
    }
    static QString nameOf(const Retyping& change) { return QString("salle d'été.") + change.ending; }

    ImportedRoom roomIn(const Retyping& change, const std::string& start = "") const {
        const SourceMap map = mapOf(start + textOf(change), nameOf(change));
        return roomOf(map, map.levels.at(0)).value();
    }
};

TEST_F(TypedMaps, GiveTheRoomOfTheCleanFile) {
    const std::vector<Retyping> changes{{"tmx", "\n", "\r\n"},
                                        {"tmx", "<data", "<!-- a note --><data"},
                                        {"tmx", "orthogonal", "Orthogonal"},
                                        {"tmx", "\"csv", "\"CSV"},
                                        {"tmx", "\"zlib", "\"Zlib"},
                                        {"tmx", "\"float", "\"Float"},
                                        {"tmx", "\"true", "\"True"},
                                        {"tmx", "\"door", "\"DOOR"},
                                        {"tmx", "version=\"1.8", "version=\"9.0"},
                                        {"tmx", " offsetx=\"0\"", ""},
                                        {"tmj", "\n", " // a note\r\n"},
                                        {"tmj", "tilelayer", "TileLayer"},
                                        {"tmj", "\"objectgroup", "\"ObjectGroup"},
                                        {"ldtk", "\n", " /* a note */\r\n"},
                                        {"ldtk", "\"Entities", "\"entities"},
                                        {"ldtk", "\"IntGrid", "\"intgrid"},
                                        {"ldtk", "\"Tiles", "\"TILES"},
                                        {"ldtk", "1.5.3", "9.0.0"}};
    for (const Retyping& change : changes) {
        const ImportedRoom clean = roomIn({change.ending, "\n", "\n"});
        EXPECT_EQ(clean.room.doors.lines.size(), 2U);
        EXPECT_TRUE(roomIn(change, "\xEF\xBB\xBF").room == clean.room) << change.replacement;
    }
}

TEST_F(TypedMaps, OrAreRefusedWithTheCauseAndThePlace) {
    const std::vector<Retyping> changes{
        {"tmx", " <group", "<<<<<<< HEAD\n <group", "tmx:26: a merge conflict is still marked here"},
        {"tmx", "opacity", "opacty", R"(layer 'Decor/Ground': unknown key "opacty"; did you mean "opacity"?)"},
        {"tmx", "firstgid", "firstGid", R"(unknown key "firstGid"; did you mean "firstgid"?)"},
        {"tmx", "objectgroup", "objectgrup", "tmx:31: unknown element <objectgrup>; did you mean <objectgroup>?"},
        {"tmx", "\"0.5", "\"0,5", R"(layer 'Decor/Ground': "opacity" must be a number, not "0,5")"},
        {"tmj", "\"objects", "\"objcts", R"(layer 'Marks': unknown key "objcts"; did you mean "objects"?)"},
        {"ldtk", "gridTiles", "gridtiles", R"(layer 'Decor': unknown key "gridtiles"; did you mean "gridTiles"?)"},
        {"ldtk", "2.5", "2,5", "ldtk:12: this number has a decimal comma"},
        {"ldtk", "3}\n", "3},\n", "ldtk:14: the comma before ']' has nothing after it"}};
    for (const Retyping& change : changes) {
        EXPECT_THAT(errorOf(textOf(change), nameOf(change)), HasSubstr(change.message));
    }
}

TEST_F(TypedMaps, SayWhichPropertiesHaveNoEffect) {
    EXPECT_THAT(roomIn({"tmx", "length", "lenght"}).report,
                Contains(R"(The door at (2, 0) has "lenght", which is ignored. Did you mean "length"?)"));
    EXPECT_THAT(roomIn({"tmx", " type=\"float\"", ""}).report, Contains(HasSubstr("give it the type float")));
}

} // namespace
} // namespace warren::test
