#pragma once

#include "core/io/project_file.h"

#include <QString>

namespace warren {

/// Writes one template as a Tiled map that imports unchanged. It names the project's tileset images where they lie.
/// Art from the built-in tileset needs an image too: "warren_tiles.png" is put beside the map unless it is there.
std::expected<void, FileError> saveTemplateTmx(const Project& project, const RoomTemplate& room, const QString& path);

} // namespace warren
