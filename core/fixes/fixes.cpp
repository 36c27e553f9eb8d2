#include "core/fixes/fixes.h"

#include "core/fixes/remedies.h"

namespace warren {
namespace {

using Remedy = void (*)(Trial&);

std::vector<Remedy> remediesOnFloor(std::string_view code) {
    using namespace remedies;
    const std::map<std::string_view, std::vector<Remedy>> byCode{
        {"too_few_doors",
         {allowTurns, mergeDoors, matchDoorLengths, unpin, dropDirections, clearDoorRoles, lowerDistance, draftCorridor,
          addDoors, freeDoors, widenBounds}},
        {"door_lengths_differ", {mergeDoors, matchDoorLengths, allowTurns, unpin, draftCorridor}},
        {"no_transition", {allowTurns, draftCorridor, unpin}},
        {"sockets_differ", {allowTurns, draftCorridor, addDoors, unpin}},
        {"door_roles_clash", {reverseConnection, allowTurns, clearDoorRoles, addDoors, unpin}},
        {"direction_has_no_door", {allowTurns, dropDirections, addDoors, unpin}},
        {"doors_cannot_meet", {allowTurns, unpin, addDoors, draftCorridor, widenBounds}},
        {"doors_conflict", {allowTurns, unpin, dropDirections, clearDoorRoles, matchDoorLengths, addDoors}},
        {"corridor_too_short", {lowerDistance, draftCorridor}},
        {"loop_cannot_close",
         {allowTurns, varyCorridors, lowerDistance, allowRepeats, unpin, lengthenLoop, freeDoors, removeConnection}},
        {"rooms_overlap", {allowTurns, varyCorridors, lowerDistance, allowRepeats, unpin, addDoors, freeDoors}},
        {"neighbours_cannot_fit", {lowerDistance, allowTurns, allowRepeats, unpin, freeDoors, draftCorridor}},
        {"too_few_templates", {allowRepeats, unpin}},
        {"pins_conflict", {unpin, lowerDistance}},
        {"pin_not_allowed", {unpin}},
        {"unknown_template", {unpin}},
        {"directions_conflict", {dropDirections, unpin, allowTurns}},
        {"bounds_too_tight", {widenBounds, unpin, dropDirections}},
        {"not_found", {widenBounds, allowTurns, varyCorridors, lowerDistance, allowRepeats, unpin}},
        {"not_planar", {removeConnection}},
        {"self_connection", {removeConnection}},
        {"duplicate_connection", {removeConnection}},
        {"unknown_room", {removeConnection}},
        {"not_connected", {connectStrayPart}},
        {"unwinnable", {moveOpener, addOpener, latchHoldPlate, turnOneWayRound, makeTwoWay, makeDoorPlain}},
        {"losable", {moveOpener, addOpener, latchHoldPlate, makeTwoWay, removeLock, makeDoorPlain}},
        {"chance_not_honoured", {makeCertain}}};
    const auto found = byCode.find(code);
    return found == byCode.end() ? std::vector<Remedy>{} : found->second;
}

std::vector<Remedy> remediesOffFloor(std::string_view code) {
    using namespace remedies;
    const std::map<std::string_view, std::vector<Remedy>> byCode{
        {"socket_rules_disagree", {reconcileSockets}},
        {"door_off_outline", {deleteMarkedDoors}},
        {"door_longer_than_line", {deleteMarkedDoors}},
        {"door_leads_nowhere", {deleteMarkedDoors}},
        {"door_never_used", {mergeDoors, matchDoorLengths, allowTurns, deleteMarkedDoors}},
        {"template_never_used", {mergeDoors, matchDoorLengths, allowTurns, leaveSets, deleteTemplates}},
        {"template_in_no_set", {joinSet, deleteTemplates}},
        {"no_doors", {freeDoors}},
        {"no_transforms", {allowTurns}}};
    const auto found = byCode.find(code);
    return found == byCode.end() ? std::vector<Remedy>{} : found->second;
}

} // namespace

std::vector<Fix> fixesFor(const Project& project, const Problem& problem, const Registry& registry,
                          const Control& control) {
    if (remediesOnFloor(problem.code).empty() && remediesOffFloor(problem.code).empty()) {
        return {};
    }
    Trial trial(project, problem, registry, control);
    if (!trial.isProblemCurrent()) {
        return {};
    }
    for (const Remedy remedy :
         trial.floor() != nullptr ? remediesOnFloor(problem.code) : remediesOffFloor(problem.code)) {
        trial.run(remedy);
    }
    return control.isCancelled() ? std::vector<Fix>{} : std::move(trial).fixes();
}

} // namespace warren
