#pragma once

#include "core/edit/edit_result.h"
#include "core/problems/problem.h"

/// Edits to a project's own lists: its templates, sets, sockets, items and floors.
namespace warren {

struct NewPart {
    Project project;
    Subject part;
};
using NewPartResult = std::expected<NewPart, std::string>;

/// Green, red, blue, amber, violet, teal, pink and bone: each reads on both themes.
inline constexpr std::array<Colour, 8> socketColours{{{0x3f, 0xb9, 0x50},
                                                      {0xe5, 0x48, 0x4d},
                                                      {0x3d, 0x8b, 0xfd},
                                                      {0xf2, 0xb1, 0x34},
                                                      {0xa3, 0x71, 0xf7},
                                                      {0x22, 0xb8, 0xc4},
                                                      {0xf0, 0x72, 0xb6},
                                                      {0xb8, 0xae, 0x9c}}};

/// "template", "socket" and so on.
std::string_view nounOf(SubjectKind kind);
/// Those of one kind, in order. Rooms and connections belong to floors, so there are none.
std::vector<Subject> partsOf(const Project& project, SubjectKind kind);

/// "hall" and "hall_2" both lead to the first free of "hall", "hall_2", "hall_3"...
std::string freePartName(const Project& project, SubjectKind kind, std::string wanted);
/// Refuses a name that is empty or taken, and updates whatever refers to the old one.
EditResult renamePart(const Project& project, const Subject& part, const std::string& name);
/// The copy follows the original, and a template's copy joins the same sets.
NewPartResult duplicatePart(Project project, const Subject& part);
/// See `dropReferences` for what becomes of its users.
Project deletePart(Project project, const Subject& part);
/// Moves it by `places` in its list, and no further than an end.
Project movePart(Project project, const Subject& part, int places);

/// Joins `set`, or else the set that most rooms use, and is drawn to suit it: a room, or a corridor, with its doors.
NewPartResult addTemplate(Project project, const std::optional<SetId>& set = {});
/// Joins `set` unless rooms are made from that; or else the set that connections use, or one named "corridors".
NewPartResult addCorridor(Project project, const std::optional<SetId>& set = {});
NewPartResult addSet(Project project, std::vector<TemplateId> members = {});
/// With a colour and a symbol that no other socket has, while any are left.
NewPartResult addSocket(Project project);
/// A start joined to a goal, in the manner of the last floor.
NewPartResult addFloor(Project project);

void setMembership(Project& project, const SetId& set, const TemplateId& drawn, bool isMember);

} // namespace warren
