#pragma once

#include "core/geometry/point.h"
#include "core/model/keywords.h"

#include <string>
#include <vector>

namespace warren {

/// An error stops generation; a warning does not.
enum class Severity : std::uint8_t { Error, Warning };
template <>
inline constexpr auto keywords<Severity> = wordList("error", "warning");

enum class SubjectKind : std::uint8_t { Socket, Item, Template, Set, Floor, Room, Connection, Tileset, Theme };

/// Names one part of a project.
struct Subject {
    SubjectKind kind = SubjectKind::Floor;
    std::string id;
    /// For a room or a connection, the floor that it is on.
    FloorId floor;

    static Subject of(const SocketId& socket) { return {SubjectKind::Socket, socket.text()}; }
    static Subject of(const ItemId& item) { return {SubjectKind::Item, item.text()}; }
    static Subject of(const TemplateId& drawn) { return {SubjectKind::Template, drawn.text()}; }
    static Subject of(const SetId& set) { return {SubjectKind::Set, set.text()}; }
    static Subject of(const TilesetId& tileset) { return {SubjectKind::Tileset, tileset.text()}; }
    static Subject of(const ThemeId& theme) { return {SubjectKind::Theme, theme.text()}; }
    static Subject of(const FloorId& whole) { return {SubjectKind::Floor, whole.text()}; }
    static Subject of(const FloorId& on, const RoomId& room) { return {SubjectKind::Room, room.text(), on}; }
    static Subject of(const FloorId& on, const ConnectionId& link) {
        return {SubjectKind::Connection, link.text(), on};
    }

    friend bool operator==(const Subject&, const Subject&) = default;
};

/// Tiles of a template, as drawn, that a problem is about.
struct TileMark {
    TemplateId templateId;
    std::vector<Point> tiles;

    friend bool operator==(const TileMark&, const TileMark&) = default;
};

struct Problem {
    /// Stable, for tools: lower case with underscores. docs/problems.md lists them.
    std::string code;
    Severity severity = Severity::Error;
    /// Whole sentences in a designer's words.
    std::string message;
    /// The chief culprit comes first.
    std::vector<Subject> subjects;
    std::vector<TileMark> marks;

    friend bool operator==(const Problem&, const Problem&) = default;
};

using Problems = std::vector<Problem>;

inline bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

} // namespace warren
