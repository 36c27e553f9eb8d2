#include "core/export/names.h"
#include "core/export/settings.h"

#include <gtest/gtest.h>

namespace warren::test {
namespace {

TEST(ExportNames, FileNamesKeepLettersOfEveryScriptAndNothingElse) {
    const std::vector<std::pair<std::string, std::string>> cases{{"Hall of Kings", "Hall_of_Kings"},
                                                                 {"../../etc/x", "etc_x"},
                                                                 {"..", "floor"},
                                                                 {"a\\b:\"c\"\n", "a_b_c"},
                                                                 {"地下 1", "地下_1"},
                                                                 {"NUL", "_NUL"},
                                                                 {"-rf", "_-rf"},
                                                                 {"a\xe2\x80\xaez", "a_z"}};
    for (const auto& [name, safe] : cases) {
        EXPECT_EQ(safeFileName(name, "floor"), safe);
        EXPECT_TRUE(isSafePath(safe));
    }
    EXPECT_EQ(safeFileName(std::string(79, 'a') + "地下", "floor"), std::string(79, 'a') + "地");
    EXPECT_EQ(safeIdentifier("2nd-floor", "x"), "_2nd_floor");
    EXPECT_EQ(safeIdentifier("地下", "x"), "x");
}

TEST(ExportNames, PathsMustStayBelowTheirStart) {
    EXPECT_TRUE(isSafePath("a/.b/c.d.png"));
    for (const char* path :
         {"", "/a", "a/", "a//b", "../a", "a/../b", "./a", "a\\b", "C:a", "a/con.txt", "a\n", "a "}) {
        EXPECT_FALSE(isSafePath(path)) << path;
    }
}

TEST(ExportNames, UniqueNamesIgnoreCase) {
    UniqueNames names;
    EXPECT_EQ(names.take("hall_2"), "hall_2");
    EXPECT_EQ(names.take("hall"), "hall");
    EXPECT_EQ(names.take("Hall"), "Hall_3");
}

TEST(ExportOptions, AreReadInTheirOwnTypes) {
    const ExporterInfo info{"f",
                            "F",
                            "",
                            {{"on", "", "", true},
                             {"count", "", "", std::int64_t{2}, {}, 1, 9},
                             {"scale", "", "", 1.5},
                             {"name", "", "", std::string()}}};
    EXPECT_EQ(parseOption(info, "on=false")->second, FieldValue(false));
    EXPECT_EQ(parseOption(info, "scale=3")->second, FieldValue(3.0));
    EXPECT_EQ(parseOption(info, "name=1=2")->second, FieldValue(std::string("1=2")));
    EXPECT_EQ(parseOption(info, "count=10").error(),
              "The option 'count' must be a whole number from 1 to 9, not '10'.");
    EXPECT_EQ(parseOption(info, "size=1").error(),
              "The format f has no option 'size'; it has on, count, scale and name.");
    EXPECT_FALSE(parseOption(info, "count=1.5"));
    EXPECT_FALSE(completeOptions(info, {{"on", 0.5}}));
    EXPECT_EQ(completeOptions(info, {{"on", false}, {"gone", true}}).value(),
              (Fields{{"on", false}, {"count", std::int64_t{2}}, {"scale", 1.5}, {"name", std::string()}}));
}

} // namespace
} // namespace warren::test
