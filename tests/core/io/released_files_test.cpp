#include "core/io/project_file.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <map>

namespace warren::test {
namespace {

using Pointer = nlohmann::json::json_pointer;

std::string version1Text() {
    return readText(sourcePath("tests/data/released/version_1.warren"));
}

/// One place for each key, such as "/floors/rooms/role".
void findKeys(const nlohmann::json& value, const Pointer& place, const std::string& name,
              std::map<std::string, Pointer>& places) {
    places.emplace(name, place);
    if (value.is_structured()) {
        for (const auto& member : value.items()) {
            findKeys(member.value(), place / member.key(), value.is_array() ? name : name + '/' + member.key(), places);
        }
    }
}

TEST(ReleasedFiles, Version1KeepsEveryValue) {
    const auto project = readProject(version1Text(), "version_1.warren");
    ASSERT_TRUE(project) << project.error().message();
    const nlohmann::json saved = nlohmann::json::parse(writeProject(*project));
    EXPECT_EQ(nlohmann::json::diff(nlohmann::json::parse(version1Text()), saved), nlohmann::json::array());
}

/// A key that the reader had forgotten would be written back too, as an unknown one, but would take any value.
TEST(ReleasedFiles, EveryKeyOfVersion1IsStillUnderstood) {
    const nlohmann::json document = nlohmann::json::parse(version1Text());
    std::map<std::string, Pointer> places;
    findKeys(document, Pointer(), "", places);
    EXPECT_EQ(places.size(), 177U);
    for (const auto& [name, place] : places) {
        nlohmann::json spoilt = document;
        spoilt[place] = nlohmann::json::parse("[[[]]]");
        EXPECT_FALSE(readProject(spoilt.dump(), "spoilt")) << name;
    }
}

} // namespace
} // namespace warren::test
