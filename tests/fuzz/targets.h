#pragma once

#include <string_view>

/// Any input may be refused. Only a crash, a leak, a hang or a broken promise is a find.
namespace warren::fuzz {

/// Reads a project, saves it, and generates it with a small budget.
void tryProject(std::string_view text);
/// Imports a TMX, a TMJ or an LDtk project, and saves the result.
void tryMap(std::string_view text);

} // namespace warren::fuzz
