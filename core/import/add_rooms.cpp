#include "core/import/add_rooms.h"

#include "core/art/built_in.h"
#include "core/edit/door_modes.h"
#include "core/edit/fixture_edits.h"
#include "core/edit/graph_defaults.h"
#include "core/edit/parts.h"
#include "core/import/map_art.h"
#include "core/import/map_doors.h"
#include "core/import/own_edits.h"
#include "core/import/room_shift.h"
#include "core/import/source_digest.h"
#include "core/problems/wording.h"
#include "core/shape/shape.h"

#include <fmt/format.h>

namespace warren {
namespace {

const RoomTemplate* importedFrom(const Project& project, const std::string& file, const std::string& level) {
    const auto found = std::ranges::find_if(project.templates, [&](const Shared<RoomTemplate>& each) {
        return each->source && each->source->file == file && each->source->level == level;
    });
    return found == project.templates.end() ? nullptr : &**found;
}

TilesetId adoptTileset(Project& project, Tileset tileset) {
    if (const Tileset* named = findTileset(project, tileset.id); named != nullptr && isSameCut(*named, tileset)) {
        return tileset.id;
    }
    const auto same =
        std::ranges::find_if(project.tilesets, [&](const Tileset& each) { return isSameCut(each, tileset); });
    if (same != project.tilesets.end()) {
        return same->id;
    }
    tileset.id = TilesetId(freeName(
        tileset.id.text(), [&](const std::string& name) { return findTileset(project, TilesetId(name)) != nullptr; }));
    return project.tilesets.emplace_back(std::move(tileset)).id;
}

void adoptSocket(Project& project, const std::optional<SocketId>& id, const std::vector<Socket>& described) {
    if (!id || indexOf(project.sockets, *id)) {
        return;
    }
    if (const Socket* socket = findById(described, *id)) {
        project.sockets.push_back(*socket);
        for (const SocketId& other : socket->rule ? socket->rule->fits : std::vector<SocketId>()) {
            adoptSocket(project, other, described);
        }
    } else {
        const auto added = addSocket({.sockets = project.sockets});
        project.sockets.push_back(added ? added->project.sockets.back() : Socket{});
        project.sockets.back().id = *id;
    }
}

/// Gives the project what the room refers to, and the room the project's names for it.
void adoptParts(Project& project, ImportedRoom& imported) {
    std::map<TilesetId, TilesetId> names{{}};
    for (const Tileset& tileset : imported.tilesets) {
        names[tileset.id] = adoptTileset(project, tileset);
    }
    for (ArtLayer& layer : imported.room.art) {
        for (const Point cell : layer.cells.box().points()) {
            layer.cells[cell].tileset = names[layer.cells[cell].tileset];
        }
    }
    adoptSocket(project, imported.room.doors.simple.socket, imported.sockets);
    for (const DoorLine& line : imported.room.doors.lines) {
        adoptSocket(project, line.socket, imported.sockets);
    }
}

/// For a room whose map marks none. Doors that do not all suit it are not taken.
void offerDoors(RoomTemplate& room, const Doors& doors) {
    const Shape shape = shapeOf({.tiles = room.tiles, .doors = doors});
    if (room.doors.mode == DoorMode::Simple && !shape.doors.empty() && unusableLines(doors, shape).empty()) {
        room.doors = doors;
    }
}

/// Each opening takes the widest of the sibling's doors that it can hold, so that the two can be joined.
void suitOpenings(RoomTemplate& room, const RoomTemplate& sibling) {
    const Shape shape = shapeOf(sibling);
    for (DoorLine& line : room.doors.lines) {
        line.length = 0;
        for (const DoorRun& run : shape.doors) {
            if (run.length <= line.tileCount() && run.length > line.length) {
                line.length = run.length;
                line.socket = run.socket;
            }
        }
        line.length = line.length == line.tileCount() ? 0 : line.length;
    }
    room.doors = exactDoors({}, room.doors.lines);
}

bool isSameButForSource(RoomTemplate room, const RoomTemplate& other) {
    room.source = other.source;
    return room == other;
}

TemplateId addNewTemplate(Project& project, ImportedRoom imported, const SetId& home) {
    adoptParts(project, imported);
    RoomTemplate& room = imported.room;
    recordParts(room, imported.origin);
    if (!indexOf(project.sets, home)) {
        project.sets.push_back({home});
    }
    const std::vector<TemplateId>& members = findById(project.sets, home)->templates;
    const RoomTemplate* sibling = members.empty() ? nullptr : findById(project.templates, members.front());
    if (sibling != nullptr && imported.doorsAreOpenings) {
        suitOpenings(room, *sibling);
    } else if (sibling != nullptr && !imported.exportedFrom) {
        const SimpleDoors like = withDoorMode(*sibling, DoorMode::Simple).doors.simple;
        offerDoors(room, {.simple = {.length = like.length, .socket = like.socket}});
    }
    const TemplateId id(freeName(room.id.empty() ? "room" : room.id.text(), [&](const std::string& name) {
        return indexOf(project.templates, TemplateId(name)).has_value();
    }));
    room.id = id;
    project.templates.emplace_back(std::move(room));
    setMembership(project, home, id, true);
    return id;
}

} // namespace

const RoomTemplate* earlierImport(const Project& project, const SourceMap& map, const SourceLevel& level) {
    return importedFrom(project, map.path, level.key);
}

const RoomTemplate* templateReplacedBy(const Project& project, const ImportedRoom& imported) {
    const RoomTemplate* old = importedFrom(project, imported.room.source->file, imported.room.source->level);
    return old == nullptr && imported.exportedFrom == project.name ? findById(project.templates, imported.room.id)
                                                                   : old;
}

SetId usualImportSet(const Project& project) {
    const Floor empty;
    return likelySet(project, project.floors.empty() ? empty : *project.floors.front(), nullptr)
        .value_or(SetId("rooms"));
}

std::string AddedRooms::losses() const {
    std::string text;
    for (const AddedRoom& room : rooms) {
        if (!room.lostEdits.empty()) {
            text += fmt::format("{}The map would replace what was edited in template {}: {}.", text.empty() ? "" : "\n",
                                room.id, listed(room.lostEdits));
        }
    }
    return text;
}

std::vector<std::string> updateTemplate(Project& project, const TemplateId& id, ImportedRoom imported) {
    adoptParts(project, imported);
    Shared<RoomTemplate>& old = project.templates[indexOf(project.templates, id).value()];
    RoomTemplate& room = imported.room;
    const bool isFromOldSource = old->source && old->source->file == room.source->file;
    if (imported.doorsAreOpenings && isFromOldSource && hadSimpleDoors(*old)) {
        // Its floors may need more doors than it has openings.
        room.doors = {};
    }
    recordParts(room, imported.origin);
    const Point shift = isFromOldSource ? shiftBetween(*old, room) : Point{};
    // A template that comes home from Tiled is whole, and has gained no source unless it is to be linked.
    std::vector<std::string> lost = isFromOldSource ? carryEdits(room, *old, shift) : std::vector<std::string>();
    if (!isFromOldSource && !room.source->linked) {
        room.source = old->source;
    }
    room.id = id;
    if (!isFromOldSource && !isSameButForSource(room, *old)) {
        // Nothing tells on which side the difference was made.
        lost.emplace_back("anything changed in Warren since it was exported");
    }
    old = std::move(room);
    if (shift != Point{}) {
        moveFixturePins(project, id, [&](Point tile) { return tile + shift; });
    }
    return lost;
}

std::expected<AddedRooms, std::string> addRooms(Project project, const std::vector<ImportedRoom>& rooms,
                                                const ImportOptions& options) {
    const SetId home = options.set.value_or(usualImportSet(project));
    std::vector<AddedRoom> added;
    for (ImportedRoom imported : rooms) {
        std::optional<TemplateSource>& source = imported.room.source;
        const RoomTemplate* old = templateReplacedBy(project, imported);
        const bool isFromOldSource = old != nullptr && old == importedFrom(project, source->file, source->level);
        source->linked = options.link.value_or(isFromOldSource && old->source->linked);
        if (old == nullptr) {
            added.push_back({addNewTemplate(project, std::move(imported), home)});
        } else {
            added.push_back({old->id, false});
            added.back().lostEdits = updateTemplate(project, added.back().id, std::move(imported));
        }
    }
    if (project.templates.size() > limits::templates || project.sockets.size() > limits::sockets ||
        project.tilesets.size() > limits::count) {
        return std::unexpected(fmt::format("A project can hold {} templates, {} sockets and {} tilesets.",
                                           limits::templates, limits::sockets, limits::count));
    }
    return AddedRooms{std::move(project), std::move(added)};
}

} // namespace warren
