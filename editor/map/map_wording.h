#pragma once

#include "editor/generation/generation_controller.h"

#include <QStringList>

namespace warren {

/// The door or the room on a tile, a fact a line. Empty where there is neither.
QStringList describeTile(const FloorScene& scene, Point tile);

/// "20 rooms in 0.4 ms", or what is happening instead.
QString runSummary(const GenerationController& controller);

/// Why a map has nothing on it. `floor` may be null.
QString emptyMapNotice(const Floor* floor, const GenerationController& controller);

} // namespace warren
