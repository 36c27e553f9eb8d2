#include "core/diagnose/causes.h"
#include "core/diagnose/door_words.h"
#include "core/edit/door_modes.h"
#include "core/edit/door_placing.h"
#include "core/fixes/remedies.h"

namespace warren::remedies {
namespace {

using Templates = std::vector<std::uint32_t>;

Templates joined(Templates first, const Templates& second) {
    std::ranges::copy_if(second, std::back_inserter(first),
                         [&](auto index) { return std::ranges::count(first, index) == 0; });
    return first;
}

/// Corridors first, which are the cheapest to change.
Templates templatesAtStake(const Trial& trial) {
    return joined(joined(trial.namedTemplates(), trial.corridorTemplates()), trial.roomTemplates());
}

/// Offers the change to one template if that is enough, or else to the corridors, the rooms, or all.
template <class Label, class Change>
bool offerToFewest(Trial& trial, Label label, Change change) {
    constexpr std::size_t mostAlone = 4;
    const auto affected = [&](Templates templates) {
        std::erase_if(templates, [&](std::uint32_t index) {
            RoomTemplate drawn = *trial.project().templates[index];
            change(drawn);
            return drawn == *trial.project().templates[index];
        });
        return templates;
    };
    const Templates all = affected(templatesAtStake(trial));
    std::vector<Templates> groups;
    for (std::size_t index = 0; index < std::min(all.size(), mostAlone); ++index) {
        groups.push_back({all[index]});
    }
    for (const Templates& group : {affected(trial.corridorTemplates()), affected(trial.roomTemplates()), all}) {
        if (!group.empty() && std::ranges::count(groups, group) == 0) {
            groups.push_back(group);
        }
    }
    return std::ranges::any_of(groups, [&](const Templates& group) {
        return trial.offerOnTemplates(label(trial.namesOf(group)), group, change);
    });
}

void mergeAdjacentDoors(RoomTemplate& drawn) {
    std::vector<DoorLine>& lines = drawn.doors.lines;
    const Outline outline = outlineOf(drawn.tiles);
    for (std::size_t first = 0; drawn.doors.mode == DoorMode::Manual && first < lines.size(); ++first) {
        DoorLine& kept = lines[first];
        const auto isBeside = [&](const DoorLine& other) {
            const Box both = united(kept.tiles(), other.tiles());
            return other.tileCount() == 1 && both.area() == kept.tileCount() + 1 && other.socket == kept.socket &&
                   other.role == kept.role && outline.sideHolding(both) != nullptr;
        };
        const auto later = [&] {
            return std::find_if(lines.begin() + static_cast<std::ptrdiff_t>(first) + 1, lines.end(), isBeside);
        };
        for (auto other = kept.tileCount() == 1 ? later() : lines.end(); other != lines.end(); other = later()) {
            kept = placedOn(kept, united(kept.tiles(), other->tiles()));
            lines.erase(other);
        }
    }
}

/// The usable place for one more door that is farthest from the others and the corners, on a wall that faces one of
/// these ways.
std::optional<Box> bestPlaceForDoor(const RoomTemplate& drawn, int length, std::span<const Facing> facings) {
    RoomTemplate anywhere = drawn;
    anywhere.doors = {.simple = {.length = length}};
    std::optional<Box> best;
    std::pair widest{1, 0};
    for (const DoorRun& run : shapeOf(anywhere).doors) {
        for (int position = 0; position < run.positionCount() && std::ranges::count(facings, run.facing) > 0;
             ++position) {
            const Box door = run.doorAt(position);
            std::pair clearance{INT32_MAX, 1 + std::min(position, run.positionCount() - 1 - position)};
            for (const DoorLine& line : drawn.doors.lines) {
                if (!intersection(line.tiles(), run.tiles).empty()) {
                    clearance.first = std::min(clearance.first, gapBetween(line.tiles(), door));
                }
            }
            if (clearance.first > 1 && clearance > widest) {
                widest = clearance;
                best = door;
            }
        }
    }
    return best;
}

/// The lengths and sockets of the doors that the problem's rooms have or must meet.
std::set<std::pair<int, std::optional<SocketId>>> doorKindsAtStake(const Trial& trial) {
    std::set<std::pair<int, std::optional<SocketId>>> kinds;
    for (const std::uint32_t index : templatesAtStake(trial)) {
        for (const DoorRun& run : trial.kit().catalogue()->shapes[index].doors) {
            kinds.emplace(run.length, run.socket);
        }
    }
    for (const Connection* connection : trial.connections()) {
        for (const RoomId& end : {connection->from, connection->to}) {
            kinds.merge(
                amongPorts(trial.kit().variantsOf(findById(trial.floor()->rooms, end)->set), [&](const Port& port) {
                    return std::pair(int{port.length}, socketOf(trial.project(), port.socket));
                }));
        }
    }
    return kinds;
}

bool offerDoorsOfKind(Trial& trial, std::uint32_t index, int length, const std::optional<SocketId>& socket) {
    constexpr int mostAdded = 6;
    const RoomTemplate& original = *trial.project().templates[index];
    const auto add = [&](RoomTemplate& drawn, std::span<const Facing> facings) {
        const auto place = bestPlaceForDoor(drawn, length, facings);
        if (place) {
            drawn = withDoorAdded(
                drawn,
                placedOn({.length = drawn.doors.mode == DoorMode::Hybrid ? length : 1, .socket = socket}, *place));
        }
        return place.has_value();
    };
    const auto offer = [&](const std::string& what, const RoomTemplate& edited) {
        return trial.offerOnTemplates(fmt::format("Add {} {}", what, original.id), {index},
                                      [&](RoomTemplate& drawn) { drawn = edited; });
    };
    for (const Facing facing : allFacings) {
        if (RoomTemplate drawn = original; add(drawn, std::array{facing}) &&
                                           offer(fmt::format("a door to the {} wall of", keywordOf(facing)), drawn)) {
            return true;
        }
    }
    RoomTemplate drawn = original;
    for (int count = 1; count <= mostAdded && add(drawn, allFacings); ++count) {
        if (count > 1 && offer(counted(count, "door") + " to", drawn)) {
            return true;
        }
    }
    return false;
}

} // namespace

void allowTurns(Trial& trial) {
    const auto turn = [](RoomTemplate& drawn) {
        drawn.transforms = withAllTurns(drawn.transforms.empty() ? std::vector{Transform::Identity} : drawn.transforms);
    };
    if (!offerToFewest(trial, [](const std::string& names) { return fmt::format("Let {} rotate", names); }, turn)) {
        const Templates all = templatesAtStake(trial);
        trial.offerOnTemplates(fmt::format("Let {} rotate and flip", trial.namesOf(all)), all, [](RoomTemplate& drawn) {
            if (drawn.transforms.size() < allTransforms.size()) {
                drawn.transforms.assign(allTransforms.begin(), allTransforms.end());
            }
        });
    }
}

void mergeDoors(Trial& trial) {
    offerToFewest(
        trial, [](const std::string& names) { return "Merge the adjacent one-tile doors of " + names; },
        mergeAdjacentDoors);
}

void matchDoorLengths(Trial& trial) {
    std::set<int> lengths;
    for (const auto& kind : doorKindsAtStake(trial)) {
        lengths.insert(kind.first);
    }
    // A warning about a template names nothing that it should meet.
    for (std::size_t index = 0; trial.floor() == nullptr && index < trial.project().templates.size(); ++index) {
        std::ranges::transform(trial.kit().catalogue()->shapes[index].doors, std::inserter(lengths, lengths.end()),
                               &DoorRun::length);
    }
    for (const int length : lengths.size() > 1 ? lengths : std::set<int>{}) {
        offerToFewest(
            trial,
            [&](const std::string& names) {
                return fmt::format("Make the doors of {} {} long", names, counted(length, "tile"));
            },
            [&](RoomTemplate& drawn) { drawn = withDoorLength(std::move(drawn), length); });
    }
}

void addDoors(Trial& trial) {
    Templates templates = trial.roomTemplates();
    std::erase_if(templates,
                  [&](auto index) { return trial.project().templates[index]->doors.mode == DoorMode::Simple; });
    std::ranges::stable_sort(templates, std::greater{},
                             [&](auto index) { return trial.project().templates[index]->doors.lines.size(); });
    const auto kinds = doorKindsAtStake(trial);
    for (const std::uint32_t index : templates) {
        if (std::ranges::any_of(
                kinds, [&](const auto& kind) { return offerDoorsOfKind(trial, index, kind.first, kind.second); })) {
            return;
        }
    }
}

void freeDoors(Trial& trial) {
    const auto anywhere = [](RoomTemplate& drawn) {
        const SimpleDoors own = withDoorMode(drawn, DoorMode::Simple).doors.simple;
        drawn.doors = {.simple = {own.length, 1, own.socket}, .unknown = drawn.doors.unknown};
    };
    const Templates templates = joined(trial.namedTemplates(), trial.roomTemplates());
    trial.offerOnTemplates(fmt::format("Let the doors of {} lie anywhere on the walls", trial.namesOf(templates)),
                           templates, anywhere);
}

void clearDoorRoles(Trial& trial) {
    offerToFewest(
        trial, [](const std::string& names) { return fmt::format("Let the doors of {} be used either way", names); },
        [](RoomTemplate& drawn) {
            for (DoorLine& line : drawn.doors.lines) {
                line.role = DoorRole::Any;
            }
        });
}

void deleteMarkedDoors(Trial& trial) {
    const Templates named = trial.namedTemplates();
    if (named.empty() || trial.problem().marks.empty()) {
        return;
    }
    const RoomTemplate& original = *trial.project().templates[named[0]];
    const std::vector<Point>& marked = trial.problem().marks[0].tiles;
    const auto unusable = unusableLines(original.doors, trial.kit().catalogue()->shapes[named[0]]);
    const bool isFault = trial.problem().code != "door_never_used";
    std::vector<DoorLine> kept;
    for (std::size_t index = 0; index < original.doors.lines.size(); ++index) {
        const Box tiles = intersection(original.doors.lines[index].tiles(), original.tiles.box().grown(1));
        const bool isMarked = isFault ? std::ranges::count(unusable, index) > 0 && tiles.points() == marked
                                      : std::ranges::any_of(marked, [&](Point tile) { return tiles.contains(tile); });
        if (!isMarked) {
            kept.push_back(original.doors.lines[index]);
        }
    }
    const std::size_t count = original.doors.lines.size() - kept.size();
    trial.offerOnTemplates(
        fmt::format("Delete {} of {}", count == 1 ? "this door" : fmt::format("these {} doors", count), original.id),
        {named[0]}, [&](RoomTemplate& drawn) { drawn.doors.lines = kept; });
}

} // namespace warren::remedies
