#pragma once

#include "core/import/imported_room.h"

namespace warren {

struct ImportOptions {
    /// The set that new templates join, made if need be. None is the one that most rooms use.
    std::optional<SetId> set;
    /// None leaves a template as it was, and a new one unlinked.
    std::optional<bool> link;
};

struct AddedRoom {
    TemplateId id;
    bool isNew = true;
    /// The parts whose edits in Warren the map has replaced. The designer must agree to that.
    std::vector<std::string> lostEdits;
};

struct AddedRooms {
    Project project;
    /// In the order given.
    std::vector<AddedRoom> rooms;

    /// A sentence for each room with lost edits; empty if there is none.
    std::string losses() const;
};

/// The template that was made from this level before, or null.
const RoomTemplate* earlierImport(const Project& project, const SourceMap& map, const SourceLevel& level);

/// The same, or for a map that was exported from this project the template that it shows.
const RoomTemplate* templateReplacedBy(const Project& project, const ImportedRoom& imported);

/// Adds each room with its tilesets and sockets, or updates the template that it made before. The error is a sentence.
std::expected<AddedRooms, std::string> addRooms(Project project, const std::vector<ImportedRoom>& rooms,
                                                const ImportOptions& options = {});

/// Takes what has changed in a map, and keeps the template's name and the designer's edits. Returns the parts whose
/// edits had to go.
std::vector<std::string> updateTemplate(Project& project, const TemplateId& id, ImportedRoom imported);

/// The set that new templates join unless told otherwise.
SetId usualImportSet(const Project& project);

} // namespace warren
