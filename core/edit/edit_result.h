#pragma once

#include "core/model/project.h"

#include <expected>

namespace warren {

/// The edited project, or a sentence that tells the designer why the edit was refused.
using EditResult = std::expected<Project, std::string>;

} // namespace warren
