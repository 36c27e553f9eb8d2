#pragma once

#include "core/model/project.h"

namespace warren {

/// Gives a project that has only imported rooms, in its first set, corridors to suit their doors and their art, and the
/// largest small floor that they can make.
Project withFirstFloor(Project project);

} // namespace warren
