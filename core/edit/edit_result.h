#pragma once

#include "core/model/project.h"

#include <tl/expected.hpp>

namespace warren {

/// The edited project, or a sentence that tells the designer why the edit was refused.
using EditResult = tl::expected<Project, std::string>;

} // namespace warren
