#include "core/pipeline/generator.h"
#include "core/steer/pinning.h"
#include "tests/cli/cli_test.h"

namespace warren::test {
namespace {

class CliSteering : public Cli {
protected:
    /// The rooms that are not corridors, by id.
    std::map<std::string, nlohmann::json> roomsOf(const Project& project, const QStringList& options = {}) const {
        EXPECT_TRUE(saveProject(project, path("steered.warren")));
        const nlohmann::json layout = run(QStringList{"generate", "steered.warren"} + options).json();
        std::map<std::string, nlohmann::json> rooms;
        for (const nlohmann::json& room : layout["floors"][0]["rooms"]) {
            if (!room.contains("between")) {
                rooms.emplace(room["id"], room);
            }
        }
        return rooms;
    }

    const Project crypt_ = warren::loadProject(crypt()).value();
    const FloorId floor_ = crypt_.floors[0]->id;
};

TEST_F(CliSteering, APinnedRoomStaysForEverySeed) {
    const std::array rooms{crypt_.floors[0]->rooms[1].id};
    const auto before = roomsOf(crypt_);
    const Project pinned =
        pinRooms(crypt_, Generator(crypt_).layOut(crypt_.seed).layout, floor_, rooms, PinKind::Place).value();
    for (const char* seed : {"11", "12", "13"}) {
        const auto after = roomsOf(pinned, {"--seed", seed});
        EXPECT_EQ(after.at(rooms[0].text()), before.at(rooms[0].text()));
        EXPECT_NE(after, before);
    }
}

TEST_F(CliSteering, ARerollMovesOnlyItsRooms) {
    std::vector<RoomId> rooms;
    const std::vector<Room>& all = crypt_.floors[0]->rooms;
    std::ranges::transform(all.end() - 6, all.end(), std::back_inserter(rooms), &Room::id);
    auto before = roomsOf(crypt_);
    auto after = roomsOf(rerollRooms(crypt_, floor_, rooms).value());
    EXPECT_NE(after, before);
    for (const RoomId& room : rooms) {
        before.erase(room.text());
        after.erase(room.text());
    }
    EXPECT_EQ(after, before);
}

TEST_F(CliSteering, CheckNamesTheFixesUnderTheirProblem) {
    const Finished checked = run({"check", source("tests/data/cases/corridors_on_one_axis.warren")});
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.output, testing::HasSubstr("]\n  fix: Let 'east_west' rotate\n"));
}

TEST_F(CliSteering, ThePlatformerRunsLeftToRightWithNoWarningsAndVariesItsRooms) {
    const Generator generator(warren::loadProject(source("resources/samples/platformer.warren")).value());
    EXPECT_EQ(generator.warnings().size(), 0U);
    std::set<std::size_t> roomCounts;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const Outcome outcome = generator.layOut(Seed{seed});
        ASSERT_EQ(outcome.status, LayoutStatus::Found) << seed;
        EXPECT_EQ(outcome.problems.size(), 0U) << seed;
        const FloorLayout& floor = outcome.layout.floors[0];
        roomCounts.insert(floor.graph->rooms.size());
        EXPECT_EQ(std::ranges::count(floor.doors, Facing::West, &PlacedDoor::facing), 0) << seed;
    }
    EXPECT_GE(roomCounts.size(), 3U);
}

} // namespace
} // namespace warren::test
