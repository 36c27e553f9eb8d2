#pragma once

#include "core/model/project.h"

namespace warren {

/// What differs between two projects. Edits, drafts, undo, redo and reloading all announce themselves with one.
struct ChangeSet {
    /// Another project was opened: forget everything about the last.
    bool opened = false;
    bool sockets = false;
    bool items = false;
    bool sets = false;
    bool tilesets = false;
    bool themes = false;
    /// Templates were added, removed, renamed or reordered.
    bool templateList = false;
    bool floorList = false;
    /// Those that were changed, added or removed.
    std::vector<TemplateId> templates;
    std::vector<FloorId> floors;

    bool touches(const TemplateId& drawn) const;
};

ChangeSet changesBetween(const Project& before, const Project& after);

} // namespace warren
