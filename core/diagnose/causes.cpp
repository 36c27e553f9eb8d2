#include "core/diagnose/causes.h"

#include "core/edit/door_modes.h"
#include "core/problems/minimal_subset.h"
#include "core/problems/wording.h"

#include <set>

namespace warren {
namespace {

constexpr auto loosenings = wordList("the floor may be larger", "templates may repeat", "the minimum distance is lower",
                                     "the doors are all one length", "sockets are ignored",
                                     "entrances and exits are ordinary doors", "compass directions are ignored",
                                     "nothing here is pinned", "the corridors may rotate", "the rooms may rotate");

void loosenFloor(Floor& floor, Cause cause) {
    if (cause == Cause::Bounds) {
        floor.maxWidth = floor.maxHeight = std::nullopt;
    }
    floor.repeat = cause == Cause::Repeats ? RepeatMode::Allow : floor.repeat;
    floor.minDistance = cause == Cause::Distance ? 0 : floor.minDistance;
    for (Room& room : floor.rooms) {
        room.pin = cause == Cause::Pins ? std::nullopt : room.pin;
    }
    for (Connection& connection : floor.connections) {
        connection.direction = cause == Cause::Directions ? std::nullopt : connection.direction;
    }
}

RoomTemplate loosened(RoomTemplate drawn, Cause cause, int doorLength) {
    if (cause == Cause::CorridorTurns || cause == Cause::RoomTurns) {
        drawn.transforms = withAllTurns(drawn.transforms);
    }
    if (cause == Cause::Lengths) {
        drawn = withDoorLength(std::move(drawn), doorLength);
    }
    drawn.doors.simple.socket = cause == Cause::Sockets ? std::nullopt : drawn.doors.simple.socket;
    for (DoorLine& line : drawn.doors.lines) {
        line.socket = cause == Cause::Sockets ? std::nullopt : line.socket;
        line.role = cause == Cause::Roles ? DoorRole::Any : line.role;
    }
    return drawn;
}

class Loosener {
public:
    Loosener(const Inquiry& inquiry, const Part& rooms) : inquiry_(inquiry), part_(partOf(inquiry.floor, rooms)) {
        for (const Room& room : part_.rooms) {
            std::ranges::copy(templatesOf(inquiry.kit, room), std::inserter(rooms_, rooms_.end()));
        }
        for (const Connection& connection : part_.connections) {
            if (connection.corridor) {
                std::ranges::copy(templatesOf(inquiry.kit.variantsOf(*connection.corridor)),
                                  std::inserter(corridors_, corridors_.end()));
            }
        }
        for (const std::uint32_t index : templatesFor(Cause::Lengths)) {
            for (const DoorRun& run : inquiry.kit.catalogue()->shapes[index].doors) {
                lengths_.insert(run.length);
            }
        }
    }

    bool bearsOnPart(Cause cause) const {
        const Project& project = inquiry_.kit.project();
        const std::set<std::uint32_t> templates = templatesFor(cause);
        if (cause == Cause::Lengths) {
            return lengths_.size() > 1;
        }
        Floor changed = part_;
        loosenFloor(changed, cause);
        return changed != part_ || std::ranges::any_of(templates, [&](std::uint32_t index) {
                   return loosened(*project.templates[index], cause, shortestDoor()) != *project.templates[index];
               });
    }

    template <class Ask>
    bool askWithout(const std::vector<Cause>& causes, const Ask& ask) const {
        if (inquiry_.control.isCancelled()) {
            return false;
        }
        Floor floor = inquiry_.floor;
        Project project = inquiry_.kit.project();
        for (const Cause cause : causes) {
            loosenFloor(floor, cause);
            for (const std::uint32_t index : templatesFor(cause)) {
                project.templates[index] = loosened(*project.templates[index], cause, shortestDoor());
            }
        }
        if (project.templates == inquiry_.kit.project().templates) {
            return ask(inquiry_.kit, floor);
        }
        return ask(Kit(std::make_shared<const Catalogue>(std::move(project)), inquiry_.registry), floor);
    }

private:
    /// The one length for which every wall has room.
    int shortestDoor() const { return lengths_.empty() ? 1 : *lengths_.begin(); }

    std::set<std::uint32_t> templatesFor(Cause cause) const {
        const bool isOfDoors = cause == Cause::Lengths || cause == Cause::Sockets || cause == Cause::Roles;
        std::set<std::uint32_t> templates;
        if (isOfDoors || cause == Cause::RoomTurns) {
            templates = rooms_;
        }
        if (isOfDoors || cause == Cause::CorridorTurns) {
            templates.insert(corridors_.begin(), corridors_.end());
        }
        return templates;
    }

    const Inquiry& inquiry_;
    Floor part_;
    std::set<std::uint32_t> rooms_;
    std::set<std::uint32_t> corridors_;
    std::set<int> lengths_;
};

} // namespace

std::vector<Transform> withAllTurns(const std::vector<Transform>& transforms) {
    const auto isMirrored = [](Transform transform) { return transform >= Transform::FlipX; };
    std::vector<Transform> all = transforms;
    for (const Transform transform : allTransforms) {
        if (std::ranges::count(transforms, isMirrored(transform), isMirrored) > 0 &&
            std::ranges::count(transforms, transform) == 0) {
            all.push_back(transform);
        }
    }
    return all;
}

std::string Causes::remedy(std::optional<Cause> told) const {
    std::vector<std::string_view> clauses;
    for (const Cause cause : list) {
        if (cause != told) {
            clauses.push_back(loosenings[static_cast<std::size_t>(cause)]);
        }
    }
    if (clauses.empty()) {
        return {};
    }
    const bool isMore = clauses.size() < list.size();
    return areAllNeeded ? fmt::format(" This goes away only if {}{}.", isMore ? "in addition " : "", listed(clauses))
                        : fmt::format(" This {}goes away if {}.", isMore ? "also " : "", listed(clauses, "or"));
}

Causes causesOf(const Inquiry& inquiry, const Part& rooms,
                const std::function<bool(const Kit&, const Floor&)>& isGone) {
    const Loosener loosener(inquiry, rooms);
    const auto mends = [&](const std::vector<Cause>& causes) { return loosener.askWithout(causes, isGone); };
    std::vector<Cause> possible;
    Causes causes;
    for (std::size_t number = 0; number < loosenings.size(); ++number) {
        if (const auto cause = static_cast<Cause>(number); loosener.bearsOnPart(cause)) {
            (mends({cause}) ? causes.list : possible).push_back(cause);
        }
    }
    if (causes.list.empty() && possible.size() > 1 && mends(possible)) {
        causes = {minimalSubset(possible, mends), true};
    }
    return causes;
}

} // namespace warren
