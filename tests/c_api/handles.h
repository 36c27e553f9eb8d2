#pragma once

#include "core/io/project_file.h"

#include <warren.h>

#include <memory>

namespace warren::test {

using ProjectHandle = std::unique_ptr<WarrenProject, decltype(&warren_project_free)>;
using DungeonHandle = std::unique_ptr<WarrenDungeon, decltype(&warren_dungeon_free)>;

inline ProjectHandle loaded(std::string_view text, WarrenError* error = nullptr) {
    return {warren_project_load(text.data(), text.size(), error), warren_project_free};
}

inline ProjectHandle loaded(const Project& project, WarrenError* error = nullptr) {
    return loaded(writeProject(project), error);
}

inline DungeonHandle generated(const ProjectHandle& project, std::uint64_t seed, WarrenError* error = nullptr,
                               const WarrenOptions& options = {}) {
    return {warren_generate(project.get(), seed, &options, error), warren_dungeon_free};
}

} // namespace warren::test
