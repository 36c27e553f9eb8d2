#pragma once

#include "core/import/source_map.h"
#include "core/io/project_file.h"

#include <QStringList>

namespace warren {

/// Whether the name ends as a Tiled map's or an LDtk project's does.
bool isMapFile(const QString& path);

/// Reads a Tiled map or an LDtk project, with the files that it names. `files` gets each file that the result depends
/// on, also when it is an error.
std::expected<SourceMap, FileError> readMap(const QString& path, QStringList* files = nullptr);

} // namespace warren
