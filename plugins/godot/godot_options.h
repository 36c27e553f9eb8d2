#pragma once

#include "core/extension/exporter.h"

namespace warren::godot {

struct Options {
    /// Within the target. It holds everything but a new project's own file.
    std::string folder;
    /// Physics layers, as bit masks.
    std::int64_t wallMask = 1;
    std::int64_t pitMask = 1;
    /// The designer's own scenes, by the name of the fixture scene that each replaces.
    std::map<std::string, std::string> scenes;
};

inline constexpr auto folderOption = "folder";

std::vector<ExportOption> offeredOptions();
/// The error names the option at fault.
std::expected<Options, std::string> optionsOf(const ExportInput& input);

} // namespace warren::godot
