#pragma once

#include "core/model/project.h"

#include <filesystem>

namespace warren::test {

/// A file of the checkout, such as "tests/data/cases/rigid_grid.warren".
std::filesystem::path sourcePath(const std::string& relative);
std::string readText(const std::filesystem::path& file);
/// Throws if the file is not a project.
Project loadProject(const std::filesystem::path& file);
/// A project from tests/data/cases, by its name without the ending.
Project loadCase(const std::string& name);

} // namespace warren::test
