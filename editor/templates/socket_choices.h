#pragma once

#include "editor/forms/form.h"

namespace warren {

/// "No socket", whose value is empty, and then each socket with its badge.
std::vector<Choice> doorSocketChoices(const Project& project);

} // namespace warren
