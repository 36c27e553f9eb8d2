#include "core/play/fixture_faults.h"

#include "core/model/id_index.h"
#include "core/play/play_wording.h"
#include "core/problems/wording.h"

#include <unordered_set>

namespace warren {
namespace {

class FixtureValidator {
public:
    explicit FixtureValidator(const Project& project) : project_(project), items_(project.items) {}

    Problems run() && {
        const bool isMeantToBePlayed = std::ranges::any_of(project_.floors, [](const auto& floor) {
            return floor->stocking || std::ranges::any_of(floor->rooms, [](const Room& room) {
                       return !room.fixtures.empty() || room.role == RoomRole::Goal;
                   });
        });
        for (const auto& floor : project_.floors) {
            checkRole(*floor, RoomRole::Start, isMeantToBePlayed);
            checkRole(*floor, RoomRole::Goal, isMeantToBePlayed);
            checkFloor(*floor);
        }
        return std::move(problems_);
    }

private:
    void report(std::string code, Severity severity, std::string message, std::vector<Subject> subjects) {
        problems_.push_back({std::move(code), severity, std::move(message), std::move(subjects)});
    }

    void checkRole(const Floor& floor, RoomRole role, bool isNeeded) {
        std::vector<RoomId> rooms;
        std::vector<Subject> subjects;
        for (const Room& room : floor.rooms) {
            if (room.role == role) {
                rooms.push_back(room.id);
                subjects.push_back(Subject::of(floor.id, room.id));
            }
        }
        const std::string_view word = keywordOf(role);
        if (rooms.size() > 1) {
            report(fmt::format("two_{}s", word), Severity::Error,
                   fmt::format("Floor {} has more than one {}: {}. Keep one.", floor.id, word, listed(rooms)),
                   std::move(subjects));
        } else if (rooms.empty() && isNeeded && !floor.rooms.empty()) {
            report(
                fmt::format("no_{}", word), Severity::Warning,
                fmt::format("Floor {0} has no {1}, so the dungeon cannot be checked or played. Make one room its {1}.",
                            floor.id, word),
                {Subject::of(floor.id)});
        }
    }

    void checkItem(const std::optional<ItemId>& item, const std::string& user, const Subject& subject) {
        if (!item) {
            report("no_item", Severity::Warning, fmt::format("{} names no item. Choose one.", user), {subject});
        } else if (!items_.contains(*item)) {
            report("unknown_item", Severity::Error,
                   fmt::format("{} names the item {}, which does not exist.", user, *item),
                   {subject, Subject::of(*item)});
        }
    }

    void checkFloor(const Floor& floor) {
        const IdIndex<ConnectionId> doors(floor.connections);
        std::unordered_set<ConnectionId> opened;
        for (const Room& room : floor.rooms) {
            for (const Fixture& fixture : room.fixtures) {
                checkFixture(fixture, room.id, floor.id, doors);
                if (fixture.door && fixture.effect != FixtureEffect::Lock) {
                    opened.insert(*fixture.door);
                }
            }
        }
        for (const Connection& connection : floor.connections) {
            if (connection.door == DoorKind::Key) {
                checkItem(connection.key, fmt::format("The key door {}", connection.id),
                          Subject::of(floor.id, connection.id));
            } else if (connection.door == DoorKind::Shut && !opened.contains(connection.id)) {
                report("door_never_opens", Severity::Warning,
                       fmt::format("Door {} is shut and nothing opens it. Wire a plate, a socket or a switch to it.",
                                   connection.id),
                       {Subject::of(floor.id, connection.id)});
            }
        }
    }

    void checkFixture(const Fixture& fixture, const RoomId& room, const FloorId& floor,
                      const IdIndex<ConnectionId>& doors) {
        const Subject subject = Subject::of(floor, room);
        Fixture unnamed = fixture;
        unnamed.item.reset();
        const std::string user = fmt::format("The {} in room {}", nameOf(unnamed), room);
        if (namesAnItem(fixture.kind)) {
            checkItem(fixture.item, user, subject);
        }
        if (fixture.kind == FixtureKind::ItemSocket && fixture.effect == FixtureEffect::Toggle) {
            report("socket_toggles", Severity::Error,
                   fmt::format("{} is set to toggle, but a socket acts once. Make it open or lock.", user), {subject});
        }
        if (worksADoor(fixture.kind) && !fixture.door) {
            report("no_door", Severity::Warning, fmt::format("{} works no door. Wire it to one.", user), {subject});
        } else if (worksADoor(fixture.kind) && !doors.contains(*fixture.door)) {
            report(
                "unknown_door", Severity::Error,
                fmt::format("{} works the door {}, which is not a connection of floor {}.", user, *fixture.door, floor),
                {subject, Subject::of(floor, *fixture.door)});
        }
    }

    const Project& project_;
    IdIndex<ItemId> items_;
    Problems problems_;
};

} // namespace

Problems fixtureFaults(const Project& project) {
    return FixtureValidator(project).run();
}

} // namespace warren
