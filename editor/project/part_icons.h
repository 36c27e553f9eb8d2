#pragma once

#include "core/problems/problem.h"

#include <QIcon>

#include <memory>

namespace warren {

class GenerationController;

/// The plain icon for a kind of part.
QIcon kindIcon(SubjectKind kind);

// These pictures are of the project as it was given, and are drawn only when first shown.
QIcon socketIcon(const Socket& socket);
QIcon tilesetIcon(const Tileset& tileset);
QIcon templateIcon(const std::shared_ptr<const Project>& project, std::size_t index);
/// Up to four of its templates.
QIcon setIcon(const std::shared_ptr<const Project>& project, std::size_t index);
/// Its map, if one is generated and small enough to mean anything.
QIcon floorIcon(const GenerationController* generation, const FloorId& floor);

} // namespace warren
